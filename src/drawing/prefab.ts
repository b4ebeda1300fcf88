// A drawing made ready to be stamped. It is worked out once, when planning, for each way that the drawing may stand.

import type { Box, Orientation, Point, Size } from "../core/geometry.ts";
import { CellBits } from "../grid/cell-bits.ts";
import { COMMON_LEGEND, DOOR, VOID, WALL } from "../level/cells.ts";
import type { MapLegend } from "../level/legend.ts";
import type { Span } from "../level/level.ts";
import type { Marker, Sketch } from "../level/sketch.ts";
import { spansOfCells } from "../level/spans.ts";
import { KEEP_CLEAR, KEEP_TERRAIN } from "../pipeline/guards.ts";
import { type DrawnDoor, doorsOf, dropOf } from "./drawn-gates.ts";
import { type DrawnThing, drawnThingsOf } from "./drawn-things.ts";
import { orientSketch } from "./orient-sketch.ts";

/** Plain data. Everything in it is already oriented, and is measured from its own top left. */
export interface Prefab extends Size, Orientation {
  /** Row-major legend entries. `VOID` is where nothing was drawn, and leaves the floor as it is. */
  cells: Uint8Array;
  /** The `KEEP_` flags of each cell. */
  guards: Uint8Array;
  things: DrawnThing[];
  /** Door cells that touch are one door, with the gate of any door object on it. */
  doors: DrawnDoor[];
  /** From each pit to its landing. */
  drops: { from: Point; to: Point }[];
  /** Door cells that the drawing shows as wall, so that the theme must draw them. */
  openings: Box[];
  /** Walkable cells that were sealed on purpose. */
  decorative: Span[];
  /** Every object, for what only a layout can use: spawns, stairs and connectors. */
  markers: Marker[];
  legend?: MapLegend;
  /** The drawing that shows it, as an index into the level's assets. A text map has none. */
  asset?: number;
}

/** The box and the cells here are those of the prefab, after it is oriented. */
export interface PrefabSettings extends Partial<Orientation> {
  asset?: number;
  /** Boxes that no thing may stand in, such as connectors. */
  taken?: Box[];
  /** 1 for each cell that a player can get to; the other walkable cells are decorative. By default there are none. */
  reached?: Uint8Array;
}

export function prefabOf(drawn: Sketch, settings: PrefabSettings = {}): Prefab {
  const { turn = 0, mirror = false, asset, taken, reached } = settings;
  const sketch = orientSketch(drawn, { turn, mirror });
  const { width, height, cells, occupied, markers, legend } = sketch;
  const guards = new Uint8Array(cells.length);
  const doorCells = new CellBits(width, height);
  const sealed: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) {
    guards[cell] = (cells[cell] === VOID ? 0 : KEEP_TERRAIN) | (occupied[cell] ? KEEP_CLEAR : 0);
    if (reached && !reached[cell] && COMMON_LEGEND[cells[cell]!]!.walkable) sealed.push(cell);
    else if (cells[cell] === DOOR) doorCells.add(cell % width, Math.floor(cell / width));
  }
  const openings: Box[] = [];
  doorCells.forEach((x, y) => {
    if (sketch.shown?.[y * width + x] === WALL) openings.push({ x, y, width: 1, height: 1 });
  });
  const things = drawnThingsOf(sketch, taken, reached);
  const [doors, decorative] = [doorsOf(sketch, doorCells), spansOfCells(sealed, width)];
  const drops = markers
    .flatMap((marker) => (marker.type === "pit" ? dropOf(marker, sketch) : []))
    .filter((drop) => typeof drop !== "string")
    .filter(({ from }) => things.some(({ type, x, y }) => type === "pit" && x === from.x && y === from.y));
  return {
    width,
    height,
    turn,
    mirror,
    cells,
    guards,
    things,
    doors,
    drops,
    openings,
    decorative,
    markers,
    legend,
    asset,
  };
}

/** The orientations that a pair of `turn` and `mirror` settings allow, beginning with the drawing as it is. */
export function orientationsOf(allowed: { turn: boolean; mirror: boolean }): Orientation[] {
  const turns = allowed.turn ? [0, 1, 2, 3] : [0];
  return (allowed.mirror ? [false, true] : [false]).flatMap((mirror) => turns.map((turn) => ({ turn, mirror })));
}

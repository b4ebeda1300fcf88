// Draws the surfaces that come from Wang sets of several colours, or from sets of corners. Every corner and edge has one
// colour, which the tiles that meet there share.
//
// Tiles of corners go on layers that are shifted by half a tile, so that each corner is the middle of one cell. Laid on
// the cells themselves they could show a wall one cell thick, or a passage one cell wide, but never both.
// The shift is to the south-east, since Godot's importer ignores a negative one.
import { type Variants, variantAt, type WangColor } from "../../content/theme.ts";
import { joinsOf } from "../../content/wang-joins.ts";
import { ANY, bestTiles, UNSET } from "../../content/wang-tiles.ts";
import { boxOf, holds, shared } from "../../core/boxes.ts";
import type { Box, Point } from "../../core/geometry.ts";
import { hashPlace } from "../../core/hash.ts";
import { blendProperties } from "../../drawing/blend-walls.ts";
import { createTileLayer, type TileLayer } from "../../drawing/drawing.ts";
import { DX_BY_BIT, DY_BY_BIT } from "../../grid/neighbours.ts";
import { looksLikeWall } from "../../level/gate-kinds.ts";
import type { Floor } from "../../level/level.ts";
import type { CellSurvey } from "./cell-survey.ts";
import { type Coat, coatsOf } from "./wang-coats.ts";

/** A slot that should block the way is the last to be given up, so that nothing looks open that is not. */
const BLOCKING_COST = 5;

export interface WangLayers {
  /** Layers that go under the ground, and over it. */
  below: TileLayer[];
  above: TileLayer[];
  /** For each cell of the survey: `GROUND_DRAWN` and `UPPER_DRAWN`, where nothing more is to be laid. */
  drawn: Uint8Array;
}

export const GROUND_DRAWN = 1;
export const UPPER_DRAWN = 2;

export function drawWang(floor: Floor, box: Box, survey: CellSurvey, halfTile: Point): WangLayers | undefined {
  const coats = coatsOf(floor, survey);
  if (coats.length === 0) return undefined;
  const drawn = new Uint8Array(survey.types.length);
  const layers: WangLayers = { below: [], above: [], drawn };
  for (const [index, coat] of coats.entries()) {
    const { wang, isMember } = coat;
    for (let at = 0; at < drawn.length; at++) if (isMember[at]) drawn[at]! |= drawnBy(coat, survey, at);
    const name = index ? `blend ${index + 1}` : "blend";
    const [shut, rim] = paint(coat, `ground ${name}`, floor, box, survey.frame);
    const [open] = openFalseWalls(coat, floor, survey)
      ? paint(coat, `ground ${name}`, floor, box, survey.frame)
      : [shut];
    const tiles = shut.tiles.map((tile, at) => (tile === open.tiles[at] ? 0 : tile));
    const falseWalls = { ...shut, name: `false walls ${name}`, tiles };
    const solid = wang.palette.blocking.filter((color) => wang.blends || color === wang.color);
    open.properties = blendProperties(wang.palette.set, solid);
    if (wang.edgesFollow) for (const layer of [open, falseWalls]) layer.offset = { ...halfTile };
    layers[wang.blends ? "below" : "above"].push(...[rim, open, falseWalls].filter(({ tiles }) => tiles.some(Boolean)));
  }
  return layers;
}

/** Gives a coat's layer, and one for the half of the floor's first row and column that a shifted layer leaves bare. */
function paint(coat: Coat, name: string, floor: Floor, box: Box, frame: Box): [tiles: TileLayer, rim: TileLayer] {
  const { wang, isMember, colors } = coat;
  const [layer, rim] = [createTileLayer(name, box), createTileLayer(`${name} rim`, box)];
  const origin = floor.outdoors?.origin ?? { x: 0, y: 0 };
  const seen = shared(box, boxOf(floor));
  const pick = pickerFor(wang);
  const lay = ({ tiles }: TileLayer, x: number, y: number, found: Variants<number> | undefined) => {
    if (found) tiles[(y - box.y) * box.width + x - box.x] = variantAt(found, hashPlace(1, origin.x + x, origin.y + y));
  };
  // Most of a floor is runs of one tile, so the last answer is tried first.
  let [lastKey, last] = [0, pick(slotsOfCorners(coat, [0, 0, 0, 0]))];
  const byCorners = (a: number, b: number, c: number, d: number) => {
    const key = a | (b << 8) | (c << 16) | (d << 24);
    if (key !== lastKey) [lastKey, last] = [key, pick(slotsOfCorners(coat, [a, b, c, d]))];
    return last;
  };
  for (let y = seen.y; y < seen.y + seen.height; y++) {
    for (let x = seen.x, at = (y - frame.y) * frame.width + x - frame.x; x < seen.x + seen.width; x++, at++) {
      const [color, south] = [colors[at]!, at + frame.width];
      if (!wang.edgesFollow) {
        if (isMember[at]) lay(layer, x, y, pick(slotsOfCell(coat, at, frame.width), color));
        continue;
      }
      if (isMember[at + 1]! | isMember[south + 1]! | isMember[south]! | isMember[at]!)
        lay(layer, x, y, byCorners(colors[at + 1]!, colors[south + 1]!, colors[south]!, color));
      if (isMember[at] && (x === 0 || y === 0)) lay(rim, x, y, byCorners(color, color, color, color));
    }
  }
  return [layer, rim];
}

/** Gives each door that looks like wall the colour of the ground under it, and says whether there was any. */
function openFalseWalls(coat: Coat, { doors }: Floor, { frame, ground, upper, surfaces }: CellSurvey): boolean {
  const cells = doors.filter(looksLikeWall).flatMap(({ cells }) => cells.filter(([x, y]) => holds(frame, x, y)));
  const hidden = cells
    .map(([x, y]) => (y - frame.y) * frame.width + x - frame.x)
    .filter((at) => coat.holds[upper[at]!]);
  for (const at of hidden) {
    coat.colors[at] = coat.holds[ground[at]!] ? surfaces[ground[at]!]!.wang!.color : coat.background;
    coat.isMember[at] = Number(coat.wang.blends);
  }
  return hidden.length > 0;
}

/** An opaque coat hides the ground under what it draws. A clear one needs that ground. */
function drawnBy(coat: Coat, { upper }: CellSurvey, at: number): number {
  if (!coat.holds[upper[at]!]) return GROUND_DRAWN;
  return coat.wang.blends ? GROUND_DRAWN | UPPER_DRAWN : UPPER_DRAWN;
}

/** From the four corners of a shifted tile, clockwise from the north-east. */
function slotsOfCorners({ wang, rankByColor }: Coat, corners: number[]): number[] {
  return corners.flatMap((corner, index) => {
    const before = corners[(index + 3) % 4]!;
    const [lower, higher] = rankByColor[before]! < rankByColor[corner]! ? [before, corner] : [corner, before];
    return [wang.edgesFollow === "none" ? ANY : wang.edgesFollow === "either" ? higher : lower, corner];
  });
}

/** Each slot takes the lowest colour of the cells that meet there, so a wall or a road stays within its own cells. */
function slotsOfCell({ wang, colors, rankByColor, background }: Coat, at: number, stride: number): number[] {
  const { partners } = joinsOf(wang.palette);
  return DX_BY_BIT.map((dx, slot) => {
    const down = DY_BY_BIT[slot]! * stride;
    const meeting = [colors[at]!, colors[at + dx]!, colors[at + down]!, colors[at + dx + down]!];
    const lowest = meeting.reduce((a, b) => (rankByColor[b]! < rankByColor[a]! ? b : a));
    const meets = meeting.every((color) => color === lowest || partners[color]!.includes(lowest));
    return wang.slots.includes(slot) ? (meets ? lowest : background) : ANY;
  });
}

type Picker = (slots: number[], shown?: number) => Variants<number> | undefined;
const pickerByColor = new WeakMap<WangColor, Picker>();

/** Finds the tiles for some slots, among those that have the colour that must be `shown`. */
function pickerFor(wang: WangColor): Picker {
  const known = pickerByColor.get(wang);
  if (known) return known;
  const { palette, color, blends } = wang;
  const tiles = palette.tiles.filter(({ slots }) => blends || slots.every((each) => each === color || each === UNSET));
  const costOf = (wanted: number) => (palette.blocking.includes(wanted) || (wanted && !blends) ? BLOCKING_COST : 1);
  const found = new Map<string, Variants<number> | undefined>();
  const pick: Picker = (wanted, shown) => {
    const key = String.fromCharCode(shown ?? 0, ...wanted);
    if (!found.has(key))
      found.set(key, bestTiles(shown ? tiles.filter(({ slots }) => slots.includes(shown)) : tiles, wanted, costOf));
    return found.get(key);
  };
  pickerByColor.set(wang, pick);
  return pick;
}

// The tiles of a room that is cut from a level: less the level's gates and marks, and with walls where it was open.
import { boxOf, grown, holds, shared } from "../../core/boxes.ts";
import type { Box } from "../../core/geometry.ts";
import { allLayers, type Drawing, type TileLayer } from "../../drawing/drawing.ts";
import { plainName } from "../../drawing/layer-roles.ts";
import { cellsIn } from "../../drawing/markers.ts";
import { COMMON_LEGEND, DOOR, FLOOR, VOID, WALL } from "../../level/cells.ts";
import type { Floor, Thing } from "../../level/level.ts";
import { refuse } from "../project-edit.ts";
import { cropDrawing } from "./crop.ts";
import type { CutPlan } from "./cut-cells.ts";

/** Layers that show nothing but the level's start, goal, gates and keys. */
const OF_GATES = ["marks", "locks", "signs", "key badges", "bodies", "items", "at rest", "worked", "false walls"];
/** Where the other things of a level are drawn. */
const OF_THINGS = ["litter", "fixtures", "near fixtures", "props", "chests", "monsters", "fringe", "ceiling"];
const DOORS = ["doors art"];
/** Sides first, since they matter more to how a wall is drawn than corners do. */
const AROUND = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
  [1, -1],
  [1, 1],
  [-1, 1],
  [-1, -1],
] as const;
const SIDES = 15;
/** How far from the box a wall to copy is looked for. */
const SEARCH_MARGIN = 48;

const maskOf = (isOpen: (x: number, y: number) => boolean, x: number, y: number) =>
  AROUND.reduce((mask, [dx, dy], bit) => mask | (Number(isOpen(x + dx, y + dy)) << bit), 0);

const unlikeness = (a: number, b: number) =>
  AROUND.reduce((sum, _, bit) => sum + (((a ^ b) >> bit) & 1) * (bit < 4 ? 5 : 1), 0);

/** It changes `whole`, whose layers must each cover the floor exactly. */
export class CutArt {
  private readonly whole: Drawing;
  private readonly floor: Floor;
  private readonly layers: TileLayer[];

  constructor(whole: Drawing, floor: Floor) {
    this.whole = whole;
    this.floor = floor;
    this.layers = tileLayersOf(whole);
    for (const { tiles } of this.named(OF_GATES)) tiles.fill(0);
  }

  eraseThing(thing: Thing): void {
    if (thing.drawn) return;
    this.erase(["litter", "fixtures", "props"], thing);
    this.erase(["fringe"], { ...thing, y: thing.y - 1 });
  }

  cut(box: Box, { cells }: CutPlan): Drawing {
    const { floor } = this;
    const at = (x: number, y: number) => (holds(boxOf(box), x, y) ? cells[y * box.width + x]! : VOID);
    for (const [x, y] of floor.doors.flatMap((door) => door.cells))
      if (at(x - box.x, y - box.y) !== DOOR) this.erase(DOORS, { x, y, width: 1, height: 1 });

    const part = cropDrawing(this.whole, box);
    const layers = tileLayersOf(part);
    const isOpen = (x: number, y: number) => at(x, y) !== WALL && at(x, y) !== VOID;
    const wasOpen = (x: number, y: number) => this.isOpen(box.x + x, box.y + y);
    const isNew = (x: number, y: number) => at(x, y) === WALL && wasOpen(x, y);
    // A wall that was shared shows the other room's side too. Outdoors, that side is the front of the house.
    const wasShared = (x: number, y: number) =>
      !floor.outdoors && ((maskOf(isOpen, x, y) ^ maskOf(wasOpen, x, y)) & SIDES) !== 0;
    const samples = { wall: this.samplesOf(WALL, box), floor: this.samplesOf(FLOOR, box) };
    const ofThings = this.named(OF_THINGS);
    for (const [cell, type] of cells.entries()) {
      const [x, y] = [cell % box.width, Math.floor(cell / box.width)];
      const isNearNew = isNew(x, y) || AROUND.some(([dx, dy]) => isNew(x + dx, y + dy));
      const isRefitted = type === WALL && (isNearNew || wasShared(x, y));
      const isBare = COMMON_LEGEND[type]!.walkable && layers.every(({ tiles }) => !tiles[cell]);
      if (type !== VOID && !isRefitted && !isBare) continue;
      const sample = type === VOID ? -1 : likest(isBare ? samples.floor : samples.wall, maskOf(isOpen, x, y));
      // What hangs on a wall, or stands before it, is drawn over it from the south.
      const showsThings = type === WALL && !isNew(x, y) && isOpen(x, y + 1);
      for (const [index, { tiles }] of layers.entries()) {
        const from = this.layers[index]!;
        if (!ofThings.includes(from)) tiles[cell] = from.tiles[sample] ?? 0;
        else if (!showsThings) tiles[cell] = 0;
      }
    }
    return part;
  }

  private readonly isOpen = (x: number, y: number): boolean => {
    const { cells, width } = this.floor;
    return holds(boxOf(this.floor), x, y) && cells[y * width + x] !== WALL && cells[y * width + x] !== VOID;
  };

  private named(names: string[]): TileLayer[] {
    return this.layers.filter(({ name }) => names.includes(plainName(name).replaceAll("_", " ")));
  }

  private erase(names: string[], box: Box): void {
    for (const { tiles } of this.named(names)) for (const cell of cellsIn(box, this.floor)) tiles[cell] = 0;
  }

  /** For each pattern of open neighbours, the plainest and then the nearest cell of the level that has it. */
  private samplesOf(type: number, box: Box): Map<number, number> {
    const { floor, layers } = this;
    const bestByMask = new Map<number, { cell: number; cost: number }>();
    const near = cellsIn(shared(grown(box, SEARCH_MARGIN), boxOf(floor)), floor).filter(
      (cell) => floor.cells[cell] === type,
    );
    for (const cell of near.length ? near : [floor.cells.indexOf(type)].filter((first) => first >= 0)) {
      const [x, y] = [cell % floor.width, Math.floor(cell / floor.width)];
      const tiles = layers.filter((layer) => layer.tiles[cell]).length;
      const cost = tiles * SEARCH_MARGIN + Math.abs(x - box.x - box.width / 2) + Math.abs(y - box.y - box.height / 2);
      const mask = maskOf(this.isOpen, x, y);
      if (tiles && cost < (bestByMask.get(mask)?.cost ?? Infinity)) bestByMask.set(mask, { cell, cost });
    }
    return new Map([...bestByMask].map(([mask, { cell }]) => [mask, cell]));
  }
}

const tileLayersOf = ({ layers }: Drawing) => allLayers(layers).filter((layer) => layer.kind === "tiles");

function likest(cellByMask: Map<number, number>, mask: number): number {
  const [best] = [...cellByMask.keys()].sort((a, b) => unlikeness(a, mask) - unlikeness(b, mask));
  return cellByMask.get(best!) ?? refuse("This part is open, and the map has no wall to close it with.");
}

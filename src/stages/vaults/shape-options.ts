// Finds a vault's ways in and its rooms, for each way that it may stand.
import { boxOf, grown, holds } from "../../core/boxes.ts";
import { DX_BY_SIDE, DY_BY_SIDE, type Orientation, type Point } from "../../core/geometry.ts";
import { orientGrid } from "../../drawing/orient-sketch.ts";
import { type Prefab, prefabOf } from "../../drawing/prefab.ts";
import { CellBits } from "../../grid/cell-bits.ts";
import { flood } from "../../grid/flood.ts";
import { Regions } from "../../grid/regions.ts";
import { dilated } from "../../grid/reshape.ts";
import { COMMON_LEGEND, DOOR, VOID } from "../../level/cells.ts";
import type { Sketch } from "../../level/sketch.ts";
import { areaOf } from "../../level/spans.ts";
import type { Approach, VaultShape } from "./plan.ts";

type Grid = Pick<Prefab, "width" | "height" | "cells">;

const isWalkable = (cell: number) => COMMON_LEGEND[cell]!.walkable;

/** A frame one cell larger all round, with the cells that were left undrawn and are joined to its edge. */
function outsideOf(grid: Grid): CellBits {
  const frame = grown(boxOf(grid), 1);
  const seen = new Uint8Array(frame.width * frame.height);
  const isUndrawn = (cell: number) => {
    const [x, y] = [(cell % frame.width) - 1, Math.floor(cell / frame.width) - 1];
    return !holds(boxOf(grid), x, y) || grid.cells[y * grid.width + x] === VOID;
  };
  flood(frame, [0], isUndrawn, { seen });
  return CellBits.where(frame, (cell) => seen[cell] === 1);
}

/** The walkable cells that lie against the outside. */
const edgeOf = (grid: Grid, outside: CellBits): CellBits =>
  CellBits.where(grid, (cell, x, y) => isWalkable(grid.cells[cell]!) && outside.sidesAt(x + 1, y + 1) !== 0);

/** A room that was drawn to be assembled serves as a vault: each connector in its outer wall is a door. */
export function withConnectorsOpen(sketch: Sketch): Sketch {
  const outside = outsideOf(sketch);
  const cells = sketch.cells.slice();
  for (const marker of sketch.markers) {
    if (marker.type !== "connector") continue;
    const covered = new CellBits(sketch.width, sketch.height).setBox(marker);
    covered.forEach((x, y) => {
      if (outside.sidesAt(x + 1, y + 1) !== 0) cells[y * sketch.width + x] = DOOR;
    });
  }
  return { ...sketch, cells, shown: sketch.shown ?? sketch.cells };
}

/** 1 for each cell that the ways in lead to; or why the drawing is no vault. */
export function reachedIn(sketch: Sketch, decorative: boolean): Uint8Array | string {
  const { width, cells } = sketch;
  const starts: number[] = [];
  edgeOf(sketch, outsideOf(sketch)).forEach((x, y) => void starts.push(y * width + x));
  if (starts.length === 0) return "this vault has no way in: put a door (+) or a gap in its outer wall";
  const reached = new Uint8Array(cells.length);
  const open = flood(sketch, starts, (cell) => isWalkable(cells[cell]!), { seen: reached });
  if (open.every((cell) => cells[cell] === DOOR)) return "this vault has no floor behind its doors";
  const lost = decorative ? -1 : cells.findIndex((type, cell) => isWalkable(type) && !reached[cell]);
  if (lost < 0) return reached;
  const place = `row ${Math.floor(lost / width) + 1}, column ${(lost % width) + 1}`;
  return `the floor at ${place} cannot be reached from a way in; if that is meant, write "decorative: true"`;
}

export function shapeOf(sketch: Sketch, drawnReach: Uint8Array, orientation: Orientation, asset?: number): VaultShape {
  const reached = orientGrid(drawnReach, sketch, orientation);
  const prefab = prefabOf(sketch, { ...orientation, asset, reached });
  const outside = outsideOf(prefab);
  const edges = new Regions(edgeOf(prefab, outside));
  const ways = Array.from({ length: edges.count }, (): Approach[] => []);
  edges.open.forEach((x, y) => {
    for (let side = 0; side < 4; side++) {
      const approach = { x: x + DX_BY_SIDE[side]!, y: y + DY_BY_SIDE[side]!, side };
      if (outside.has(approach.x + 1, approach.y + 1)) ways[edges.at(x, y)]!.push(approach);
    }
  });
  const ring: Point[] = [];
  dilated(outside.copy().invert(), true)
    .intersect(outside)
    .forEach((x, y) => void ring.push({ x: x - 1, y: y - 1 }));
  const floor = CellBits.where(prefab, (cell) => reached[cell] === 1 && prefab.cells[cell] !== DOOR);
  const rooms = new Regions(floor).spans().sort((a, b) => areaOf(b) - areaOf(a));
  return { ...prefab, ways, ring, rooms };
}

import { RimmedGrid } from "../../grid/rimmed-grid.ts";
import { DOOR, walkableByType } from "../../level/cells.ts";
import type { Floor, Span } from "../../level/level.ts";

export const SHUT = 0;
export const OPEN = 1;
/** A lone obstacle. It is no part of a room's floor, but the room goes round it. */
export const PILLAR = 2;
/** A door, or a room that is already listed: the search stops there, but a player need not. */
export const DOORWAY = 3;

/** Depths count two for a straight step and three for a diagonal one, which is close to the true distance. */
const STRAIGHT = 2;
const DIAGONAL = 3;
const DEEPEST = 250;
/** The depth from which all eight neighbours of a cell are open. */
export const CORE_DEPTH = 2 * STRAIGHT;

/** A floor as the search for rooms sees it. Every array has a shut rim, so that a neighbour is always in bounds. */
export class Ground extends RimmedGrid {
  readonly width: number;
  readonly height: number;
  readonly sortByCell: Uint8Array;
  /** How far it is to the nearest wall or door; 0 in them. */
  readonly depthByCell: Uint8Array;
  /** From 1, or 0 outside every room. */
  readonly roomByCell: Int32Array;
  /** The rooms that go round a pillar are found from these. */
  readonly pillars: number[] = [];

  constructor(floor: Floor) {
    super(floor);
    this.width = floor.width;
    this.height = floor.height;
    this.roomByCell = this.valueByCell;
    const count = this.valueByCell.length;
    // One allocation, since making an array costs a small floor as much as filling it.
    const memory = new Uint8Array(2 * count);
    this.sortByCell = memory.subarray(0, count);
    this.depthByCell = memory.subarray(count);
    this.sortCells(floor);
    this.measureFromNorthWest();
    this.measureFromSouthEast();
  }

  fill(valueByCell: Uint8Array | Int32Array, spans: Span[], value: number): void {
    for (const [y, first, last] of spans) valueByCell.fill(value, this.cellAt(first, y), this.cellAt(last + 1, y));
  }

  private sortCells({ width, height, cells, legend, rooms, decorative = [] }: Floor): void {
    const { sortByCell } = this;
    const sortByType = walkableByType(legend);
    sortByType[DOOR] = DOORWAY;
    for (let y = 0, from = 0; y < height; y++)
      for (let cell = this.cellAt(0, y), end = cell + width; cell < end; cell++)
        sortByCell[cell] = sortByType[cells[from++]!]!;
    for (const { spans } of rooms) this.fill(sortByCell, spans, DOORWAY);
    this.fill(sortByCell, decorative, SHUT);
  }

  private measureFromNorthWest(): void {
    const { sortByCell, depthByCell, stride } = this;
    for (let cell = stride + 1, end = sortByCell.length - stride - 1, west = 0; cell < end; cell++) {
      if (sortByCell[cell] !== OPEN && !(west !== 0 && this.findPillar(cell))) {
        west = 0;
        continue;
      }
      const north = cell - stride;
      const diagonal = Math.min(depthByCell[north - 1]!, depthByCell[north + 1]!) + DIAGONAL;
      west = Math.min(Math.min(west, depthByCell[north]!) + STRAIGHT, diagonal, DEEPEST);
      depthByCell[cell] = west;
    }
  }

  private measureFromSouthEast(): void {
    const { depthByCell, stride } = this;
    for (let cell = depthByCell.length - stride - 2, east = 0; cell > stride; cell--) {
      const depth = depthByCell[cell]!;
      if (depth <= STRAIGHT) {
        east = depth;
        continue;
      }
      const south = cell + stride;
      const diagonal = Math.min(depthByCell[south - 1]!, depthByCell[south + 1]!) + DIAGONAL;
      east = Math.min(Math.min(east, depthByCell[south]!) + STRAIGHT, diagonal, depth);
      depthByCell[cell] = east;
    }
  }

  private findPillar(cell: number): boolean {
    const { sortByCell, stride } = this;
    if (sortByCell[cell + 1] !== OPEN || sortByCell[cell] !== SHUT || sortByCell[cell - 1] !== OPEN) return false;
    for (let beside = cell - 1; beside <= cell + 1; beside++)
      if (sortByCell[beside - stride] !== OPEN || sortByCell[beside + stride] !== OPEN) return false;
    sortByCell[cell] = PILLAR;
    this.pillars.push(cell);
    return true;
  }
}

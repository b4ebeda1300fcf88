import type { Size } from "../core/geometry.ts";
import { strideFor } from "./stride.ts";

/**
 * A 32-bit value for each cell, inside a rim of zeros, so that a loop can look at any cell's eight neighbours without
 * checking bounds. A cell is an index into `valueByCell`, and is the same in any two such grids of one size.
 */
export class RimmedGrid {
  readonly stride: number;
  /** What to add to a cell to step north, east, south and west. */
  readonly offsetBySide: number[];
  readonly valueByCell: Int32Array;
  /** Room for a queue or a list of cells. It shares the grid's memory, since on a small grid allocating is the cost. */
  protected readonly list: Int32Array;

  constructor({ width, height }: Size, listLength = 0) {
    this.stride = strideFor(width + 2);
    this.offsetBySide = [-this.stride, 1, this.stride, -1];
    const cellCount = this.stride * (height + 2);
    const memory = new Int32Array(cellCount + listLength);
    this.valueByCell = memory.subarray(0, cellCount);
    this.list = memory.subarray(cellCount);
  }

  /** The place may lie one step off the grid. */
  cellAt(x: number, y: number): number {
    return (y + 1) * this.stride + x + 1;
  }

  xOf(cell: number): number {
    return (cell % this.stride) - 1;
  }

  yOf(cell: number): number {
    return ((cell / this.stride) | 0) - 1;
  }

  /** Gives each cell of a plain grid the value of its type, from row `top` down. */
  paint({ width, height, cells }: Size & { cells: Uint8Array }, valueByType: readonly number[], top = 0): void {
    const { valueByCell } = this;
    for (let y = 0; y < height; y++) {
      const shift = this.cellAt(0, top + y) - y * width;
      for (let at = y * width, end = at + width; at < end; at++) valueByCell[at + shift] = valueByType[cells[at]!]!;
    }
  }
}

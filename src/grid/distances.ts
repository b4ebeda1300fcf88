import type { Point } from "../core/geometry.ts";
import { CellBits } from "./cell-bits.ts";
import { RimmedGrid } from "./rimmed-grid.ts";

export const UNREACHED = -1;

// A cell holds 0 if it is shut, this while it waits, and one more than its steps once it is reached.
const WAITING = -1;

/** The fewest steps, north, east, south or west, to each open cell from the nearest of some starts. */
export class Distances extends RimmedGrid {
  /** The most steps to any cell. */
  farthest = UNREACHED;
  private readonly open: CellBits;

  constructor(open: CellBits, starts?: readonly Point[] | CellBits) {
    // `visit` writes one place past the tail of the queue.
    super(open, open.count() + 1);
    this.open = open;
    const { valueByCell } = this;
    const { words, wordsPerRow, height } = open;
    for (let y = 0, index = 0; y < height; y++)
      for (let first = this.cellAt(0, y), end = index + wordsPerRow; index < end; index++, first += 32)
        for (let word = words[index]!, cell = first; word !== 0; word = (word >>> 1) | 0)
          valueByCell[cell++] = Math.imul(word & 1, WAITING);
    if (starts) this.spreadFrom(starts);
  }

  /** `UNREACHED` where no walk leads, and off the grid. */
  at(x: number, y: number): number {
    return this.open.has(x, y) ? this.stepsTo(this.cellAt(x, y)) : UNREACHED;
  }

  /** As `at`, for a cell of a `RimmedGrid` of this size. */
  stepsTo(cell: number): number {
    return Math.max(0, this.valueByCell[cell]!) - 1;
  }

  /**
   * Walks on from more starts, which count as `steps` away. Cells that are shut or already reached stay as they are.
   * Gives the cells that it reached, nearest first, in memory that the next call uses again.
   */
  spreadFrom(starts: readonly Point[] | CellBits, steps = 0): Int32Array {
    const { valueByCell, list: queue, stride } = this;
    let tail = 0;
    const begin = (x: number, y: number) => {
      if (this.open.has(x, y)) tail = visit(valueByCell, queue, tail, this.cellAt(x, y), steps + 1);
    };
    if (starts instanceof CellBits) starts.forEach(begin);
    else for (const { x, y } of starts) begin(x, y);
    tail = spread(valueByCell, queue, tail, stride);
    if (tail > 0) this.farthest = Math.max(this.farthest, this.stepsTo(queue[tail - 1]!));
    return queue.subarray(0, tail);
  }

  /** A shortest walk from the nearest start to a cell, with both its ends; empty if there is none. */
  pathTo(x: number, y: number): Point[] {
    const { valueByCell, offsetBySide } = this;
    const path: Point[] = [];
    if (this.at(x, y) === UNREACHED) return path;
    for (let cell = this.cellAt(x, y), side = 0; ; cell += offsetBySide[side]!) {
      path.push({ x: this.xOf(cell), y: this.yOf(cell) });
      const nearer = valueByCell[cell]! - 1;
      // Going straight on where it can keeps the bends few.
      let turns = 0;
      for (; turns < 4 && valueByCell[cell + offsetBySide[side]!] !== nearer; turns++) side = (side + 1) & 3;
      if (nearer === 0 || turns === 4) return path.reverse();
    }
  }
}

/** Breadth first, from the cells that are queued. Gives the queue's new length. */
function spread(valueByCell: Int32Array, queue: Int32Array, queued: number, stride: number): number {
  let tail = queued;
  for (let head = 0; head < tail; head++) {
    const cell = queue[head]!;
    const value = valueByCell[cell]! + 1;
    tail = visit(valueByCell, queue, tail, cell - stride, value);
    tail = visit(valueByCell, queue, tail, cell + 1, value);
    tail = visit(valueByCell, queue, tail, cell + stride, value);
    tail = visit(valueByCell, queue, tail, cell - 1, value);
  }
  return tail;
}

/**
 * Gives a waiting cell its value and queues it, and returns the new tail. The processor cannot predict whether a cell
 * waits, so there is no branch: the cell is always written past the tail, and the tail moves only if it did.
 */
function visit(valueByCell: Int32Array, queue: Int32Array, tail: number, cell: number, value: number): number {
  const found = valueByCell[cell]!;
  const allOnesIfWaiting = found >> 31;
  valueByCell[cell] = found + ((value - WAITING) & allOnesIfWaiting);
  queue[tail] = cell;
  return tail - allOnesIfWaiting;
}

import { DX_BY_SIDE, DY_BY_SIDE, type Place, type Point } from "../core/geometry.ts";
import { BucketQueue } from "../grid/bucket-queue.ts";
import type { CellBits } from "../grid/cell-bits.ts";

// A step is packed as its y, its x, and the side that it goes towards.
const X_SHIFT = 2;
const Y_SHIFT = 16;
const X_MASK = (1 << (Y_SHIFT - X_SHIFT)) - 1;

/** Shortest walks on one floor, by A*, so that a walk costs about the ground between its ends. */
export class Pathfinder {
  private readonly open: CellBits;
  private readonly width: number;
  private readonly height: number;
  /** The number of the last search that entered a cell, times four, plus the way that it was going. */
  private readonly visitByCell: Int32Array;
  private searches = 0;
  private readonly queue = new BucketQueue(2);

  constructor(open: CellBits, width: number, height: number) {
    this.open = open;
    this.width = width;
    this.height = height;
    this.visitByCell = new Int32Array(width * height);
  }

  unlock({ x, y }: Point): void {
    this.open.add(x, y);
  }

  /** With both of its ends. The caller knows that there is one. */
  pathBetween(from: Place, to: Point): Place[] {
    // Searching from the far end leaves a trail that reads forwards.
    this.search(to, from);
    const { floor } = from;
    let { x, y } = from;
    const path = [{ floor, x, y }];
    while (x !== to.x || y !== to.y) {
      const side = this.visitByCell[y * this.width + x]! & 3;
      x -= DX_BY_SIDE[side]!;
      y -= DY_BY_SIDE[side]!;
      path.push({ floor, x, y });
    }
    return path;
  }

  /** A step's priority is the count of steps away from the end that led to it. */
  private search(from: Point, { x: endX, y: endY }: Point): void {
    const { open, visitByCell, width, height, queue } = this;
    const visit = ++this.searches << 2;
    queue.restart(0);
    queue.push((from.y << Y_SHIFT) | (from.x << X_SHIFT), 0);
    while (queue.size > 0) {
      const step = queue.pop();
      const x = (step >> X_SHIFT) & X_MASK;
      const y = step >> Y_SHIFT;
      const cell = y * width + x;
      if (visitByCell[cell]! >= visit) continue;
      visitByCell[cell] = visit | (step & 3);
      if (x === endX && y === endY) return;
      const here = step & ~3;
      const detours = queue.lowest;
      if (y > 0 && open.has(x, y - 1) && visitByCell[cell - width]! < visit)
        queue.push(here - (1 << Y_SHIFT), detours + +(y <= endY));
      if (y + 1 < height && open.has(x, y + 1) && visitByCell[cell + width]! < visit)
        queue.push(here + (1 << Y_SHIFT) + 2, detours + +(y >= endY));
      if (open.has(x + 1, y) && visitByCell[cell + 1]! < visit)
        queue.push(here + (1 << X_SHIFT) + 1, detours + +(x >= endX));
      if (x > 0 && open.has(x - 1, y) && visitByCell[cell - 1]! < visit)
        queue.push(here - (1 << X_SHIFT) + 3, detours + +(x <= endX));
    }
    throw new Error(`No walk leads from ${endX},${endY} to ${from.x},${from.y}.`);
  }
}

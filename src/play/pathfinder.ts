import { DX_BY_SIDE, DY_BY_SIDE, type Place, type Point } from "../core/geometry.ts";
import type { CellBits } from "./regions.ts";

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

  /** A step towards the end costs nothing and any other a detour, so two stacks serve as the priority queue. */
  private search(from: Point, { x: endX, y: endY }: Point): void {
    const { open, visitByCell, width, height } = this;
    const visit = ++this.searches << 2;
    let direct = [(from.y << Y_SHIFT) | (from.x << X_SHIFT)];
    let detours: number[] = [];
    for (; direct.length > 0; [direct, detours] = [detours, direct]) {
      while (direct.length > 0) {
        const step = direct.pop()!;
        const x = (step >> X_SHIFT) & X_MASK;
        const y = step >> Y_SHIFT;
        const cell = y * width + x;
        if (visitByCell[cell]! >= visit) continue;
        visitByCell[cell] = visit | (step & 3);
        if (x === endX && y === endY) return;
        const here = step & ~3;
        if (y > 0 && open.has(x, y - 1) && visitByCell[cell - width]! < visit)
          (y > endY ? direct : detours).push(here - (1 << Y_SHIFT));
        if (y + 1 < height && open.has(x, y + 1) && visitByCell[cell + width]! < visit)
          (y < endY ? direct : detours).push(here + (1 << Y_SHIFT) + 2);
        if (open.has(x + 1, y) && visitByCell[cell + 1]! < visit)
          (x < endX ? direct : detours).push(here + (1 << X_SHIFT) + 1);
        if (x > 0 && open.has(x - 1, y) && visitByCell[cell - 1]! < visit)
          (x > endX ? direct : detours).push(here - (1 << X_SHIFT) + 3);
      }
    }
    throw new Error(`No walk leads from ${endX},${endY} to ${from.x},${from.y}.`);
  }
}

import type { Box, Size } from "./geometry.ts";

export const boxOf = ({ width, height }: Size): Box => ({ x: 0, y: 0, width, height });

export function grown({ x, y, width, height }: Box, by: number): Box {
  return { x: x - by, y: y - by, width: width + 2 * by, height: height + 2 * by };
}

/** The part that two boxes share; it has no area when they share none. */
export function shared(a: Box, b: Box): Box {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.max(0, Math.min(a.x + a.width, b.x + b.width) - x);
  return { x, y, width, height: Math.max(0, Math.min(a.y + a.height, b.y + b.height) - y) };
}

/** The clear cells between two boxes along x or y, whichever is more: 0 when they touch, and less when they overlap. */
export function gapBetween(a: Box, b: Box): number {
  return Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height);
}

export function holds(box: Box, x: number, y: number): boolean {
  return x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
}

/** Sets the cells of `box` in a grid that covers `frame`. */
export function fillBox(grid: Uint8Array, frame: Box, box: Box, value: number): void {
  const { x, y, width, height } = shared(box, frame);
  for (let row = y; row < y + height; row++) {
    const first = (row - frame.y) * frame.width + x - frame.x;
    // Calling `fill` costs as much as setting a dozen cells.
    if (width > 12) grid.fill(value, first, first + width);
    else for (let at = first; at < first + width; at++) grid[at] = value;
  }
}

export function isWithin(box: Box, frame: Box): boolean {
  return holds(frame, box.x, box.y) && holds(frame, box.x + box.width - 1, box.y + box.height - 1);
}

/** The smallest box that holds both. */
export function spanning(a: Box, b: Box): Box {
  const x = Math.min(a.x, b.x);
  const y = Math.min(a.y, b.y);
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}

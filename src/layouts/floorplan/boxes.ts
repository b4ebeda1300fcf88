// Box arithmetic by side (0 north, 1 east, 2 south, 3 west), so that no rule is written four times.
import type { Box, Point } from "../../core/geometry.ts";

export const opposite = (side: number): number => side ^ 2;
/** The north or west one of the two sides that meet this one. */
export const lowFlank = (side: number): number => (side & 1 ? 0 : 3);
export const hasSide = (sides: number, side: number): boolean => (sides & (1 << side)) !== 0;

/** From this side to the opposite one. */
export const depthFrom = (box: Box, side: number): number => (side & 1 ? box.width : box.height);
export const lengthAlong = (box: Box, side: number): number => (side & 1 ? box.height : box.width);
export const startAlong = (point: Point, side: number): number => (side & 1 ? point.y : point.x);

/** The slice that begins so many cells in from a side. With a negative number, it lies outside the box. */
export function slice({ x, y, width, height }: Box, side: number, skipped: number, thickness: number): Box {
  // Ranges hold their ends as floats. One in a box would have the engine keep every coordinate of the level as one.
  const skip = skipped | 0;
  const depth = thickness | 0;
  if (side === 0) return { x, y: y + skip, width, height: depth };
  if (side === 1) return { x: x + width - skip - depth, y, width: depth, height };
  if (side === 2) return { x, y: y + height - skip - depth, width, height: depth };
  return { x: x + skip, y, width: depth, height };
}

/** What is left when `depth` cells are taken off a side. */
export const without = (box: Box, side: number, depth: number): Box =>
  slice(box, side, depth, depthFrom(box, side) - depth);

export const clamp = (value: number, least: number, most: number): number => Math.min(Math.max(value, least), most);

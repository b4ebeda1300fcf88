// A box of a floor with a margin round it, so that what is drawn inside never depends on where the box was cut.
import { gapBetween, shared } from "../core/boxes.ts";
import type { Box } from "../core/geometry.ts";
import type { Floor } from "../level/level.ts";

export const overlap = (a: Box, b: Box): boolean => gapBetween(a, b) < 0;

/** The index of the floor's cell nearest to x, y: beyond its edges, a floor goes on as it ends. */
export const nearestCell = ({ width, height }: Floor, x: number, y: number): number =>
  Math.max(0, Math.min(height - 1, y)) * width + Math.max(0, Math.min(width - 1, x));

/** For each cell of the frame, 1 + the index of its room, or 0. */
export function roomNumbersIn({ rooms }: Floor, frame: Box): Uint32Array {
  const numbers = new Uint32Array(frame.width * frame.height);
  for (const [index, { spans }] of rooms.entries()) {
    if (!spans.length || spans[0]![0] >= frame.y + frame.height || spans.at(-1)![0] < frame.y) continue;
    for (const [y, x, last] of spans) {
      const seen = shared(frame, { x, y, width: last - x + 1, height: 1 });
      const first = (y - frame.y) * frame.width + seen.x - frame.x;
      numbers.fill(index + 1, first, first + seen.width * seen.height);
    }
  }
  return numbers;
}

/** How steeply the land at a cell climbs towards the light in the north-west; above 0 it lies in shade. */
export function shadeAt(floor: Floor, x: number, y: number): number {
  const { elevation } = floor.outdoors!;
  const fall = (dx: number, dy: number) =>
    elevation[nearestCell(floor, x - dx, y - dy)]! - elevation[nearestCell(floor, x + dx, y + dy)]!;
  return (fall(1, 1) + fall(1, 0) + fall(0, 1)) / 4;
}

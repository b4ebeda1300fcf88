// A box of a floor with a margin round it, so that what is drawn inside never depends on where the box was cut.
import type { Box } from "../core/geometry.ts";
import type { Floor } from "../level/level.ts";

export const grown = ({ x, y, width, height }: Box, margin: number): Box => ({
  x: x - margin,
  y: y - margin,
  width: width + 2 * margin,
  height: height + 2 * margin,
});

export const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

export const wholeOf = ({ width, height }: Floor): Box => ({ x: 0, y: 0, width, height });

/** The index of the floor's cell nearest to x, y: beyond its edges, a floor goes on as it ends. */
export const nearestCell = ({ width, height }: Floor, x: number, y: number): number =>
  Math.max(0, Math.min(height - 1, y)) * width + Math.max(0, Math.min(width - 1, x));

export function fillIn(grid: Uint8Array | Uint32Array, frame: Box, box: Box, value: number): void {
  const west = Math.max(box.x - frame.x, 0);
  const east = Math.min(box.x + box.width - frame.x, frame.width);
  for (let y = Math.max(box.y - frame.y, 0); y < Math.min(box.y + box.height - frame.y, frame.height); y++)
    if (west < east) grid.fill(value, y * frame.width + west, y * frame.width + east);
}

/** For each cell of the frame, 1 + the index of its room, or 0. */
export function roomNumbersIn({ rooms }: Floor, frame: Box): Uint32Array {
  const numbers = new Uint32Array(frame.width * frame.height);
  for (const [index, { spans }] of rooms.entries()) {
    if (!spans.length || spans[0]![0] >= frame.y + frame.height || spans.at(-1)![0] < frame.y) continue;
    for (const [y, x, last] of spans) fillIn(numbers, frame, { x, y, width: last - x + 1, height: 1 }, index + 1);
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

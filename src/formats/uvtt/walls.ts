import { DX_BY_SIDE, DY_BY_SIDE, type Point, type Size } from "../../core/geometry.ts";
import { InputError } from "../../core/input-error.ts";

/** Tabletops slow down long before this. */
const MAX_WALLS = 2_000_000;

/**
 * The outlines between the cells that `blocks` picks and those that `opens` picks, in squares. Straight runs are one
 * segment, and a loop ends on its first point.
 */
export function outlinesOf(
  { width, height }: Size,
  blocks: (cell: number) => boolean,
  opens: (cell: number) => boolean,
): Point[][] {
  const stride = width + 1;
  /** For each corner, a bit for each way that an edge leaves it, with the blocked cell on the right. */
  const exits = new Uint8Array(stride * (height + 1));
  const entries = new Uint8Array(exits.length);
  const stepByWay = [-stride, 1, stride, -1];
  const startBySide = [0, 1, stride + 1, stride];
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0; x < width; x++, cell++) {
      if (!blocks(cell)) continue;
      for (let side = 0; side < 4; side++) {
        const nextX = x + DX_BY_SIDE[side]!;
        const nextY = y + DY_BY_SIDE[side]!;
        if (nextX < 0 || nextY < 0 || nextX >= width || nextY >= height || !opens(nextY * width + nextX)) continue;
        const corner = y * stride + x + startBySide[side]!;
        const way = (side + 1) & 3;
        exits[corner]! |= 1 << way;
        entries[corner + stepByWay[way]!]! |= 1 << way;
      }
    }
  }

  // A straight wall starts wherever an edge leaves a corner in a way that none came by.
  let walls = 0;
  for (let corner = 0; corner < exits.length; corner++)
    for (let starts = exits[corner]! & ~entries[corner]!; starts; starts &= starts - 1) walls++;
  if (walls > MAX_WALLS)
    throw new InputError({
      message: `this floor has ${walls} straight walls, over the limit of ${MAX_WALLS} for a tabletop`,
    });

  const pointOf = (corner: number) => ({ x: corner % stride, y: Math.floor(corner / stride) });
  function follow(start: number): Point[] {
    const points: Point[] = [];
    let corner = start;
    for (let way = -1; exits[corner]; corner += stepByWay[way]!) {
      const next = 31 - Math.clz32(exits[corner]!);
      if (next !== way) points.push(pointOf(corner));
      exits[corner]! &= ~(1 << next);
      way = next;
    }
    return [...points, pointOf(corner)];
  }

  // Lines with two ends go first, so that none is begun in its middle. A loop is then met at a corner, its top left.
  const outlines: Point[][] = [];
  for (const isStart of [(corner: number) => !entries[corner], () => true])
    for (let corner = 0; corner < exits.length; corner++)
      while (exits[corner] && isStart(corner)) outlines.push(follow(corner));
  return outlines;
}

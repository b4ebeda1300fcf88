/** The eight neighbours, in the order of the bits of a mask: north first, and then clockwise. */
export const DX_BY_BIT: readonly number[] = [0, 1, 1, 1, 0, -1, -1, -1];
export const DY_BY_BIT: readonly number[] = [-1, -1, 0, 1, 1, 1, 0, -1];

export const NORTH = 1;
export const EAST = 4;
export const SOUTH = 16;
export const WEST = 64;
export const EDGES = NORTH | EAST | SOUTH | WEST;
export const ALL_ROUND = 255;

export const ALL_MASKS: readonly number[] = Array.from({ length: 256 }, (_, mask) => mask);

/** The mask of the neighbours of `at` whose entry lies from `least` to `most`. The grid needs a margin. */
export function maskAround(grid: ArrayLike<number>, at: number, stride: number, least: number, most = least): number {
  const span = most - least;
  const has = (cell: number) => ((grid[cell]! - least) >>> 0 <= span ? 1 : 0);
  const above = at - stride;
  const below = at + stride;
  const eastHalf = has(above) | (has(above + 1) << 1) | (has(at + 1) << 2) | (has(below + 1) << 3);
  return eastHalf | (has(below) << 4) | (has(below - 1) << 5) | (has(at - 1) << 6) | (has(above - 1) << 7);
}

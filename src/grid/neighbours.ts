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

/** The mask of the neighbours of `at` whose entry is `value`. The grid needs a margin. */
export function maskAround(grid: ArrayLike<number>, at: number, stride: number, value: number): number {
  const north = at - stride;
  const south = at + stride;
  return (
    (grid[north] === value ? 1 : 0) |
    (grid[north + 1] === value ? 2 : 0) |
    (grid[at + 1] === value ? 4 : 0) |
    (grid[south + 1] === value ? 8 : 0) |
    (grid[south] === value ? 16 : 0) |
    (grid[south - 1] === value ? 32 : 0) |
    (grid[at - 1] === value ? 64 : 0) |
    (grid[north - 1] === value ? 128 : 0)
  );
}

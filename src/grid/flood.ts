import type { Size } from "../core/geometry.ts";

/** What a start is entered from. */
export const NO_CELL = -1;

export interface FloodRules {
  /** Gets a 1 for each cell entered, and no cell that has one is entered. Share it, and many floods cost one grid. */
  seen?: Uint8Array;
  /** Cells that touch at a corner are joined too. */
  diagonal?: boolean;
  /** It spreads from no further cell once it holds this many. */
  enough?: number;
}

/**
 * The cells that are joined to the starts through cells that pass, breadth first: north, east, south and west from
 * each. A cell is `y * width + x`. The starts must pass too, and a cell that fails is asked again from its other sides.
 *
 * It suits a part of a grid, or a test that looks at the way in. For a whole grid, `Regions` and `Distances` are faster.
 */
export function flood(
  { width, height }: Size,
  starts: Iterable<number>,
  passes: (cell: number, from: number) => boolean,
  { seen = new Uint8Array(width * height), diagonal = false, enough = Infinity }: FloodRules = {},
): number[] {
  const found: number[] = [];
  const area = width * height;
  const enter = (cell: number, from: number) => {
    if (cell < 0 || cell >= area || seen[cell] || !passes(cell, from)) return;
    seen[cell] = 1;
    found.push(cell);
  };
  for (const start of starts) enter(start, NO_CELL);
  for (let head = 0; head < found.length && found.length < enough; head++) {
    const cell = found[head]!;
    const x = cell % width;
    enter(cell - width, cell);
    if (x + 1 < width) enter(cell + 1, cell);
    enter(cell + width, cell);
    if (x > 0) enter(cell - 1, cell);
    if (!diagonal) continue;
    for (let level = cell - width; level <= cell + width; level += 2 * width) {
      if (x + 1 < width) enter(level + 1, cell);
      if (x > 0) enter(level - 1, cell);
    }
  }
  return found;
}

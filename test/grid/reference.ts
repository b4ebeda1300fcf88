// Plain, slow versions of what the toolkit does, on rows of booleans.
import fc from "fast-check";
import { Rng } from "../../src/core/random.ts";
import { CellBits } from "../../src/grid/cell-bits.ts";

export type Rows = boolean[][];

export const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];
export const ALL_ROUND = [...SIDES, [1, -1], [1, 1], [-1, 1], [-1, -1]];

export function randomRows(width, height, share, seed): Rows {
  const rng = new Rng(seed, 1);
  return Array.from({ length: height }, () => Array.from({ length: width }, () => rng.fraction() < share));
}

/** Widths gather at the ends of words, and where rows begin to be padded. */
export const anyRows = fc
  .tuple(
    fc.oneof(fc.integer({ min: 1, max: 70 }), fc.constantFrom(1, 31, 32, 33, 63, 64, 65, 96, 238, 239, 256)),
    fc.integer({ min: 1, max: 9 }),
    fc.constantFrom(0, 0.2, 0.5, 0.6, 0.7, 0.95, 1),
    fc.nat(),
  )
  .map((settings) => randomRows(...settings));

export const sizeOf = (rows: Rows) => ({ width: rows[0].length, height: rows.length });
export const bitsOf = (rows: Rows) => CellBits.where(sizeOf(rows), (_, x, y) => rows[y][x]);
export const mapRows = (rows: Rows, value) => rows.map((row, y) => row.map((isIn, x) => value(x, y, isIn)));
export const pointsOf = (rows: Rows) => rows.flatMap((row, y) => row.flatMap((isIn, x) => (isIn ? [{ x, y }] : [])));

/** Relaxes every cell until none changes. -1 where no walk leads. */
export function stepsFrom(rows: Rows, starts, ways = SIDES): number[][] {
  const steps = mapRows(rows, () => Infinity);
  for (const { x, y } of starts) if (rows[y]?.[x]) steps[y][x] = 0;
  const points = pointsOf(rows);
  for (let changed = true; changed; points.reverse()) {
    changed = false;
    for (const { x, y } of points) {
      const least = 1 + Math.min(...ways.map(([dx, dy]) => steps[y + dy]?.[x + dx] ?? Infinity));
      if (least < steps[y][x]) [steps[y][x], changed] = [least, true];
    }
  }
  return mapRows(rows, (x, y) => (steps[y][x] === Infinity ? -1 : steps[y][x]));
}

export function regionsOf(rows: Rows, ways = SIDES): number[][] {
  const regions = mapRows(rows, () => -1);
  const paint = (x, y, region) => {
    if (!rows[y]?.[x] || regions[y][x] >= 0) return;
    regions[y][x] = region;
    for (const [dx, dy] of ways) paint(x + dx, y + dy, region);
  };
  let count = 0;
  for (const { x, y } of pointsOf(rows)) if (regions[y][x] < 0) paint(x, y, count++);
  return regions;
}

export function spansOf(rows: Rows) {
  return rows.flatMap((row, y) =>
    [...row.map(Number).join("").matchAll(/1+/g)].map((run) => [y, run.index, run.index + run[0].length - 1]),
  );
}

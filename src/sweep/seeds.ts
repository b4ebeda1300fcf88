import { InputError } from "../core/input-error.ts";

/** Both ends included. */
export type SeedRange = [first: number, last: number];

const MAX_SEEDS = 1_000_000_000;

export const countOf = ([first, last]: SeedRange): number => last - first + 1;

/** Reads `A..B`. A bare number is refused, since it could be one seed or a count of them. */
export function parseSeedRange(written: string): SeedRange {
  const refuse = (why: string) => new InputError({ file: "--seeds", message: `"${written}" ${why}` });
  const [, first, last] = /^\s*(-?\d+)\s*(?:\.{2,3}|-)\s*(-?\d+)\s*$/.exec(written) ?? [];
  const range: SeedRange = [Number(first), Number(last)];
  if (!range.every(Number.isSafeInteger)) throw refuse("is not a range of whole numbers, such as 1..1000");
  if (countOf(range) < 1) throw refuse("ends before it starts");
  if (countOf(range) > MAX_SEEDS) throw refuse(`is over the limit of ${MAX_SEEDS} seeds`);
  return range;
}

/** Sorted, with neighbours joined. Throws if a seed is there twice, since it would be counted twice. */
export function joinRanges(ranges: SeedRange[]): SeedRange[] {
  const joined: SeedRange[] = [];
  for (const [first, last] of ranges.toSorted((a, b) => a[0] - b[0])) {
    const before = joined.at(-1);
    if (before && first <= before[1]) throw new InputError({ message: `seed ${first} is in two of these reports` });
    if (before?.[1] === first - 1) before[1] = last;
    else joined.push([first, last]);
  }
  return joined;
}

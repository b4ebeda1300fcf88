/** A value, how many levels had it, and the lowest seed among them. */
export type Bin = [value: number, count: number, seed: number];

/** The bins are exact, so that spreads of separate seed ranges merge into that of the whole. */
export interface Spread {
  min: number;
  p5: number;
  median: number;
  p95: number;
  max: number;
  mean: number;
  bins: Bin[];
}

export function addToBins(bins: Map<number, Bin>, value: number, count: number, seed: number): void {
  const bin = bins.get(value);
  if (!bin) bins.set(value, [value, count, seed]);
  else {
    bin[1] += count;
    bin[2] = Math.min(bin[2], seed);
  }
}

/** The bin that holds the level at this share of the way from the lowest value to the highest. */
export function binAt(bins: Bin[], share: number): Bin {
  let left = Math.floor(share * (bins.reduce((sum, [, count]) => sum + count, 0) - 1));
  return bins.find(([, count]) => {
    left -= count;
    return left < 0;
  })!;
}

export function spreadOf(unsorted: Iterable<Bin>): Spread {
  const bins = Array.from(unsorted, (bin): Bin => [...bin]).sort((a, b) => a[0] - b[0]);
  const at = (share: number) => binAt(bins, share)[0];
  const total = bins.reduce((sum, [value, count]) => sum + value * count, 0);
  const mean = Number((total / bins.reduce((sum, [, count]) => sum + count, 0)).toPrecision(4));
  return { min: at(0), p5: at(0.05), median: at(0.5), p95: at(0.95), max: at(1), mean, bins };
}

import { binAt } from "./spread.ts";
import type { SweepReport } from "./tally.ts";

export interface GallerySeed {
  seed: number;
  /** Why it is shown: "median rooms (31)". */
  reasons: string[];
  typical: boolean;
}

const POINTS = [
  ["median", 0.5],
  ["lowest", 0],
  ["highest", 1],
] as const;

/** For each measure that varies, a seed from the middle and one from each end. */
export function gallerySeeds({ spreads, ranges }: SweepReport): GallerySeed[] {
  const bySeed = new Map<number, GallerySeed>();
  for (const [label, share] of POINTS) {
    for (const [name, { bins }] of Object.entries(spreads)) {
      if (bins.length < 2) continue;
      const [value, , seed] = binAt(bins, share);
      if (!bySeed.has(seed)) bySeed.set(seed, { seed, reasons: [], typical: label === "median" });
      bySeed.get(seed)!.reasons.push(`${label} ${name} (${value})`);
    }
  }
  if (bySeed.size > 0) return [...bySeed.values()];
  return ranges.slice(0, 1).map(([seed]) => ({ seed, reasons: ["the first seed"], typical: true }));
}

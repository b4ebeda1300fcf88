import type { Range } from "../core/range.ts";

/** Entries this many tiers beneath a level's span still linger there. */
const LINGER = 2;

/**
 * The tiers that one level spans, and the entries that it draws on. The span is that of the entries which are not
 * `deep`, moved up by `offset`. It stops at the top tier, and keeps two there so that the deepest level still climbs.
 */
export function atDepth<Entry extends { tier?: number; deep: boolean }>(all: Entry[], offset: number) {
  const tiersOf = (entries: Entry[]) => entries.flatMap(({ tier }) => tier ?? []);
  const shallow = tiersOf(all.filter(({ deep }) => !deep));
  const highest = Math.max(0, ...tiersOf(all));
  const lowest = Math.min(highest, ...tiersOf(all));
  const max = Math.min(highest, Math.max(lowest, ...shallow) + offset);
  const tiers: Range = { min: Math.max(lowest, Math.min(lowest + offset, highest - 1)), max };
  // Across a gap in the tiers, the nearest beneath stands in.
  const floor = Math.max(0, ...tiersOf(all).filter((tier) => tier <= tiers.min));
  const least = Math.min(floor, tiers.min - LINGER);
  return { tiers, entries: all.filter(({ tier }) => tier === undefined || (tier >= least && tier <= max)) };
}

/** A weight falls steeply as its tier leaves the one that suits the place. */
export function weightAt(weight: number, tier: number, suited: number): number {
  const off = tier === 0 ? 0 : (tier - suited) * (tier - suited);
  return weight / (1 + 4 * off * off);
}

import { weightAt } from "../../content/tiers.ts";
import type { Rng } from "../../core/random.ts";
import type { LootTable, Pool } from "./plan.ts";

/** An item this many tiers above what suits a place is drawn there only for want of any other. */
const TOO_GOOD = 1.25;
const LAST_RESORT = 1e-9;

/** Draws from loot tables for one level, which it keeps from holding a unique item twice. */
export class Drawer {
  /** Items that were wanted and left out, since they open a gate. */
  readonly withheld = new Set<string>();
  private readonly gateItems: ReadonlySet<string>;
  /** Undefined where a level is made in parts, and so can hold nothing unique. */
  private readonly uniquesGiven: Set<string> | undefined;
  private readonly weights: number[] = [];

  constructor(gateItems: ReadonlySet<string>, uniquesGiven: Set<string> | undefined) {
    this.gateItems = gateItems;
    this.uniquesGiven = uniquesGiven;
  }

  /**
   * Adds one container's items to `contents`. `grade` runs from 0 for the poorest place to 1 for the richest, and the
   * `best` container begins with the top tier that it can draw.
   */
  draw(table: LootTable, kind: number, grade: number, best: boolean, rng: Rng, contents: string[]): void {
    const { weights } = this;
    const { items, tiers, rolls } = table;
    const pool = table.pools[table.poolByKind[kind]!]!;
    const count = pool.items.length;
    const suited = tiers ? tiers.min + grade * (tiers.max - tiers.min) : 0;
    for (let index = 0; index < count; index++) {
      const { name, tier, unique } = items[pool.items[index]!]!;
      const weight = tier > suited + TOO_GOOD && !best ? LAST_RESORT * pool.weights[index]! : pool.weights[index]!;
      weights[index] = unique && this.uniquesGiven?.has(name) !== false ? 0 : weightAt(weight, tier, suited);
    }
    const more = tiers
      ? Math.floor(grade * (rolls.max - rolls.min) + rng.fraction())
      : rng.below(rolls.max - rolls.min + 1);
    for (let left = rolls.min + more, isFirst = best; left > 0; isFirst = false) {
      const index = isFirst ? this.drawFinest(table, pool, rng) : rng.weighted(weights, count);
      if (index < 0) return;
      weights[index] = 0;
      const item = items[pool.items[index]!]!;
      if (!this.allows(item.name) || (item.unique && this.uniquesGiven!.has(item.name))) continue;
      if (item.unique) this.uniquesGiven!.add(item.name);
      for (let copies = item.count.max > 1 ? rng.within(item.count) : 1; copies > 0; copies--) contents.push(item.name);
      left--;
    }
  }

  allows(item: string): boolean {
    if (!this.gateItems.has(item)) return true;
    this.withheld.add(item);
    return false;
  }

  /** Among the highest tier that is left, and a unique item before any other. */
  private drawFinest({ items }: LootTable, pool: Pool, rng: Rng): number {
    const ranks = pool.items.map((item, index) =>
      this.weights[index]! > 0 ? 2 * items[item]!.tier + Number(items[item]!.unique) : -1,
    );
    const top = Math.max(0, ...ranks);
    return rng.weighted(pool.weights.map((weight, index) => (ranks[index] === top ? weight : 0)));
  }
}

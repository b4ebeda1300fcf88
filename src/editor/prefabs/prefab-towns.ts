// The part that a prefab plays in each kind of town.
import type { RecipePath } from "../../core/report.ts";
import { type Settings, valueAt } from "../../recipe/settings.ts";
import { tableOf } from "../project-edit.ts";
import { pruned } from "../rooms/room-settings.ts";

const POOLS = ["buildings", "fields"] as const;
const USUAL_WEIGHT = 100;
const FIRST_COUNT = "1-2";

/** With no `part`, the town has none of it. The numbers count in each town. */
export interface TownShare {
  part?: "centre" | (typeof POOLS)[number];
  weight?: number;
  fewest?: number;
  most?: number;
}

export function townSharesOf(settings: Settings, name: string): Record<string, TownShare> {
  const shareIn = (town: unknown): TownShare => {
    const part = POOLS.find((pool) => valueAt(town, [pool, "from", name]) !== undefined);
    const written = part && valueAt(town, [part, "from", name]);
    if (!part) return valueAt(town, ["centre"]) === name ? { part: "centre" } : {};
    return { part, ...(typeof written === "number" ? { weight: written } : tableOf(written)) };
  };
  return Object.fromEntries(Object.entries(tableOf(settings.towns)).map(([kind, town]) => [kind, shareIn(town)]));
}

/** The settings that give a prefab these shares. */
export function townSettings(settings: Settings, name: string, shares: Record<string, TownShare>) {
  const before = townSharesOf(settings, name);
  return Object.entries(shares).flatMap(([kind, { part, ...numbers }]) => {
    const changes: [RecipePath, unknown][] = [];
    const was = before[kind]?.part;
    if (was && was !== "centre" && was !== part) {
      const isLast = Object.keys(tableOf(valueAt(settings, ["towns", kind, was, "from"]))).length === 1;
      changes.push([isLast && was === "fields" ? ["towns", kind, was] : ["towns", kind, was, "from", name], undefined]);
    }
    if (part === "centre") changes.push([["towns", kind, "centre"], name]);
    else if (part) {
      const pool = ["towns", kind, part];
      if (valueAt(settings, pool) === undefined) changes.push([[...pool, "count"], FIRST_COUNT]);
      const isCounted = numbers.fewest !== undefined || numbers.most !== undefined;
      changes.push([[...pool, "from", name], isCounted ? pruned(numbers) : (numbers.weight ?? USUAL_WEIGHT)]);
    }
    return changes;
  });
}

import { z } from "zod";
import { idDoubter } from "../../content/game-ids.ts";
import { itemFor } from "../../content/game-names.ts";
import type { Pass } from "../../content/pass.ts";
import type { Planning, SharedSettings } from "../../content/planning.ts";
import { own } from "../../content/stand-ins.ts";
import { atDepth } from "../../content/tiers.ts";
import { sortedEntries } from "../../core/order.ts";
import { name, type Section, share } from "../../core/schema.ts";
import { rerollsOf } from "../../level/room-salts.ts";
import { checkTables, gateItemsOf, type Others } from "./check-options.ts";
import type { LootPlan, LootTable, Pool } from "./plan.ts";
import run from "./stage.ts";
import { type ItemOptions, type LootTableOptions, lootTableSchema } from "./table-options.ts";

const USUAL_DEAD_ENDS = 0.6;

const lootShape = {
  loot: z
    .strictObject({
      deadEnds: share
        .optional()
        .describe(
          `The least share of dead ends that hold something to take. The default is ${USUAL_DEAD_ENDS} if populate places chests from its tables, and otherwise 0.`,
        ),
      caches: z
        .array(name)
        .min(1)
        .max(16)
        .default(["satchel"])
        .describe("The variants of the caches that are put in empty dead ends."),
      tierOffset: z.int().min(0).max(100).default(0).describe("Raises the tiers of all loot, as for a deeper floor."),
    })
    .optional()
    .describe("Fills empty containers, and puts finds in dead ends. It runs by default, and null turns it off."),
  lootTables: z
    .record(name, lootTableSchema)
    .optional()
    .describe(
      "What containers hold. Name each table for what it fills: a variant such as bookcase, a type such as chest, or body.",
    ),
};

export const lootStage = {
  name: "loot",
  shape: lootShape,
  plan: planLoot,
  reach: 0,
  run,
} as const satisfies Pass<LootPlan>;

/** Undefined when the recipe has turned this stage off, or places no chests among its blocks. */
function planLoot(
  options: Section<typeof lootShape> & Others,
  shared: SharedSettings,
  planning: Planning,
): LootPlan | undefined {
  const { loot, populate, tables = {} } = options;
  if (!loot) return undefined;
  const written = sortedEntries(options.lootTables ?? {});
  checkTables(written, options, planning);
  if (shared.withoutCells) refuseOnBlocks(loot.deadEnds, written, planning);
  if (shared.withoutCells && !populate) return undefined;

  if (loot.deadEnds && shared.layout.offers.outdoors)
    planning.refuse(["loot", "deadEnds"], "open country has no dead ends to stock: let populate place chests instead");

  const hasChests = populate && !populate.counts && Object.values(tables).some(({ prize }) => prize);
  const canStock = loot.caches.every((variant) => written.some(([name]) => name === variant || name === "cache"));
  if (loot.deadEnds && !canStock)
    planning.refuse(["loot", "deadEnds"], 'dead ends are stocked from the loot table "cache", which is removed');
  const deadEnds = canStock ? (loot.deadEnds ?? (hasChests ? USUAL_DEAD_ENDS : 0)) : 0;
  const caches = canStock && (deadEnds > 0 || options.locks) ? loot.caches : [];
  for (const variant of caches)
    planning.wantArt(
      "things",
      variant,
      ["satchel", "sacks"].filter((each) => each !== variant),
    );
  const kinds = shared.kinds()?.kinds.map(({ id }) => id) ?? [];
  const opensLock = gateItemsOf(options, planning);
  const opensGate = (item: string) => opensLock(item) || shared.country?.gateItems.includes(item) === true;
  return {
    ...{ kinds, deadEnds, caches },
    tables: written.map(([name, table]) => planTable(name, table, kinds, loot.tierOffset, opensGate)),
    chained: options.locks?.order === "chained",
    rerolls: rerollsOf(options.furnish?.reroll ?? {}),
  };
}

function refuseOnBlocks(deadEnds: number | undefined, tables: [string, LootTableOptions][], planning: Planning): void {
  if (deadEnds)
    planning.refuse(["loot", "deadEnds"], '"deadEnds" cannot work among Minecraft blocks: mark chests in those rooms');
  const doubtOf = idDoubter("item");
  for (const [name, { always, items }] of tables)
    for (const item of [...always, ...items.map((each) => each.item)]) {
      const id = itemFor(item);
      const doubt = id && doubtOf(id);
      if (!id) planning.refuse(["lootTables", name], `"${item}" is no id of a Minecraft item`);
      if (doubt) planning.doubt(["lootTables", name], "unknown", doubt);
    }
}

function planTable(
  name: string,
  { chance, rolls, always, items: all }: LootTableOptions,
  kinds: string[],
  offset: number,
  opensGate: (item: string) => boolean,
): LootTable {
  const weightsOf = (item: ItemOptions) => [...kinds.map((kind) => own(item.in, kind) ?? item.weight), item.weight];
  const usable = all.filter((item) => !opensGate(item.item) && weightsOf(item).some(Boolean));
  const { tiers, entries } = atDepth(usable, offset);
  // A unique item belongs to the depth that first reaches it, so floors that are made apart never both hold it.
  const above = offset > 0 ? atDepth(usable, offset - 1).entries : [];
  const items = entries.filter((item) => !item.unique || !above.includes(item));
  const weightsByItem = items.map(weightsOf);
  const pools = new Map<string, Pool>();
  const keys = [...kinds, ""].map((_, kind) => {
    const drawn = [...items.keys()].filter((item) => weightsByItem[item]![kind]! > 0);
    const pool = { items: drawn, weights: drawn.map((item) => weightsByItem[item]![kind]!) };
    const key = JSON.stringify(pool);
    pools.set(key, pool);
    return key;
  });
  return {
    ...{ name, chance, rolls },
    always: always.filter((item) => !opensGate(item)),
    items: items.map(({ item, tier = 0, count, unique }) => ({ name: item, tier, count, unique })),
    ...(tiers.max > 0 && { tiers }),
    pools: [...pools.values()],
    poolByKind: keys.map((key) => [...pools.keys()].indexOf(key)),
  };
}

import { z } from "zod";
import type { Kind } from "../../content/kinds.ts";
import type { Pass } from "../../content/pass.ts";
import { doubtWithoutRooms, type Planning, type SharedSettings } from "../../content/planning.ts";
import { SHIPPED_BIOMES, SHIPPED_KINDS } from "../../content/shipped.ts";
import { atDepth } from "../../content/tiers.ts";
import { sortedEntries } from "../../core/order.ts";
import { name, type Section, share } from "../../core/schema.ts";
import { unknownName } from "../../core/suggest.ts";
import { rerollsOf } from "../../level/room-salts.ts";
import { claimOf } from "../../pipeline/clearance.ts";
import { tablesOnBlocks } from "./blocks-options.ts";
import { countsSchema } from "./counts-options.ts";
import type { Allowance, Entry, PopulatePlan, Table } from "./plan.ts";
import runShares from "./shares/stage.ts";
import run from "./stage.ts";
import { type TableOptions, tableSchema } from "./table-options.ts";
import { ROAD_REACH } from "./wilds.ts";

const populateShape = {
  populate: z
    .strictObject({
      safe: z
        .int()
        .min(0)
        .max(10_000)
        .default(8)
        .describe("No monster or trap is put within this many steps of the start, or in the start's room."),
      growth: share
        .default(0.25)
        .describe(
          "How much danger grows with distance. At 0.25 there are a quarter fewer monsters and traps near the start, and a quarter more at the far end.",
        ),
      ebb: share
        .default(0.5)
        .describe(
          "The size of the waves of danger. At 0.5 a peak has half as many monsters and traps again, and a lull half as many. 0 gives a steady climb.",
        ),
      peaks: z
        .int()
        .min(1)
        .max(100)
        .default(2)
        .describe("How many waves of danger the level has. With chained locks, each zone is one wave instead."),
      tierOffset: z
        .int()
        .min(0)
        .max(100)
        .default(0)
        .describe("Raises the tiers of every table, as for a deeper floor."),
      boss: name.optional().describe("A variant from the monster table, one of which waits by the goal."),
      counts: countsSchema.optional(),
    })
    .optional()
    .describe(
      "Places monsters, chests, traps, lamps and things of your own, to suit each room's kind or in fixed numbers.",
    ),
  tables: z
    .record(name, tableSchema)
    .optional()
    .describe(
      "What the populate stage places. Each table is named for a type of thing, such as monster, and lists its variants.",
    ),
};

/** What this stage reads of other sections. */
export interface Others {
  furnish?: { reroll: Record<string, number> };
  kinds?: object;
  biomes?: object;
  locks?: { order: string };
}

const TYPES_OF_OTHER_STAGES = ["key", "prop", "lift", "stairs"];
/** The share at which a table's top tier is the likeliest. */
const TOP_SHARE = 3;

export const populateStage = {
  name: "populate",
  shape: populateShape,
  plan: planPopulate,
  reach: reachOf,
  run,
  styleOf: (plan, { withoutCells, country }) =>
    "shares" in plan && !withoutCells && !country ? { name: "shares", run: runShares } : undefined,
} as const satisfies Pass<PopulatePlan>;

function reachOf(plan: PopulatePlan): number | string {
  if ("counts" in plan) return "counts are met over the whole map";
  if (plan.shares.boss) return "a boss waits by the goal";
  return plan.shares.tables.some(({ wilds }) => wilds?.length) ? ROAD_REACH : 0;
}

/** Undefined when the recipe does not ask for this stage. */
function planPopulate(
  options: Section<typeof populateShape> & Others,
  shared: SharedSettings,
  planning: Planning,
): PopulatePlan | undefined {
  const { populate } = options;
  const written = sortedEntries(options.tables ?? {});
  const kindNames = new Set([...SHIPPED_KINDS, ...Object.keys(options.kinds ?? {})]);
  for (const [type, table] of written) checkTable(type, table, kindNames, planning);
  const biomeNames = new Set([...SHIPPED_BIOMES, ...Object.keys(options.biomes ?? {})]);
  for (const [type, table] of written) checkBiomes(type, table, biomeNames, planning);
  if (!populate) return undefined;
  const usable = shared.spots ? tablesOnBlocks(populate, written, shared.spots, planning) : written;
  const { counts, tierOffset, growth, ebb, peaks, boss } = populate;
  if (counts && boss) planning.refuse(["populate", "boss"], "a boss comes from the monster table, and counts use none");
  if (counts) doubtWithoutRooms("populate", shared, planning);
  if (counts) return { counts, tierOffset };

  const kinds = shared.kinds()?.kinds ?? [];
  doubtIdleTables(kinds, usable, planning);
  const biomes = shared.country?.biomes;
  const tables = usable.flatMap(([type, table]) => planTable(type, table, kinds, tierOffset, planning, biomes) ?? []);
  if (!tables.some(({ wilds }) => wilds?.length)) doubtWithoutRooms("populate", shared, planning);
  // Loot comes last, so that changing it moves nothing else. Of the rest, solid things have the fewest places to go.
  const turnOf = ({ prize, entries }: Table) => (prize ? 2 : entries.some(({ solid }) => solid) ? 0 : 1);
  return {
    shares: {
      kinds: kinds.map(({ id }) => id),
      tables: tables.sort((a, b) => turnOf(a) - turnOf(b)),
      safeSteps: populate.safe,
      ...{ growth, ebb, peaks },
      chained: options.locks?.order === "chained",
      boss: boss === undefined ? undefined : planBoss(boss, options.tables?.monster, planning),
      rerolls: rerollsOf(options.furnish?.reroll ?? {}),
    },
  };
}

function checkTable(type: string, { entries }: TableOptions, kindNames: Set<string>, planning: Planning): void {
  if (TYPES_OF_OTHER_STAGES.includes(type))
    planning.refuse(["tables", type], `another stage places things of type "${type}": give this table another name`);
  entries.forEach(({ solid, mount, in: weightByKind }, index) => {
    const setting = ["tables", type, "entries", index];
    if (solid && mount !== "floor") planning.refuse([...setting, "solid"], `a thing on the ${mount} cannot be solid`);
    for (const kind of Object.keys(weightByKind))
      if (!kindNames.has(kind)) planning.refuse([...setting, "in", kind], unknownName("kind", kind, kindNames));
  });
}

function checkBiomes(type: string, table: TableOptions, known: Set<string>, planning: Planning): void {
  for (const [index, { biomes }] of [table, ...table.entries].entries()) {
    const setting = index === 0 ? ["tables", type] : ["tables", type, "entries", index - 1];
    for (const biome of Object.keys(biomes))
      if (!known.has(biome)) planning.refuse([...setting, "biomes", biome], unknownName("biome", biome, known));
  }
}

/** A table that reads a share which no kind has is probably a slip. */
function doubtIdleTables(kinds: Kind[], tables: [string, TableOptions][], planning: Planning): void {
  const given = new Set(kinds.flatMap(({ shares }) => Object.keys(shares)));
  for (const [type, { share: shareName = type, otherwise, corridors, outdoors, tierBy }] of tables) {
    if (!given.has(shareName) && otherwise === 0 && corridors === 0 && outdoors === 0) {
      const message = `Table "${type}" places nothing: no kind in this recipe has a share named "${shareName}".`;
      planning.doubt(["tables", type], "unused", message);
    } else if (tierBy !== undefined && tierBy !== "distance" && tierBy !== shareName && !given.has(tierBy)) {
      const message = `Table "${type}" takes its tiers from "${tierBy}", which is neither distance nor a kind's share.`;
      planning.doubt(["tables", type, "tierBy"], "unused", message);
    }
  }
}

function planBoss(variant: string, monsters: TableOptions | undefined, planning: Planning): Table | undefined {
  const { entries = [] } = monsters ?? {};
  const entry = entries.find((each) => each.variant === variant);
  if (!entry) {
    const known = entries.map((each) => each.variant);
    planning.refuse(["populate", "boss"], unknownName("monster", variant, known));
    return undefined;
  }
  const boss = { ...entry, weight: 1, in: {}, deep: false, properties: { ...entry.properties, boss: true } };
  const table = { ...monsters!, density: 1, otherwise: 1, entries: [boss] };
  return planTable("monster", table, [], 0, planning);
}

function planTable(
  type: string,
  table: TableOptions,
  kinds: Kind[],
  offset: number,
  planning: Planning,
  biomes?: string[],
) {
  const { share: shareName = type, tierBy, hostile, steady, prize } = table;
  const drawn = table.entries.filter(
    (entry) => entry.weight > 0 || Object.values({ ...entry.in, ...(biomes && entry.biomes) }).some(Boolean),
  );
  const { tiers, entries } = atDepth(drawn, offset);
  const own = <T>(record: Record<string, T>, key: string) => (Object.hasOwn(record, key) ? record[key] : undefined);
  const inKind = (id: string) => entries.map((entry) => own(entry.in, id) ?? entry.weight);
  const allowance = (weightByEntry: number[], shares: Record<string, number>, fallback: number): Allowance => {
    const rate = weightByEntry.some((weight) => weight > 0) ? (own(shares, shareName) ?? fallback) * table.density : 0;
    const grade = (own(shares, tierBy ?? "") ?? fallback) / TOP_SHARE;
    return { rate: Math.min(1, rate / 100), weightByEntry, grade: tierBy === undefined ? -1 : Math.min(1, grade) };
  };
  const allowances = [
    ...kinds.map(({ id, shares }) => allowance(inKind(id), shares, table.otherwise)),
    allowance(inKind(""), {}, table.otherwise),
    allowance(inKind(""), {}, table.corridors),
  ];
  const wilds = biomes?.flatMap((biome): [string, Allowance][] => {
    // Open country has no walls or ceilings.
    const weights = entries.map((entry) => (entry.mount === "floor" ? (own(entry.biomes, biome) ?? entry.weight) : 0));
    const wild = allowance(weights, {}, table.outdoors * (own(table.biomes, biome) ?? 1));
    return wild.rate > 0 ? [[biome, wild]] : [];
  });
  const all = [...allowances, ...(wilds ?? []).map(([, wild]) => wild)];
  if (all.every(({ rate }) => rate === 0)) return undefined;

  entries.forEach(({ variant, fallbacks }, index) => {
    if (all.some(({ weightByEntry }) => weightByEntry[index]! > 0))
      planning.wantArt("things", variant, variant === type ? fallbacks : [...fallbacks, type]);
  });
  return {
    type,
    entries: entries.map(planEntry),
    tiers,
    tierByDistance: tierBy === "distance",
    ...{ hostile, steady, prize, allowances },
    ...(wilds && { wilds }),
  } satisfies Table;
}

function planEntry(entry: TableOptions["entries"][number]): Entry {
  const { variant, name, tier = 0, mount, solid, light, contents, properties } = entry;
  const byWall = mount === "wall" || entry.at === "wall";
  const claim = claimOf(mount, solid, contents !== undefined);
  return { variant, name, tier, mount, solid, claim, byWall, light, contents, properties };
}

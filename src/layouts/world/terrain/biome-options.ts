import { z } from "zod";
import type { Planning } from "../../../content/planning.ts";
import { compareText, sortedEntries } from "../../../core/order.ts";
import { type Range, UNLIMITED } from "../../../core/range.ts";
import { name, rangeOf, share, weight } from "../../../core/schema.ts";
import { type CellType, COMMON_LEGEND } from "../../../level/cells.ts";
import { type BiomePlan, TERRAIN_LEGEND, TOP } from "../plan.ts";

const MAX_BIOMES = 32;
const SPARE_SYMBOLS = "abcdefghijklmnopqstuvwxyzABCDEFGIJKLMNPQRSTUVWXYZ";

/** A range of a measure that runs from 0 to 1. */
export const band = rangeOf(1e-9, ({ min, max }, written) =>
  min > 1 || (max > 1 && max !== UNLIMITED) ? `"${written}" goes above 1; this measure runs from 0 to 1` : undefined,
);

/** The whole steps that lie in a band. */
export const stepsOf = ({ min, max }: Range = { min: 0, max: 1 }): Range => ({
  min: Math.max(0, Math.ceil(min * TOP - 1e-9)),
  max: Math.min(TOP, Math.floor(max * TOP + 1e-9)),
});

const scattered = z.strictObject({
  weight: weight.default(1).describe("How often it is picked, compared with the biome's other things."),
  solid: z.boolean().default(true).describe("It blocks the way."),
  like: name.optional().describe("What to draw in its place when the theme has no art for it."),
});

export const biomeSchema = z.strictObject({
  priority: z
    .number()
    .min(0)
    .max(1000)
    .default(100)
    .describe(
      "Where several biomes suit a cell, the one with the highest priority gets it. The lowest of all gets the cells that none suits.",
    ),
  elevation: band.optional().describe("Where it lies, from 0 at sea level to 1 at the highest peak."),
  moisture: band.optional().describe("The range of moisture in which it lies, from 0 for dry to 1 for wet."),
  temperature: band.optional().describe("The range of temperature in which it lies, from 0 for frozen to 1 for hot."),
  symbol: z
    .string()
    .regex(/^[!-~]$/, "a symbol is one plain character")
    .optional()
    .describe("Its character in text maps and level files."),
  like: name.default("grassland").describe("What to draw in its place when the theme has no art for it."),
  cover: share.default(0.05).describe("How thickly things are scattered; 1 is about a cell in five."),
  clearings: share.default(0).describe("Roughly the share of it that is left bare, in patches."),
  scatter: z
    .record(
      name,
      z.preprocess((written) => (typeof written === "number" ? { weight: written } : written), scattered),
    )
    .default({})
    .describe("What is scattered on it: each a weight, or a section with weight, solid and like."),
});

type Biome = z.output<typeof biomeSchema>;

export function planBiomes(table: Record<string, Biome>, planning: Planning) {
  const entries = Object.entries(table).sort(
    ([a, one], [b, other]) => other.priority - one.priority || compareText(a, b),
  );
  if (entries.length === 0 || entries.length > MAX_BIOMES)
    planning.refuse(["biomes"], `a world has from 1 to ${MAX_BIOMES} biomes, and this has ${entries.length}`);
  const legend: CellType[] = [...COMMON_LEGEND, ...TERRAIN_LEGEND];
  const taken = new Set([...legend, ...Object.values(table)].map(({ symbol }) => symbol));
  for (const { name: cell } of TERRAIN_LEGEND) planning.wantArt("cells", cell);
  for (const [id, biome] of entries) {
    const symbol = biome.symbol ?? [...SPARE_SYMBOLS].find((spare) => !taken.has(spare)) ?? "";
    const rival = legend.find((cell) => cell.symbol === symbol);
    if (legend.some((cell) => cell.name === id))
      planning.refuse(["biomes", id], `"${id}" is the name of a cell that every world has`);
    else if (rival && biome.symbol)
      planning.refuse(["biomes", id, "symbol"], `"${symbol}" already stands for ${rival.name}`);
    taken.add(symbol);
    legend.push({ symbol, name: id, walkable: true });
    planning.wantArt("cells", id, id === biome.like ? [] : [biome.like]);
  }
  return { legend, names: entries.map(([id]) => id), biomes: entries.map(([, biome]) => planBiome(biome, planning)) };
}

function planBiome(biome: Biome, planning: Planning): BiomePlan {
  const things = sortedEntries(biome.scatter).filter(([, thing]) => thing.weight > 0);
  const total = things.reduce((sum, [, thing]) => sum + thing.weight, 0);
  let running = 0;
  const scatter = things.map(([variant, thing]) => {
    planning.wantArt("things", variant, thing.like ? [thing.like] : []);
    running += thing.weight;
    return { variant, solid: thing.solid, upTo: running / total };
  });
  return {
    elevation: stepsOf(biome.elevation),
    moisture: stepsOf(biome.moisture),
    temperature: stepsOf(biome.temperature),
    cover: scatter.length ? biome.cover : 0,
    clearings: biome.clearings,
    scatter,
  };
}

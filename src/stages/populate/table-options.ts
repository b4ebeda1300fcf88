import { z } from "zod";
import { choice, name, weight } from "../../core/schema.ts";

const multiplier = z.number().min(0).max(100);

const entrySchema = z.strictObject({
  variant: name.describe("What it is, and so what a theme draws."),
  name: z.string().max(200).optional().describe("What a player would call it."),
  weight: weight.default(1).describe("How often it is drawn, against the other entries."),
  in: z.record(name, weight).default({}).describe("By room kind: the weight that it has there instead."),
  biomes: z.record(name, weight).default({}).describe("By biome: the weight that it has in that open country instead."),
  tier: z.int().min(1).max(100).optional().describe("Its strength or worth; tierBy says where each tier is likeliest."),
  deep: z.boolean().default(false).describe("It is kept for deeper floors: only a tierOffset brings its tier in."),
  mount: choice(["floor", "wall", "ceiling"]).default("floor").describe("What it stands on or hangs from."),
  at: choice(["anywhere", "wall"]).default("anywhere").describe("wall puts it against one, where there is room."),
  solid: z.boolean().default(false).describe("Whether it blocks the way. It never cuts anything off."),
  contents: z.array(z.string()).max(100).optional().describe("Makes it a container, holding these; loot fills []."),
  light: z.number().min(0).max(64).default(0).describe("How many cells its light reaches."),
  fallbacks: z.array(name).max(16).default([]).describe("What to draw when a theme lacks it, closest first."),
  properties: z.record(z.string(), z.json()).optional().describe("A game's own data, copied to each thing."),
});

export const tableSchema = z.strictObject({
  share: name.optional().describe("The share of a kind that multiplies the density. Left out, the table's name."),
  density: z.number().min(0).max(100).default(2).describe("Things in each 100 cells of a room whose share is 1."),
  otherwise: multiplier.default(0).describe("The share of a room whose kind gives none, or that has no kind."),
  corridors: multiplier.default(0).describe("The share of corridors."),
  outdoors: multiplier.default(0).describe("The share of a world's open country."),
  biomes: z.record(name, multiplier).default({}).describe("By biome: a multiplier of the share outdoors."),
  tierBy: name
    .optional()
    .describe(
      "distance: higher tiers lie farther from the start. Or a share: the top tier is likeliest where it is 3.",
    ),
  hostile: z.boolean().default(false).describe("Keeps it away from the start, and thickens it with distance."),
  steady: z.boolean().default(false).describe("Rooms of one kind and size get the same number, with no luck in it."),
  prize: z
    .boolean()
    .default(false)
    .describe(
      "Loot: it is placed last, and its tier rises with effort, and a locked or secret room gets at least one.",
    ),
  entries: z.array(entrySchema).max(256).describe("What is drawn. A recipe's list replaces the standard one."),
});

export type TableOptions = z.output<typeof tableSchema>;

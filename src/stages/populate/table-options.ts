import { z } from "zod";
import { choice, name, weight } from "../../core/schema.ts";

const multiplier = z.number().min(0).max(100);

const entrySchema = z.strictObject({
  variant: name.describe("What exactly it is, such as rat. A theme picks its picture by this name."),
  name: z.string().max(200).optional().describe("What a player would call it."),
  weight: weight.default(1).describe("How often this entry is picked, compared with the others."),
  in: z.record(name, weight).default({}).describe("Its weight in certain kinds of room, such as { office: 4 }."),
  biomes: z
    .record(name, weight)
    .default({})
    .describe("Its weight in the open country of certain biomes, such as { forest: 4 }."),
  tier: z
    .int()
    .min(1)
    .max(100)
    .optional()
    .describe("Its strength or worth. The table's tierBy says where each tier is likeliest."),
  deep: z
    .boolean()
    .default(false)
    .describe("Keeps it for deeper floors. It appears only once a tierOffset reaches its tier."),
  mount: choice(["floor", "wall", "ceiling"]).default("floor").describe("What it stands on or hangs from."),
  at: choice(["anywhere", "wall"])
    .default("anywhere")
    .describe("Set this to wall to put it against a wall, if there is space."),
  solid: z.boolean().default(false).describe("Whether it blocks the way. It never cuts anything off."),
  contents: z
    .array(z.string())
    .max(100)
    .optional()
    .describe("Makes it a container with these items. If the list is empty, the loot stage fills it."),
  light: z.number().min(0).max(64).default(0).describe("How many cells its light reaches."),
  fallbacks: z.array(name).max(16).default([]).describe("What to show if the theme has no tile for it, best first."),
  properties: z.record(z.string(), z.json()).optional().describe("A game's own data, copied to each thing."),
});

export const tableSchema = z.strictObject({
  share: name
    .optional()
    .describe("Which of a room kind's shares multiplies the density. By default it is the one with the table's name."),
  density: z
    .number()
    .min(0)
    .max(100)
    .default(2)
    .describe("How many things there are in 100 cells, before the room kind's multiplier."),
  otherwise: multiplier
    .default(0)
    .describe("Multiplies the density in a room that has no kind, or whose kind gives no multiplier for this table."),
  corridors: multiplier.default(0).describe("Multiplies the density in corridors."),
  outdoors: multiplier.default(0).describe("Multiplies the density in a world's open country."),
  biomes: z.record(name, multiplier).default({}).describe("A further multiplier for the open country of each biome."),
  tierBy: name
    .optional()
    .describe(
      "With distance, higher tiers lie farther from the start. With the name of one of a kind's shares, they lie where that is high, and the top tier is likeliest where it is 3.",
    ),
  hostile: z
    .boolean()
    .default(false)
    .describe("Keeps these things away from the start, and makes them more common with distance."),
  steady: z.boolean().default(false).describe("Rooms of one kind and size get the same number, with no luck in it."),
  prize: z
    .boolean()
    .default(false)
    .describe(
      "Makes these things rewards. They are better where they are harder to reach, and a locked or secret room gets at least one.",
    ),
  entries: z.array(entrySchema).max(256).describe("The variants to pick from. Your list replaces the standard one."),
});

export type TableOptions = z.output<typeof tableSchema>;

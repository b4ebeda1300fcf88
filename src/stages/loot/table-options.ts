import { z } from "zod";
import { name, rangeOf, share, weight } from "../../core/schema.ts";

const MOST_ROLLS = 20;
const MOST_COPIES = 100;

const itemName = z.string().trim().min(1).max(200);
const upTo = (most: number) =>
  rangeOf(1, ({ min, max }, written) => (min < 1 || max > most ? `"${written}" must lie within 1-${most}` : undefined));

const itemSchema = z.strictObject({
  item: itemName.describe("Its name, as it is listed in a container's contents."),
  weight: weight.default(1).describe("How often it is drawn, against the other items."),
  in: z.record(name, weight).default({}).describe("By room kind: the weight that it has there instead."),
  tier: z.int().min(1).max(100).optional().describe("Its worth. Higher tiers lie behind more effort."),
  deep: z.boolean().default(false).describe("It is kept for deeper floors: only a tierOffset brings its tier in."),
  count: upTo(MOST_COPIES).prefault(1).describe("How many one draw gives."),
  unique: z.boolean().default(false).describe("A level holds at most one."),
});

export const lootTableSchema = z.strictObject({
  chance: share.default(1).describe("The share of these containers for which anything is drawn."),
  rolls: upTo(MOST_ROLLS).prefault(1).describe("How many different items are drawn. With tiers, effort raises it."),
  always: z.array(itemName).max(MOST_COPIES).default([]).describe("What every one of them holds, besides its draws."),
  items: z
    .array(
      z.preprocess(
        (item: string | z.input<typeof itemSchema>) => (typeof item === "string" ? { item } : item),
        itemSchema,
      ),
    )
    .max(1000)
    .default([])
    .describe("What is drawn. A recipe's list replaces the shipped one."),
});

export type LootTableOptions = z.output<typeof lootTableSchema>;
export type ItemOptions = z.output<typeof itemSchema>;

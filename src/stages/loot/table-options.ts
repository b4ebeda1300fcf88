import { z } from "zod";
import { name, rangeOf, share, weight } from "../../core/schema.ts";

const MOST_ROLLS = 20;
const MOST_COPIES = 100;

const itemName = z.string().trim().min(1).max(200);
const upTo = (most: number) =>
  rangeOf(1, ({ min, max }, written) => (min < 1 || max > most ? `"${written}" must lie within 1-${most}` : undefined));

const itemSchema = z.strictObject({
  item: itemName.describe("Its name, as it is listed in a container's contents."),
  weight: weight.default(1).describe("How often this item is picked, compared with the others."),
  in: z.record(name, weight).default({}).describe("Its weight in certain kinds of room, such as { office: 4 }."),
  tier: z
    .int()
    .min(1)
    .max(100)
    .optional()
    .describe("The item's worth. Higher tiers are found in places that are harder to reach."),
  deep: z
    .boolean()
    .default(false)
    .describe("Keeps it for deeper floors. It appears only once a tierOffset reaches its tier."),
  count: upTo(MOST_COPIES).prefault(1).describe("How many of this item a container gets when it is picked."),
  unique: z.boolean().default(false).describe("A level holds at most one."),
});

export const lootTableSchema = z.strictObject({
  chance: share.default(1).describe("The share of these containers that get any of the items."),
  rolls: upTo(MOST_ROLLS)
    .prefault(1)
    .describe(
      "How many different items a container gets. With a range, and items that have tiers, those harder to reach get more.",
    ),
  always: z
    .array(itemName)
    .max(MOST_COPIES)
    .default([])
    .describe("Items that every one of these containers holds as well."),
  items: z
    .array(
      z.preprocess(
        (item: string | z.input<typeof itemSchema>) => (typeof item === "string" ? { item } : item),
        itemSchema,
      ),
    )
    .max(1000)
    .default([])
    .describe("The items to pick from. Your list replaces the standard one."),
});

export type LootTableOptions = z.output<typeof lootTableSchema>;
export type ItemOptions = z.output<typeof itemSchema>;

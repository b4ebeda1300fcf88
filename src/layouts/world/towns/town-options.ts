import { z } from "zod";
import { name, rangeOf, weight } from "../../../core/schema.ts";
import { prefabSettings } from "../settle/prefab-options.ts";

export const MOST_IN_TOWN = 200;

const count = z.int().min(0).max(MOST_IN_TOWN);
const counts = rangeOf(1, ({ max }) =>
  max > MOST_IN_TOWN ? `give an upper end, of ${MOST_IN_TOWN} at most` : undefined,
);

const share = z.strictObject({
  weight: weight.optional().describe("How often it is picked, compared with the others here. The default is 100."),
  fewest: count.optional().describe("Every such town has at least this many."),
  most: count.optional().describe("No such town has more."),
});

const pool = z.strictObject({
  count: counts.describe("How many there are. A site that has no room for the lower end is refused."),
  from: z
    .record(name, z.union([weight, share]))
    .describe("The prefabs to pick from, each with a weight, or with weight, fewest and most."),
});

/** Where a town may stand is said as for a prefab, and is asked of its centre. */
export const townSchema = prefabSettings
  .pick({
    enabled: true,
    weight: true,
    edge: true,
    fewest: true,
    most: true,
    fewestPerArea: true,
    mostPerArea: true,
    island: true,
    water: true,
    elevation: true,
    slope: true,
    biomes: true,
    relations: true,
  })
  .extend({
    centre: name.describe("The prefab that its streets grow from, such as a square or a well."),
    buildings: pool.describe("What stands along its streets, from the centre outwards."),
    fields: pool.optional().describe("What lies at its edge, beyond the last buildings."),
    gap: z
      .int()
      .min(0)
      .max(16)
      .default(1)
      .describe("How many cells lie between the town's own structures, in place of their spacing."),
    spacing: z
      .int()
      .min(0)
      .max(1024)
      .optional()
      .describe("How many cells its centre keeps from that of another town. It follows the town's size when left out."),
    names: z
      .array(z.string().trim().min(1))
      .optional()
      .describe("Names to give such towns. Once they are used up, or without any, names are made up."),
  });

export type TownOptions = z.output<typeof townSchema>;
export type PoolOptions = z.output<typeof pool>;

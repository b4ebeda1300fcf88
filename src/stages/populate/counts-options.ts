import { z } from "zod";
import { amount, percent } from "../../core/amount-options.ts";

const byCategory = z
  .array(amount)
  .max(100)
  .describe(
    "How many there are of each category at most, weakest first. Categories 0-1 are tier 1, 2-3 tier 2, and the rest tier 3.",
  );

const groups = z
  .strictObject({
    group: z.int().min(0).max(1000).default(2).describe("How many a room gets, on average."),
    spread: z
      .int()
      .min(0)
      .max(1000)
      .default(1)
      .describe("By how many a group may be larger or smaller than the average."),
    byCategory,
  })
  .optional();

/** The value of `populate.counts`. Its parsed form is the plan of `populateByCounts`. */
export const countsSchema = z
  .strictObject({
    dungeonMonsters: groups.describe("Groups of monsters in dungeon rooms, largest room first."),
    labyrinthMonsters: groups.describe("Groups of monsters in labyrinth rooms, largest room first."),
    dungeonTreasure: groups.describe("Groups of chests in dungeon rooms, largest room first."),
    labyrinthTreasure: groups.describe("Groups of chests in labyrinth rooms, largest room first."),
    floorMonsters: z.strictObject({ byCategory }).optional().describe("Lone monsters on open floor outside rooms."),
    passageMonsters: z
      .strictObject({
        anteroom: percent
          .default(50)
          .describe("The chance that such a monster stands in an anteroom, and not in a tunnel."),
        byCategory,
      })
      .optional()
      .describe("Lone monsters in tunnels and anterooms."),
  })
  .describe("Places up to these numbers of monsters and chests on each floor, whatever the kinds of its rooms.");

export type CountsPlan = z.output<typeof countsSchema>;

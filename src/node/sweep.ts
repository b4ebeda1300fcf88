import type { Recipe } from "../recipe/recipe.ts";
import type { SeedRange } from "../sweep/seeds.ts";
import { subjectOf } from "../sweep/sweep.ts";
import { type SweepReport, Tally } from "../sweep/tally.ts";
import { parseWhere } from "../sweep/where.ts";
import { type PoolOptions, runOnPool } from "./pool.ts";

/** `sweep`, on every core. When it is aborted, it gives the report of the seeds that were done. */
export async function sweepOnPool(
  recipe: Recipe,
  seeds: SeedRange,
  { where, ...pool }: PoolOptions & { where?: string } = {},
): Promise<SweepReport> {
  // Refuse a bad filter before any thread starts.
  if (where !== undefined) parseWhere(where);
  const tally = new Tally(subjectOf(recipe, where));
  await runOnPool({ name: "sweepBatch", recipe, seeds, options: { where } }, (batch) => tally.addReport(batch), pool);
  return tally.report();
}

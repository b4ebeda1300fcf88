import { InputError } from "../core/input-error.ts";
import type { Finding } from "../core/report.ts";
import { SEED_MARK } from "../project/export/seed-path.ts";
import type { Recipe } from "../recipe/recipe.ts";
import type { SeedRange } from "../sweep/seeds.ts";
import { checkBatch } from "./batch-check.ts";
import { type PoolOptions, runOnPool } from "./pool.ts";
import type { BakeOptions } from "./thread-data.ts";

/** Writes a batch of levels on every core, and gives how many it wrote. */
export async function bake(
  recipe: Recipe,
  seeds: SeedRange,
  options: BakeOptions,
  pool: PoolOptions & { onFailure(seed: number, findings: Finding[]): void; onNote(note: string): void },
): Promise<number> {
  const shared = options.out.find((path) => !path.includes(SEED_MARK));
  if (shared !== undefined || options.out.length === 0)
    throw new InputError({ file: shared, message: 'each seed needs a file of its own: --out "levels/{seed}.json"' });
  await checkBatch(recipe, seeds, options, pool.signal);
  let total = 0;
  await runOnPool(
    { name: "bakeBatch", recipe, seeds, options, writes: true },
    ({ baked, failed, notes }) => {
      for (const note of notes) pool.onNote(note);
      total += baked;
      for (const { seed, findings } of failed) pool.onFailure(seed, findings);
    },
    pool,
  );
  return total;
}

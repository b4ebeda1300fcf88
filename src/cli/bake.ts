import { bake } from "../node/bake.ts";
import type { Recipe } from "../recipe/recipe.ts";
import { countOf, parseSeedRange } from "../sweep/seeds.ts";
import type { GenerateFlags } from "./generate-flags.ts";
import type { WatchedFiles } from "./outputs.ts";
import { withProgress } from "./progress.ts";
import { findingLine } from "./report.ts";
import { BROKEN_PROMISE } from "./status.ts";

export async function bakeCommand(recipe: Recipe, written: string, flags: GenerateFlags, files: WatchedFiles) {
  const seeds = parseSeedRange(written);
  const { out = [], force, engine, workers } = flags;
  const options = { out, force, engine, picture: flags, blocks: flags, inputs: files.inputs };
  const baked = await withProgress(countOf(seeds), (pool) =>
    bake(recipe, seeds, options, {
      ...pool,
      workers,
      onNote: (note) => console.error(`note: ${note}`),
      onFailure(seed, findings) {
        for (const finding of findings) console.error(`seed ${seed}: ${findingLine(finding)}`);
        process.exitCode = BROKEN_PROMISE;
      },
    }),
  );
  console.error(`wrote ${baked} of ${countOf(seeds)} levels`);
}

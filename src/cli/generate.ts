import { levelText } from "../formats/text/write.ts";
import { watchedDisk } from "../node/disk.ts";
import { formatOf } from "../project/outputs.ts";
import { generate } from "../recipe/generate.ts";
import { levelOutputs, type OutputFlags, save } from "./outputs.ts";
import { type RecipeFlags, randomSeed, recipeFor } from "./recipe.ts";
import { reportLines } from "./report.ts";
import { BROKEN_PROMISE } from "./status.ts";

export interface GenerateFlags extends RecipeFlags, OutputFlags {
  seed?: string;
  seeds?: string;
  workers?: number;
}

export async function generateCommand(written: string, flags: GenerateFlags): Promise<void> {
  for (const path of flags.out ?? []) formatOf(path);
  const files = watchedDisk();
  const recipe = await recipeFor(written, flags, files);
  if (flags.seeds !== undefined) return (await import("./bake.ts")).bakeCommand(recipe, flags.seeds, flags, files);
  const seed = flags.seed ?? recipe.seed ?? randomSeed();
  console.error(`seed ${seed}`);

  const { ok, level, report } = generate(recipe, { seed });
  for (const line of reportLines(report)) console.error(line);
  if (!ok) process.exitCode = BROKEN_PROMISE;
  if (!level) return;
  if (flags.out) await save(await levelOutputs(level, flags, files), flags, files);
  else process.stdout.write(levelText(level));
}

import { dirname, resolve } from "pathe";
import { InputError } from "../core/input-error.ts";
import type { Level } from "../level/level.ts";
import { disk } from "../node/disk.ts";
import { describeWalkthrough, type Verdict, verify } from "../play/index.ts";
import { readLevelFile } from "../project/load/read-level.ts";
import { pathFrom, presetNamed } from "../project/paths.ts";
import type { Recipe } from "../recipe/recipe.ts";
import { describeStaleness } from "../sweep/staleness.ts";
import { recipeFor, recipeIfItLoads } from "./recipe.ts";
import { findingLine } from "./report.ts";
import { BAD_INPUT, BROKEN_PROMISE } from "./status.ts";

interface VerifyFlags {
  recipe?: string;
}

/** Exports that do not hold enough of a level to prove it. */
const WRITTEN_ONLY = /\.(txt|dot|png|uvtt|dd2vtt|glb|schem|nbt)$/i;

export async function verifyCommand(paths: string[], flags: VerifyFlags): Promise<void> {
  let status = 0;
  for (const path of paths) {
    try {
      const levels = /\.ldtk$/i.test(path)
        ? await (await import("../project/read-back/project-floors.ts")).generatedPathsOf(path, disk)
        : [path];
      for (const each of levels)
        if (!(await verifyFile(each, flags, paths.length * levels.length > 1)))
          status = Math.max(status, BROKEN_PROMISE);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      console.error(error.message);
      status = BAD_INPUT;
    }
  }
  process.exitCode = status;
}

async function verifyFile(path: string, flags: VerifyFlags, headed: boolean): Promise<boolean> {
  const { level, ok, findings, walkthrough } = await judge(path);
  if (headed && ok) console.log(`${path}:`);
  for (const line of describeWalkthrough(walkthrough)) console.log(line);
  for (const finding of findings) console.error(`${path}: ${findingLine(finding)}`);
  const stale = await stalenessOf(level, path, flags);
  if (stale) console.error(`${path}: note: ${stale}`);
  console.error(`${path}: ${ok ? "playable" : verdictOf(findings)}`);
  return ok;
}

/** Past the limit of the proof, a level with no other fault is not known to be bad. */
const verdictOf = (findings: Verdict["findings"]) =>
  findings.every(({ severity, rule }) => severity !== "error" || rule === "not-proved") ? "not proved" : "not playable";

async function judge(file: string): Promise<Verdict & { level: Level }> {
  if (/\.ya?ml$/i.test(file) || presetNamed(file))
    throw new InputError({ file, message: "this is a recipe, not a level; `check` and `generate` take it" });
  if (WRITTEN_ONLY.test(file))
    throw new InputError({
      file,
      message: "this format cannot be verified; write the level as .json too, and give that",
    });
  const level = await readLevelFile(file, disk);
  if (level?.floors.length === 0)
    return { level, ...(await (await import("../project/read-back/verify-blocks.ts")).verifyBlocks(level, disk)) };
  if (level) return { level, ...verify(level) };
  const verdict = await (await import("../project/read-back/verify-exported.ts")).verifyExported(file, disk);
  if (verdict) return verdict;
  const message = "this is neither a level file nor a Tiled or LDtk map that undercroft exported";
  const hint = "; a level of your own project needs the .undercroft folder that has the project's name";
  throw new InputError({ file, message: /\.ldtk$/i.test(file) ? message + hint : message });
}

async function stalenessOf({ source }: Level, path: string, flags: VerifyFlags): Promise<string | undefined> {
  if (flags.recipe) return describeStaleness(source, await recipeFor(flags.recipe, source, disk));
  if (!source.recipe) return undefined;
  const recipe = await recipeNear(path, source);
  const unknown = `Its recipe, ${source.recipe}, could not be loaded to compare with; --recipe names it.`;
  return describeStaleness(source, recipe) ?? (recipe ? undefined : unknown);
}

/** A recipe is named from the folder that `generate` ran in: this one or, most often, one that holds the level. */
async function recipeNear(path: string, source: Level["source"]): Promise<Recipe | undefined> {
  let recipe = await recipeIfItLoads(source.recipe, source, disk);
  for (let inside = resolve(path); !recipe && inside !== dirname(inside); inside = dirname(inside))
    recipe = await recipeIfItLoads(pathFrom(inside, source.recipe), source, disk);
  return recipe;
}

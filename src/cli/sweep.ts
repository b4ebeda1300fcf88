import { bytesOf, textOf } from "../core/files.ts";
import { seal } from "../core/seal.ts";
import { watchedDisk } from "../node/disk.ts";
import { objectionTo } from "../node/save.ts";
import { sweepOnPool } from "../node/sweep.ts";
import type { Recipe } from "../recipe/recipe.ts";
import { countOf, parseSeedRange } from "../sweep/seeds.ts";
import { mergeSweeps, type SweepReport } from "../sweep/tally.ts";
import { sweepText } from "../sweep/text.ts";
import { save, type WatchedFiles } from "./outputs.ts";
import { withProgress } from "./progress.ts";
import { type RecipeFlags, recipeFor, recipeIfItLoads } from "./recipe.ts";
import { BROKEN_PROMISE } from "./status.ts";

interface ReportFlags {
  json?: boolean;
  html?: string;
  force?: boolean;
}

interface SweepFlags extends RecipeFlags, ReportFlags {
  seeds: string;
  where?: string;
  workers?: number;
}

export async function sweepCommand(written: string, flags: SweepFlags): Promise<void> {
  const seeds = parseSeedRange(flags.seeds);
  const files = watchedDisk();
  const recipe = await recipeFor(written, flags, files);
  const { where, workers, html, force } = flags;
  const objection = html !== undefined && (await objectionTo(html, { force, inputs: files.inputs }));
  if (objection) throw objection;
  const report = await withProgress(countOf(seeds), (pool) => sweepOnPool(recipe, seeds, { ...pool, where, workers }));
  await present(report, recipe, flags, files);
}

export async function mergeCommand(paths: string[], flags: ReportFlags): Promise<void> {
  const { readSweepReport } = await import("../sweep/read-report.ts");
  const { parseJson } = await import("../core/json.ts");
  const files = watchedDisk();
  const read = async (path: string) => readSweepReport(parseJson(textOf(await files.read(path), path), path), path);
  const report = mergeSweeps((await Promise.all(paths.map(read))) as [SweepReport]);
  await present(report, flags.html ? await sweptRecipe(report, files) : undefined, flags, files);
}

/** The gallery is generated again from its seeds, so it needs the very recipe that was swept. */
async function sweptRecipe(report: SweepReport, files: WatchedFiles): Promise<Recipe | undefined> {
  const recipe = await recipeIfItLoads(report.recipe, report, files);
  if (recipe && recipe.hash === report.recipeHash) return recipe;
  console.error(`note: the page has no gallery, since ${report.recipe} is missing or has changed`);
  return undefined;
}

async function present(report: SweepReport, recipe: Recipe | undefined, flags: ReportFlags, files: WatchedFiles) {
  process.stdout.write(flags.json ? `${JSON.stringify(report)}\n` : sweepText(report));
  if (report.failures > 0) process.exitCode ??= BROKEN_PROMISE;
  if (flags.html === undefined) return;
  const { sweepHtml } = await import("../sweep/html.ts");
  const { galleryOf } = await import("../project/export/gallery.ts");
  const gallery = recipe ? await galleryOf(report, recipe, files) : [];
  await save([{ path: flags.html, bytes: seal(bytesOf(sweepHtml(report, gallery))) }], flags, files);
}

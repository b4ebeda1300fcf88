import { emptyReport } from "../core/report.ts";
import { createLevel } from "../level/level.ts";
import type { Workings } from "../play/prove.ts";
import { GENERATOR_VERSION, type Result, runPasses } from "../recipe/generate.ts";
import type { Recipe, RecipeData } from "../recipe/recipe.ts";
import { MEASURES, measure } from "./measure.ts";
import type { SeedRange } from "./seeds.ts";
import { type Subject, type SweepReport, Tally } from "./tally.ts";
import { parseWhere } from "./where.ts";

const FINDINGS_TO_A_FAILURE = 5;

export function subjectOf({ name, set = [], hash }: RecipeData, where?: string): Subject {
  return { recipe: name, set, recipeHash: hash, generator: GENERATOR_VERSION, where: where ?? null };
}

/** Generates each seed of a range on this thread, and sums them up. */
export function sweep(recipe: Recipe, seeds: SeedRange, { where }: { where?: string } = {}): SweepReport {
  const filter = where === undefined ? undefined : parseWhere(where);
  const tally = new Tally(subjectOf(recipe, where));
  tally.cover([seeds]);
  for (let seed = seeds[0]; seed <= seeds[1]; seed++) {
    const workings = {};
    const start = performance.now();
    const { ok, level, report } = generateOrReport(recipe, seed, workings);
    tally.addMeasure("time", roundTime(performance.now() - start), 1, seed);
    tally.addCounts(report);
    if (!ok) {
      const broken = report.findings.filter(({ severity }) => severity !== "note");
      const failure = { seed, command: commandFor(recipe, seed), findings: broken.slice(0, FINDINGS_TO_A_FAILURE) };
      tally.addFailures([failure], 1, Object.fromEntries(broken.map(({ rule }) => [rule, 1])));
    }
    if (!level) continue;
    const measures = measure(level, workings);
    for (const name of MEASURES) if (measures[name] !== undefined) tally.addMeasure(name, measures[name], 1, seed);
    if (filter?.(measures, report)) tally.addMatches([seed], 1);
  }
  return tally.report();
}

/** A fault of ours in one seed is just what a sweep is there to find, so it must not end the sweep. */
function generateOrReport(recipe: Recipe, seed: number, workings: Workings): Result {
  try {
    return runPasses(recipe, { seed }, workings);
  } catch (error) {
    const report = emptyReport();
    report.findings.push({ severity: "error", rule: "crash", subject: "generator", message: String(error) });
    return { ok: false, partial: createLevel([]), report };
  }
}

/** Two significant digits keep the number of bins small. */
const roundTime = (ms: number) => Number(ms.toPrecision(2));

/** Quoted for a POSIX shell, where a word needs it. */
const quoted = (word: string) => (/^[\w./:=@+,-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`);

function commandFor({ name, set = [] }: RecipeData, seed: number): string {
  const recipe = name.startsWith("-") ? `./${name}` : name;
  const words = ["undercroft", "generate", recipe, "--seed", String(seed), ...set.flatMap((each) => ["--set", each])];
  return words.map(quoted).join(" ");
}

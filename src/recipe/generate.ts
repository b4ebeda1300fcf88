import { streamFor } from "../core/random.ts";
import { emptyReport, type Finding, hasError, type Report } from "../core/report.ts";
import type { Trace } from "../core/trace.ts";
import { type ArtGroup, createLevel, type Level } from "../level/level.ts";
import { Draft } from "../pipeline/draft.ts";
import type { Job } from "../pipeline/pass.ts";
import { proveWith, type Workings } from "../play/prove-with.ts";
import { cutOut, prefixOf } from "./floors/one-floor.ts";
import { checkFloor, floorCountOf, kindIdsOf, type Recipe, type RunnableRoute } from "./recipe.ts";

/** Raised, with a changelog line, whenever a recipe and a seed give another level than they did. */
export const GENERATOR_VERSION = 2;

export interface Progress {
  pass: string;
  done: number;
}

export interface GenerateOptions {
  /** An integer or any text; 42 and "42" are the same seed. Without one: the recipe's own, or else 1. */
  seed?: number | bigint | string;
  /** Makes only this one of the recipe's `floors`, counted from 1. It is the same floor as in the whole level. */
  onlyFloor?: number;
  trace?: Trace;
  /** Called after each pass, with the share of the passes that are done. */
  onProgress?: (progress: Progress) => void;
}

/**
 * `ok` says that every promise in the recipe was kept. Without it there may still be a `level`, which is playable and
 * has a shortfall. After a refusal there is only `partial`: how far it got.
 */
export type Result =
  | { ok: true; level: Level; report: Report; partial?: undefined }
  | { ok: false; level: Level; report: Report; partial?: undefined }
  | { ok: false; level?: undefined; report: Report; partial: Level };

export function generate(recipe: Recipe, options: GenerateOptions = {}): Result {
  return runPasses(recipe, options, {});
}

/** `generate`, for a caller that goes on to walk the level. */
export function runPasses(recipe: Recipe, options: GenerateOptions, workings: Workings): Result {
  const { floors, extras } = recipe;
  const { trace, onProgress, onlyFloor } = options;
  const seed = seedOf(recipe, options.seed);
  if (onlyFloor !== undefined) checkFloor(recipe, onlyFloor);
  const routes = floors && onlyFloor ? [floors[onlyFloor - 1]!] : (floors ?? [recipe]);
  const steps = routes.reduce((sum, { passes }) => sum + passes.length, 1);
  const report: Report = { ...emptyReport(), findings: copiesOf(recipe.doubts) };
  let level = createLevel([]);
  let done = 0;
  const onPass = (pass: string) => onProgress?.({ pass, done: ++done / steps });
  for (const [index, route] of routes.entries()) {
    const [floor, above] = [floors && (onlyFloor ?? index + 1), level.floors.length];
    const made = floor
      ? runRoute(
          route,
          { seed: prefixOf(floor) + seed, floor, trace: trace && extras.traceBelow!(trace, floor, above) },
          onPass,
        )
      : runRoute(route, { seed, trace }, onPass);
    if (floor) {
      extras.addFloorReport!(report, made.report, floor, above);
      extras.stackBelow!(level, made.level, floor);
    } else {
      Object.assign(report, made.report, { findings: report.findings.concat(made.report.findings) });
      level = made.level;
    }
    if (hasError(report)) break;
  }
  if (!floors && onlyFloor && floorCountOf(recipe) > 1 && !hasError(report)) level = cutOut(level, onlyFloor - 1);
  if (!hasError(report)) for (const finding of proveWith(extras, level, workings)) report.findings.push(finding);
  onProgress?.({ pass: "verify", done: 1 });
  const result = resultOf(level, report, recipe, seed);
  if (onlyFloor) level.source.floor = onlyFloor;
  return result;
}

function runRoute(
  { passes, plans }: RunnableRoute,
  job: Pick<Job, "seed" | "trace" | "floor">,
  onPass: (name: string) => void,
): { level: Level; report: Report } {
  const { trace } = job;
  const retries: Retries = { attempt: 1, through: -1, rules: new Set() };
  let [draft, report] = [new Draft(undefined, trace), emptyReport()];
  for (let index = 0, done = 0; index < passes.length; index++) {
    const { name, run, attempts = 1 } = passes[index]!;
    // Passes after the one that refused keep the level's own seed.
    const seed = index <= retries.through ? `${job.seed}\0${retries.attempt}` : job.seed;
    trace?.({ kind: "pass", name });
    run(draft, plans[name] as never, { seed, random: streamFor(seed, "pass", name), report, trace, floor: job.floor });
    if (!hasError(report)) {
      if (index < done) continue;
      done++;
      onPass(name);
    } else if (retries.attempt < attempts) {
      for (const { severity, rule } of report.findings) if (severity === "error") retries.rules.add(rule);
      retries.attempt++;
      retries.through = Math.max(retries.through, index);
      [draft, report, index] = [new Draft(undefined, trace), emptyReport(), -1];
    } else break;
  }
  if (retries.attempt > 1) report.findings.push(noteOf(retries));
  return { level: draft.level, report };
}

interface Retries {
  attempt: number;
  /** The place in the list of the last pass that has refused. */
  through: number;
  rules: Set<string>;
}

function noteOf({ attempt, rules }: Retries): Finding {
  const message = `This is layout ${attempt}: the ones before it failed on ${[...rules].join(" or ")}.`;
  return { severity: "note", rule: "attempts", subject: "layout", message };
}

/** For a report, which shares nothing with the recipe or with another report. */
export const copiesOf = (findings: Finding[]): Finding[] =>
  findings.map((finding) => JSON.parse(JSON.stringify(finding)));

export const seedOf = (recipe: Recipe, seed: GenerateOptions["seed"]): string =>
  String(seed ?? recipe.seed ?? 1).normalize();

/** Signs a finished or refused level, and judges it by its report. */
export function resultOf(level: Level, report: Report, recipe: Recipe, seed: string): Result {
  sign(level, recipe, seed);
  if (hasError(report)) return { ok: false, report, partial: level };
  if (recipe.missingArt) report.workList = recipe.extras.workListOf!(level, recipe.missingArt);
  const ok = report.findings.every(({ severity }) => severity === "note");
  return { ok, level, report };
}

/** Records where a level came from, and what its exports need. These are copies, so the level is the game's to change. */
export function sign(level: Level, recipe: Recipe, seed: string): void {
  level.source = { recipe: recipe.name, recipeHash: recipe.hash, generator: GENERATOR_VERSION, seed };
  if (recipe.set) level.source.set = [...recipe.set];
  const kinds = kindIdsOf(recipe);
  if (kinds.length > 0) level.source.kinds = kinds;
  level.assets = recipe.assets.map((asset) => ({ ...asset }));
  level.standIns = {};
  for (const group of Object.keys(recipe.standIns) as ArtGroup[]) {
    const known = recipe.standIns[group]!;
    const table: typeof known = {};
    for (const name in known) if (known[name]!.length > 0) table[name] = known[name]!.slice();
    level.standIns[group] = table;
  }
  for (const floor of level.floors) floor.legend = floor.legend.map(({ role: _, ...type }) => type);
}

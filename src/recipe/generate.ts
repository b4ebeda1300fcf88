import { emptyReport, hasError, type Report } from "../core/report.ts";
import type { Trace } from "../core/trace.ts";
import type { Level } from "../level/level.ts";
import type { Draft, Job, Stage } from "../pipeline/pass.ts";
import { prove, type Workings } from "../play/prove.ts";
import { workListOf } from "../render/art/work-list.ts";
import { connect } from "../stages/connect/stage.ts";
import { furnish } from "../stages/furnish/stage.ts";
import { placeGoal } from "../stages/goal/stage.ts";
import { assignKinds } from "../stages/kinds/stage.ts";
import { placeLocks } from "../stages/locks/stage.ts";
import { populate } from "../stages/populate/stage.ts";
import type { Recipe } from "./recipe.ts";

/** Raised, with a changelog line, whenever a recipe and a seed give another level than they did. */
export const GENERATOR_VERSION = 2;

const PASSES = ["layout", "kinds", "goal", "locks", "furnish", "populate", "verify"] as const;

export interface Progress {
  pass: string;
  done: number;
}

export interface GenerateOptions {
  /** An integer or any text; 42 and "42" are the same seed. Without one: the recipe's own, or else 1. */
  seed?: number | bigint | string;
  trace?: Trace;
  /** Called after each pass, with the share of the passes that are done. */
  onProgress?: (progress: Progress) => void;
}

export interface Result {
  /** Every promise in the recipe was kept. */
  ok: boolean;
  /** Present whenever it is playable, even with a shortfall. */
  level?: Level;
  report: Report;
  /** After a refusal: how far it got. */
  partial?: Level;
}

export function generate(recipe: Recipe, options: GenerateOptions = {}): Result {
  return runPasses(recipe, options, {});
}

/** `generate`, for a caller that goes on to walk the level. */
export function runPasses(recipe: Recipe, options: GenerateOptions, workings: Workings): Result {
  const { plans } = recipe;
  const { trace, onProgress } = options;
  const seed = seedOf(recipe, options.seed);
  const { draft, report } = makeSpace(recipe, seed, trace);
  const { level } = draft;
  const job: Job = { seed, report, trace };
  const finished = (pass: (typeof PASSES)[number]) =>
    onProgress?.({ pass, done: (PASSES.indexOf(pass) + 1) / PASSES.length });
  const run = <Plan>(name: (typeof PASSES)[number], stage: Stage<Plan>, plan: Plan | undefined) => {
    if (plan === undefined || hasError(report)) return;
    trace?.({ kind: "pass", name });
    stage(draft, plan, job);
    finished(name);
  };

  finished("layout");
  run("kinds", assignKinds, plans.kinds);
  run("goal", placeGoal, plans.goal);
  run("locks", placeLocks, plans.locks);
  run("furnish", furnish, plans.furnish);
  run("populate", populate, plans.populate);
  if (!hasError(report)) for (const finding of prove(level, workings)) report.findings.push(finding);
  finished("verify");
  return resultOf(level, report, recipe, seed);
}

export const seedOf = (recipe: Recipe, seed: GenerateOptions["seed"]): string =>
  String(seed ?? recipe.seed ?? 1).normalize();

/** Signs a finished or refused level, and judges it by its report. */
export function resultOf(level: Level, report: Report, recipe: Recipe, seed: string): Result {
  sign(level, recipe, seed);
  if (hasError(report)) return { ok: false, report, partial: level };
  if (recipe.missingArt) report.workList = workListOf(level, recipe.missingArt);
  return { ok: report.findings.every(({ severity }) => severity === "note"), level, report };
}

/** The layout and `connect`: the only passes that may start again, since no later one has drawn a number yet. */
function makeSpace(recipe: Recipe, seed: string, trace: Trace | undefined): { draft: Draft; report: Report } {
  const plan = recipe.plans.connect;
  const rejectedFor = new Set<string>();
  for (let attempt = 1; ; attempt++) {
    const report = emptyReport();
    report.findings.push(...recipe.doubts);
    const job = { seed: attempt === 1 ? seed : `${seed}\0${attempt}`, report, trace };
    trace?.({ kind: "pass", name: "layout" });
    const draft = recipe.layOut(recipe.plans.layout as never, job);
    if (!plan || hasError(report)) return { draft, report };

    trace?.({ kind: "pass", name: "connect" });
    connect(draft, plan, job);
    if (!hasError(report) || attempt >= plan.attempts) {
      const message = `This is layout ${attempt}: the ones before it failed on ${[...rejectedFor].join(" or ")}.`;
      if (attempt > 1) report.findings.push({ severity: "note", rule: "attempts", subject: "layout", message });
      return { draft, report };
    }
    for (const { severity, rule } of report.findings) if (severity === "error") rejectedFor.add(rule);
  }
}

/** Records where a level came from, and what its exports need. */
export function sign(level: Level, recipe: Recipe, seed: string): void {
  level.source = { recipe: recipe.name, recipeHash: recipe.hash, generator: GENERATOR_VERSION, seed };
  if (recipe.set) level.source.set = recipe.set;
  if (recipe.plans.kinds) level.source.kinds = recipe.plans.kinds.kinds.map(({ id }) => id);
  level.assets = recipe.assets;
  level.standIns = recipe.standIns;
}

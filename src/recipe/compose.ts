import { standard } from "../content/generated/standard.ts";
import { planKinds } from "../content/kind-options.ts";
import type { KindPlan } from "../content/kinds.ts";
import type { Planning, SharedSettings } from "../content/planning.ts";
import type { Theme } from "../content/theme.ts";
import { digest } from "../core/hash.ts";
import { InputError, type Problem } from "../core/input-error.ts";
import { entryOf, type Finding } from "../core/report.ts";
import { planAssemble } from "../layouts/assemble/options.ts";
import type { AssemblePlan } from "../layouts/assemble/plan.ts";
import { planDig } from "../layouts/dig/options.ts";
import { planFloorplan } from "../layouts/floorplan/options.ts";
import { planWorld } from "../layouts/world/options.ts";
import type { Asset, StandIns } from "../level/level.ts";
import { findMissingArt, strayNames } from "../render/art/missing-art.ts";
import { planConnect } from "../stages/connect/options.ts";
import { planFurnish } from "../stages/furnish/options.ts";
import { planGoal } from "../stages/goal/options.ts";
import { planLocks } from "../stages/locks/options.ts";
import { planPopulate } from "../stages/populate/options.ts";
import { withLayout } from "./layouts.ts";
import type { Plans, Recipe } from "./recipe.ts";
import { type RecipeOptions, recipeSchema, SHAPE_BY_LAYOUT } from "./schema.ts";
import { mergeLayers, positionAmong, type SettingsLayer } from "./settings.ts";
import { validate } from "./validate.ts";

/** What the files that a recipe names turned out to hold. */
export interface Attachments
  extends Pick<Planning, "mapsOf" | "blockRoomsOf" | "datapackOf" | "assetOf" | "recipeNamed"> {
  assets: Asset[];
  theme?: Theme;
}

const PLANNERS = { dig: planDig, floorplan: planFloorplan, assemble: planAssemble, world: planWorld };
const STANDARD_CONTENT: SettingsLayer = { settings: standard, positionOf: () => undefined };
const MOST_PROBLEMS_SHOWN = 50;

/** Merges the layers over the standard content, and checks the form of every setting. */
export function parseLayers(layers: SettingsLayer[]): RecipeOptions {
  const parsed = validate(recipeSchema, mergeLayers([STANDARD_CONTENT, ...layers]));
  if ("problems" in parsed) throw located(parsed.problems, layers);
  return parsed.value;
}

export function composeRecipe(
  name: string,
  options: RecipeOptions,
  layers: SettingsLayer[],
  files: Attachments,
): Recipe {
  const problems: Problem[] = [];
  const doubts: Finding[] = [];
  const standIns: StandIns = {};
  const planning: Planning = {
    ...files,
    refuse: (setting, message) => problems.push({ setting, message }),
    doubt: (setting, rule, message) =>
      doubts.push({ severity: "note", rule, subject: String(setting[1] ?? setting[0] ?? name), message, setting }),
    wantArt(group, wanted, others = []) {
      standIns[group] ??= {};
      const known = entryOf(standIns[group], wanted, () => []);
      known.push(...others.filter((other) => !known.includes(other)));
    },
    parse(schema, value, file) {
      const parsed = validate(schema, value);
      if ("value" in parsed) return parsed.value;
      problems.push(...parsed.problems.map((problem) => ({ ...problem, file })));
      return undefined;
    },
  };
  doubtOtherLayouts(options, layers, planning);
  const plans = planPasses(options, planning);
  if (problems.length) throw located(problems, layers);
  doubtStagesWithoutCells(options, plans, planning);

  for (const message of strayNames(standIns, files.theme)) planning.doubt(["theme"], "unused", message);
  const { layout, description } = options;
  const seed = options.seed === undefined ? undefined : String(options.seed);
  const missingArt = findMissingArt(standIns, files.theme);
  const hash = digest(JSON.stringify([layout, plans], digestArrays));
  return withLayout({
    name,
    description,
    hash,
    layout,
    seed,
    plans,
    assets: files.assets,
    standIns,
    missingArt,
    doubts,
  });
}

function planPasses(options: RecipeOptions, planning: Planning): Plans {
  let kinds: { plan: KindPlan | undefined } | undefined;
  const shared: SharedSettings = {
    needsConnecting: options.layout === "dig",
    size: options.size,
    notes: [],
    kinds() {
      kinds ??= { plan: planKinds(options, shared.notes, planning) };
      return kinds.plan;
    },
    goalTemplate: (options.goal as { template?: string } | undefined)?.template,
  };
  return {
    layout: PLANNERS[options.layout](options, shared, planning),
    connect: planConnect(options, shared, planning),
    kinds: shared.kinds(),
    goal: planGoal(options, shared, planning),
    locks: planLocks(options, shared, planning),
    furnish: planFurnish(options, shared, planning),
    populate: planPopulate(options, shared, planning),
  };
}

function doubtOtherLayouts({ layout }: RecipeOptions, layers: SettingsLayer[], planning: Planning): void {
  const written = mergeLayers(layers);
  for (const [other, shape] of Object.entries(SHAPE_BY_LAYOUT)) {
    for (const key of Object.keys(shape)) {
      if (other === layout || written[key] === undefined) continue;
      planning.doubt(
        [key],
        "unused",
        `"${key}" has no effect: it belongs to the ${other} layout, and this is ${layout}.`,
      );
    }
  }
}

/** Rooms of Minecraft blocks give pieces and no floors, so these stages find nothing to work on. */
function doubtStagesWithoutCells({ layout }: RecipeOptions, plans: Plans, planning: Planning): void {
  if (layout !== "assemble" || (plans.layout as AssemblePlan).looks) return;
  const doubt = (key: string, effect: string) =>
    planning.doubt([key], "unused", `"${key}" ${effect}: rooms of blocks have no cells to put anything on.`);
  if (plans.goal?.match?.field === "template") doubt("goal", "makes its room required, and marks no place in it");
  else if (plans.goal && !plans.goal.implied) doubt("goal", "has no effect");
  for (const key of ["furnish", "populate"] as const) if (plans[key]) doubt(key, "has no effect");
}

function digestArrays(_key: string, value: unknown): unknown {
  return ArrayBuffer.isView(value) ? digest(new Uint8Array(value.buffer, value.byteOffset, value.byteLength)) : value;
}

function located(problems: Problem[], layers: SettingsLayer[]): InputError {
  const shown = problems
    .slice(0, MOST_PROBLEMS_SHOWN)
    .map((problem) => (problem.file ? problem : { ...positionAmong(layers, problem.setting ?? []), ...problem }));
  if (problems.length > shown.length) shown.push({ message: `and ${problems.length - shown.length} more` });
  return new InputError(...shown);
}

import { planKinds } from "../content/kind-options.ts";
import type { KindPlan } from "../content/kinds.ts";
import type { AnyLayout, AnyPass } from "../content/pass.ts";
import type { Planning, SharedSettings } from "../content/planning.ts";
import type { Theme } from "../content/theme.ts";
import { digest } from "../core/hash.ts";
import { InputError, type Problem } from "../core/input-error.ts";
import { entryOf, type Finding, type RecipePath } from "../core/report.ts";
import type { Asset, StandIns } from "../level/level.ts";
import { findMissingArt, strayNames } from "../render/art/missing-art.ts";
import { notesOfVaults } from "../stages/vaults/options.ts";
import * as extras from "./extras.ts";
import { validateOverContent } from "./over-content.ts";
import { type OwnCode, orderWith } from "./own-code.ts";
import { LAYOUTS, STAGES } from "./passes.ts";
import type { Plans, Recipe } from "./recipe.ts";
import { type RecipeOptions, schemaWith } from "./schema.ts";
import { mergeLayers, positionAmong, type SettingsLayer } from "./settings.ts";
import { doubtAmongBlocks, doubtOtherLayouts } from "./unused-settings.ts";
import { validate } from "./validate.ts";

/** What the files that a recipe names turned out to hold. */
export interface Attachments
  extends Pick<Planning, "mapsOf" | "textOf" | "blockRoomsOf" | "datapackOf" | "assetOf" | "recipeNamed"> {
  assets: Asset[];
  theme?: Theme;
  /** What was left out of the files, each with the setting that names its file. */
  notes?: { setting: RecipePath; message: string }[];
}

/** Which floor of a stack is being planned, counted from 1. */
interface FloorPlace {
  number: number;
  total: number;
}

export const MOST_PROBLEMS_SHOWN = 50;

/** The options that the layers come to over their content. Each problem is thrown with its place. */
export function parseLayers(layers: SettingsLayer[], own: OwnCode): RecipeOptions {
  const parsed = validateOverContent(schemaWith(own), layers);
  if ("problems" in parsed) throw located(parsed.problems, layers);
  return parsed.value;
}

export function composeRecipe(
  name: string,
  options: RecipeOptions,
  layers: SettingsLayer[],
  files: Attachments,
  own: OwnCode,
  place?: FloorPlace,
): Recipe {
  const problems: Problem[] = [];
  const doubts: Finding[] = [];
  const standIns: StandIns = {};
  const planning: Planning = {
    ...files,
    refuse(setting, message, position) {
      const inText = position?.line && positionAmong(layers, [...setting, position.line, position.column ?? 1]);
      problems.push(position?.file ? { ...position, message } : { ...(inText || {}), setting, message });
    },
    doubt: (setting, rule, message) =>
      doubts.push({ severity: "note", rule, subject: String(setting[1] ?? setting[0] ?? name), message, setting }),
    judge(finding) {
      const { severity, subject: _, ...problem } = finding;
      if (severity === "error") problems.push(problem);
      else doubts.push(finding);
    },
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
  const written = mergeLayers(layers);
  doubtOtherLayouts(options.layout, own, written, planning);
  const { order, passes, plans, shared } = planPasses(options, own, planning, place);
  doubtAmongBlocks(written, shared, planning);
  if (problems.length) throw located(problems, layers);

  for (const { setting, message } of files.notes ?? []) planning.doubt(setting, "left-out", message);
  for (const message of strayNames(standIns, files.theme)) planning.doubt(["theme"], "unused", message);
  const { layout, description } = options;
  const seed = options.seed === undefined ? undefined : String(options.seed);
  const missingArt = findMissingArt(standIns, files.theme);
  const hash = digest(JSON.stringify([layout, plans], digestArrays));
  return {
    name,
    description,
    hash,
    layout,
    seed,
    order,
    passes,
    plans,
    assets: files.assets,
    standIns,
    missingArt,
    doubts,
    extras,
  };
}

/** The layout that the options name, among ours and the game's. */
export function layoutOf(options: RecipeOptions, { layouts = [] }: OwnCode): AnyLayout {
  const named = [...LAYOUTS, ...layouts].filter(({ name }) => name === options.layout);
  if (named.length > 1) throw new InputError({ message: `a layout is named "${options.layout}" already` });
  return named[0]!;
}

function planPasses(
  options: RecipeOptions,
  own: OwnCode,
  planning: Planning,
  place: FloorPlace | undefined,
): Pick<Recipe, "order" | "passes" | "plans"> & { shared: SharedSettings } {
  const total = Array.isArray(options.floors) ? options.floors.length : (options.floors ?? 1);
  const layout = layoutOf(options, own);
  let kinds: { plan: KindPlan | undefined } | undefined;
  const shared: SharedSettings = {
    layout: { name: layout.name, offers: layout.offers },
    floors: place
      ? { first: place.number, last: place.number, total: place.total, stacked: true }
      : { first: 1, last: total, total, stacked: false },
    hasOwnPasses: Boolean(own.passes?.length || own.layouts?.includes(layout)),
    size: options.size,
    namedKinds: [],
    notes: notesOfVaults(options),
    kinds() {
      kinds ??= { plan: planKinds(options, shared, planning) };
      return kinds.plan;
    },
    goalTemplate: (options.goal as { template?: string } | undefined)?.template,
  };
  const { layouts = [], passes: added = [] } = own;
  const order = orderWith(["layout", ...STAGES.map(({ name }) => name)], added);
  const plans: Plans = { layout: undefined };
  const passes: Recipe["passes"] = [];
  // The layout is planned first, whatever runs before it, since it settles the size and the notes on rooms.
  for (const pass of [layout, ...STAGES, ...added] as AnyPass[]) {
    const name = pass === layout ? "layout" : pass.name;
    const plan = pass.plan ? pass.plan(options, shared, planning) : null;
    if (plan === undefined) continue;
    plans[name] = plan;
    const attempts = typeof pass.attempts === "function" ? pass.attempts(plan) : pass.attempts;
    const isOwn = [...layouts, ...added].some((each) => each === pass);
    const style = pass.styleOf?.(plan, shared);
    const code = style ? { run: style.run, style: style.name } : { run: pass.run };
    const reach = typeof pass.reach === "function" ? pass.reach(plan) : pass.reach;
    const inParts = layout.offers.outdoors && reach !== undefined && { reach };
    passes.push({ name, ...code, ...(attempts && { attempts }), ...inParts, ...(isOwn && { own: true }) });
  }
  return { order, plans, shared, passes: passes.sort((a, b) => order.indexOf(a.name) - order.indexOf(b.name)) };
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

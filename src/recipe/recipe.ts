import { InputError } from "../core/input-error.ts";
import type { Finding } from "../core/report.ts";
import type { Asset, StandIns } from "../level/level.ts";
import type { Run } from "../pipeline/pass.ts";
import type { MissingArt } from "../render/art/work-list.ts";
import type * as extras from "./extras.ts";
import type { STAGES } from "./passes.ts";

type StagePlans = { [Stage in (typeof STAGES)[number] as Stage["name"]]?: Parameters<Stage["run"]>[1] };

/** Everything that decides a level, besides its seed, by the name of the pass that reads it. */
export type Plans = StagePlans & { layout: unknown; [pass: string]: unknown };

/** A pass that a recipe runs. The layout's is named `layout`. */
export interface Turn {
  name: string;
  attempts?: number;
  /** In a world: how far round a place it looks, or why it needs the whole map. */
  reach?: number | string;
  /** The style of the pass, if that has code of its own. */
  style?: string;
  /** It is a game's own code, which no other thread has. */
  own?: boolean;
}

/** The passes that make one draft: all of a level, or one floor of a stack. */
export interface Route {
  layout: string;
  /** Those that run. */
  passes: Turn[];
  plans: Plans;
}

export interface RunnableRoute extends Route {
  passes: (Turn & { run: Run<never> })[];
}

/** The part of a recipe that crosses to a worker. */
export interface RecipeData extends Route {
  /** A preset's name, or the path that it was loaded from. */
  name: string;
  /** The overrides that it was loaded with. */
  set?: string[];
  description: string;
  /** Of the plans: comments, key order and unused content do not change it. */
  hash: string;
  /** The seed to use when none is given. */
  seed?: string;
  /** The name of every pass in running order, with the stages that this recipe leaves out. */
  order: string[];
  /** Where floors are made apart and stacked, these run in turn, and the recipe has no passes of its own. */
  floors?: Route[];
  assets: Asset[];
  standIns: StandIns;
  missingArt?: MissingArt;
  /** What `check` has to say. Every report starts with these. */
  doubts: Finding[];
}

/** Checked and ready to run. It carries the code of its own passes, so that a bundler can drop all the others. */
export interface Recipe extends RecipeData {
  passes: RunnableRoute["passes"];
  floors?: RunnableRoute[];
  extras: Partial<typeof extras>;
}

type WithTurns<Each> = Omit<RecipeData, "passes" | "floors"> & {
  passes: Each[];
  floors?: (Omit<Route, "passes"> & { passes: Each[] })[];
};

/** A copy in which the passes of the recipe, and of each of its floors, are changed. */
export function mapPasses<From extends Turn, To extends Turn>(
  recipe: WithTurns<From>,
  change: (passes: From[], layout: string) => To[],
): WithTurns<To> {
  const { floors, passes, ...rest } = recipe;
  if (!floors) return { ...rest, passes: change(passes, recipe.layout) };
  return { ...rest, passes: [], floors: floors.map((each) => ({ ...each, passes: change(each.passes, each.layout) })) };
}

/** The ids of the room kinds that its levels can hold. */
export function kindIdsOf(recipe: RecipeData): string[] {
  const idsOf = ({ plans }: Route) => plans.kinds?.kinds.map(({ id }) => id) ?? [];
  return recipe.floors ? [...new Set(recipe.floors.flatMap(idsOf))] : idsOf(recipe);
}

/** How many floors the recipe's `floors` asks for. */
export const floorCountOf = ({ floors, plans }: RecipeData): number => floors?.length ?? plans.kinds?.mixes.length ?? 1;

export function checkFloor(recipe: RecipeData, floor: number): void {
  const count = floorCountOf(recipe);
  if (Number.isInteger(floor) && floor >= 1 && floor <= count) return;
  const floors = count > 1 ? `floors 1 to ${count}` : "only floor 1";
  throw new InputError({ file: recipe.name, message: `there is no floor ${floor}: this recipe has ${floors}` });
}

import type { Finding } from "../core/report.ts";
import type { Asset, StandIns } from "../level/level.ts";
import type { Run } from "../pipeline/pass.ts";
import type { MissingArt } from "../render/art/work-list.ts";
import type { STAGES } from "./passes.ts";

type StagePlans = { [Stage in (typeof STAGES)[number] as Stage["name"]]?: Parameters<Stage["run"]>[1] };

/** Everything that decides a level, besides its seed, by the name of the pass that reads it. */
export type Plans = StagePlans & { layout: unknown; [pass: string]: unknown };

/** A pass that a recipe runs. The layout's is named `layout`. */
export interface Turn {
  name: string;
  attempts?: number;
  /** The style of the layout, if that has code of its own. */
  style?: string;
  /** It is a game's own code, which no other thread has. */
  own?: boolean;
}

/** The part of a recipe that crosses to a worker. */
export interface RecipeData {
  /** A preset's name, or the path that it was loaded from. */
  name: string;
  /** The overrides that it was loaded with. */
  set?: string[];
  description: string;
  /** Of the plans: comments, key order and unused content do not change it. */
  hash: string;
  layout: string;
  /** The seed to use when none is given. */
  seed?: string;
  /** The name of every pass in running order, with the stages that this recipe leaves out. */
  order: string[];
  /** Those that run. */
  passes: Turn[];
  plans: Plans;
  assets: Asset[];
  standIns: StandIns;
  missingArt?: MissingArt;
  /** What `check` has to say. Every report starts with these. */
  doubts: Finding[];
}

/** Checked and ready to run. It carries the code of its own passes, so that a bundler can drop all the others. */
export interface Recipe extends RecipeData {
  passes: (Turn & { run: Run<never> })[];
}

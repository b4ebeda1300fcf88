import type { KindPlan } from "../content/kinds.ts";
import type { Finding } from "../core/report.ts";
import type { Asset, StandIns } from "../level/level.ts";
import type { Layout } from "../pipeline/pass.ts";
import type { MissingArt } from "../render/art/work-list.ts";
import type { ConnectPlan } from "../stages/connect/plan.ts";
import type { FurnishPlan } from "../stages/furnish/plan.ts";
import type { GoalPlan } from "../stages/goal/plan.ts";
import type { LocksPlan } from "../stages/locks/plan.ts";
import type { PopulatePlan } from "../stages/populate/plan.ts";

export const LAYOUT_NAMES = ["dig", "floorplan", "assemble", "world"] as const;
export type LayoutName = (typeof LAYOUT_NAMES)[number];

/** Everything that decides a level, besides its seed. A stage runs when it has a plan. */
export interface Plans {
  layout: unknown;
  connect?: ConnectPlan;
  kinds?: KindPlan;
  goal?: GoalPlan;
  locks?: LocksPlan;
  furnish?: FurnishPlan;
  populate?: PopulatePlan;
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
  layout: LayoutName;
  /** The seed to use when none is given. */
  seed?: string;
  plans: Plans;
  assets: Asset[];
  standIns: StandIns;
  missingArt?: MissingArt;
  /** What `check` has to say. Every report starts with these. */
  doubts: Finding[];
}

/** Checked and ready to run. It carries its own layout, so that a bundler can drop the other three. */
export interface Recipe extends RecipeData {
  layOut: Layout<never>;
}

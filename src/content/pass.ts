import type { z } from "zod";
import type { Run } from "../pipeline/pass.ts";
import type { Offers, Planning, SharedSettings } from "./planning.ts";

/** One step in the making of a level. Ours and a game's own are the same kind of value. */
export interface Pass<Plan = unknown, Options = never> {
  /** It names the pass in traces and progress, and names its random stream. */
  name: string;
  /** The recipe's top-level settings that it reads, as zod schemas. */
  shape?: z.ZodRawShape;
  /**
   * Turns the checked settings into the plain data that `run` is given, once, when the recipe is loaded. Undefined
   * leaves the pass out. Without a `plan`, the pass always runs.
   */
  plan?(options: Options, shared: SharedSettings, planning: Planning): Plan | undefined;
  /** How often to try: while this pass refuses, it and those before it start again from a derived seed. */
  attempts?: number | ((plan: Plan) => number);
  /**
   * Says that it can run on a region of a world: what it does in a building depends on that building alone, and what it
   * does elsewhere on nothing more than this many cells away. For a plan that needs the whole map, it gives the reason
   * instead. A pass that states no reach is refused on regions.
   */
  reach?: number | ((plan: Plan) => number | string);
  run: Run<Plan>;
  /**
   * Other code to run in place of `run`, for the plans that it suits, so that a bundle carries only what its recipe needs.
   * Ours is the `layout.ts` or `stage.ts` in the pass's subfolder of this name.
   */
  styleOf?(plan: Plan, shared: SharedSettings): { name: string; run: Run<never> } | undefined;
}

/** The pass that makes the space, which a recipe picks by name. */
export interface LayoutPass<Plan = unknown, Options = never> extends Pass<Plan, Options> {
  offers: Offers;
}

/** A pass of any plan and any settings, as a list holds it. */
// biome-ignore lint/suspicious/noExplicitAny: a plan is both given and taken, so no narrower type holds them all.
export type AnyPass = Pass<any, any>;
export type AnyLayout = AnyPass & Pick<LayoutPass, "offers">;

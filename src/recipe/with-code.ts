import type { Run } from "../pipeline/pass.ts";
import * as extras from "./extras.ts";
import * as runs from "./generated/runs.ts";
import { mapPasses, type Recipe, type RecipeData, type Turn } from "./recipe.ts";

/** A recipe as it arrives on another thread, with its passes found again. It loads no validator. */
export function withCode(data: RecipeData): Recipe {
  const runOf = ({ name, style }: Turn, layout: string) =>
    (runs as Record<string, Run<never>>)[style ?? (name === "layout" ? layout : name)]!;
  const runnable = mapPasses(data, (passes, layout) => passes.map((turn) => ({ ...turn, run: runOf(turn, layout) })));
  return { ...runnable, extras };
}

import type { Run } from "../pipeline/pass.ts";
import * as runs from "./generated/runs.ts";
import type { Recipe, RecipeData } from "./recipe.ts";

/** A recipe as it arrives on another thread, with its passes found again. It loads no validator. */
export function withCode(data: RecipeData): Recipe {
  const runOf = (name: string) => (runs as Record<string, Run<never>>)[name === "layout" ? data.layout : name]!;
  return { ...data, passes: data.passes.map((turn) => ({ ...turn, run: runOf(turn.name) })) };
}

import type { Run } from "../pipeline/pass.ts";
import * as runs from "./generated/runs.ts";
import type { Recipe, RecipeData, Turn } from "./recipe.ts";

/** A recipe as it arrives on another thread, with its passes found again. It loads no validator. */
export function withCode(data: RecipeData): Recipe {
  const runOf = ({ name, style }: Turn) =>
    (runs as Record<string, Run<never>>)[style ?? (name === "layout" ? data.layout : name)]!;
  return { ...data, passes: data.passes.map((turn) => ({ ...turn, run: runOf(turn) })) };
}

// The settings of `assemble` that have no effect beside a recipe's other settings.
import { DECIDED_BY_GRAPH, type Settings, valueAt } from "undercroft/editor";

const FOR_BRANCHING = ["path", "branches"];

export const hasGraph = (recipe: Settings): boolean => Boolean(recipe.graph ?? recipe.graphs);

/** Why a key of `assemble` has no effect in a recipe, or in one of its floors. Undefined if it has one. */
export function whyIdle(key: string, recipe: Settings): string | undefined {
  if (hasGraph(recipe))
    return DECIDED_BY_GRAPH.some((each) => each === key) ? "This has no effect beside a graph." : undefined;
  if (key === "corridors") return "This has no effect without a graph.";
  const isBranching = String(valueAt(recipe, ["assemble", "style"])).toLowerCase() === "branching";
  return FOR_BRANCHING.includes(key) && !isBranching ? "This has no effect unless the style is branching." : undefined;
}

import type { Source } from "../level/level.ts";
import { GENERATOR_VERSION } from "../recipe/generate.ts";
import { kindIdsOf, type RecipeData } from "../recipe/recipe.ts";

/** Says how a baked level has fallen behind the generator and, if it is given, its recipe. Undefined if it has not. */
export function describeStaleness(source: Source, recipe?: RecipeData): string | undefined {
  const reasons: string[] = [];
  if (source.generator !== GENERATOR_VERSION)
    reasons.push(`it was made by generator ${source.generator}, and this is generator ${GENERATOR_VERSION}`);
  if (recipe && recipe.hash !== source.recipeHash) reasons.push(`the recipe ${recipe.name} has changed since`);
  if (reasons.length === 0) return undefined;
  const lacking = recipe && kindIdsOf(recipe).filter((id) => !source.kinds?.includes(id));
  if (lacking?.length) reasons.push(`it lacks the newer kinds ${lacking.join(", ")}`);
  return `This level is stale: ${reasons.join("; ")}.`;
}

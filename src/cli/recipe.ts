import type { Files } from "../core/files.ts";
import { InputError } from "../core/input-error.ts";
import { compiledPresets } from "../presets/by-name.js";
import { presetNamed } from "../project/paths.ts";
import type { Recipe } from "../recipe/recipe.ts";

export interface RecipeFlags {
  set?: string[];
}

export async function recipeFor(written: string, { set }: RecipeFlags, files: Files): Promise<Recipe> {
  const preset = presetNamed(written);
  // A compiled preset is the same recipe, without the time that it takes to load a parser and a validator.
  if (preset && !set?.length) return compiledPresets[preset]!();
  const { openRecipe } = await import("../project/load/load.ts");
  return (await openRecipe(written, files, { set })).recipe;
}

/** Short enough to read out and type again. */
export const randomSeed = (): string => String(1 + Math.floor(Math.random() * 999_999));

export function recipeIfItLoads(written: string, flags: RecipeFlags, files: Files): Promise<Recipe | undefined> {
  return recipeFor(written, flags, files).catch((error) =>
    error instanceof InputError ? undefined : Promise.reject(error),
  );
}

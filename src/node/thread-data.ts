// What the pool hands to each of its threads.
import type { ExportOptions } from "../project/export/outputs.ts";
import type { RecipeData } from "../recipe/recipe.ts";
import type { SaveOptions } from "./save.ts";

export interface ThreadData<Options> {
  recipe: RecipeData;
  options: Options;
}

export interface BakeOptions extends Omit<ExportOptions, "art">, SaveOptions {
  /** Paths that hold `{seed}`. */
  out: string[];
}

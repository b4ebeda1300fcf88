import type { Recipe } from "../recipe/recipe.ts";

/** Written by scripts/compile-presets.ts, after the compiler has run. */
export declare const compiledPresets: Record<string, () => Promise<Recipe>>;

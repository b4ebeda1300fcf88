import type { Recipe } from "./recipe.ts";

/** A compiled preset whose plans are unpacked when they are first read, so that importing it costs next to nothing. */
export function lazyRecipe(head: Omit<Recipe, Body>, unpack: () => Pick<Recipe, Body>): Recipe {
  let body: Pick<Recipe, Body> | undefined;
  const unpacked = () => (body ??= unpack());
  return {
    ...head,
    get passes() {
      return unpacked().passes;
    },
    get plans() {
      return unpacked().plans;
    },
    get floors() {
      return unpacked().floors;
    },
  };
}

type Body = "passes" | "plans" | "floors";

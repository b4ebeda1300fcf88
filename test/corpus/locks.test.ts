import { test } from "vitest";
import { loadRecipe } from "../../src/node/index.ts";
import { expectLockedLevels } from "../stages/locks/expect-locks.ts";
import { recipeFrom, seeds, shared } from "../support/recipes.ts";

test.each([
  ["floor", { count: 3, order: "open" }],
  ["dug-and-locked", { count: 4, order: "chained" }],
])("%s.yaml has sound locks", async (name, locks) => {
  expectLockedLevels(await loadRecipe(shared(`recipes/${name}.yaml`)), locks, seeds(8));
});

test.each(["open", "chained"])("an assembled level takes %s locks", async (order) => {
  const locks = { count: 3, order };
  const recipe = await recipeFrom(JSON.stringify({ extends: shared("recipes/assemble.yaml"), locks }));
  expectLockedLevels(recipe, locks, seeds(8));
});

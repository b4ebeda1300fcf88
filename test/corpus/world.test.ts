import { expect, test } from "vitest";
import { loadRecipe } from "../../src/node/index.ts";
import { generate } from "../../src/recipe/generate.ts";
import { seeds, shared } from "../support/recipes.ts";

test("the example world keeps its promises, and uses every prefab", async () => {
  const recipe = await loadRecipe(shared("recipes/world.yaml"));
  const used = new Set();
  for (const seed of seeds(20)) {
    const { ok, level } = generate(recipe, { seed });
    expect(ok).toBe(true);
    for (const { prefab } of level.floors[0].structures) used.add(prefab);
  }
  expect([...used].sort()).toEqual(["bridge", "chapel", "cottage", "fishing_hut"]);
}, 30_000);

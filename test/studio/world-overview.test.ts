import { expect, test } from "vitest";
import { defineRecipe, generate } from "../../src/index.ts";
import { worldOverview } from "../../src/recipe/world-overview.ts";

test("a world's overview shows the land that the world has", () => {
  const recipe = defineRecipe({ layout: "world", size: "400x240" });
  const [whole] = generate(recipe, { seed: 3 }).level.floors;
  const [small] = worldOverview(recipe, { seed: 3 }).floors;
  expect([small.width, small.height]).toEqual([100, 60]);
  const realAt = (cell) => whole.cells[Math.floor(cell / 100) * 4 * 400 + (cell % 100) * 4];
  const same = small.cells.filter((type, cell) => type === realAt(cell));
  // Rivers, cliffs and the finest bends of the coast are left out.
  expect(same.length / small.cells.length).toBeGreaterThan(0.9);
  expect(new Set(same).size).toBeGreaterThan(3);
});

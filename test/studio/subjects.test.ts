import { expect, test } from "vitest";
import { generate } from "../../src/index.ts";
import { patchesNamed } from "../../studio/map/subjects.ts";
import { recipeFrom } from "../support/recipes.ts";

test("the map marks as many copies of a vault as were placed, though a door divides each", async () => {
  const cache = { map: "#####\n#...#\n##+##\n#...#\n##+##\n", turn: false };
  const recipe = { layout: "cave", size: "48x36", floors: 2, vaults: { count: 2, from: { cache } } };
  const { level, report } = generate(await recipeFrom(JSON.stringify(recipe)), { seed: 1 });
  const sizes = patchesNamed(level, "cache", () => []).map(({ width, height }) => `${width}x${height}`);
  expect(sizes.length).toBeGreaterThan(2);
  expect(sizes).toEqual(Array(report.frequencies.vaults.cache.placed).fill("3x3"));
});

import { expect, test } from "vitest";
import { generate } from "../../src/index.ts";
import { disk } from "../../src/node/index.ts";
import { loadArt, openRecipe } from "../../src/project/index.ts";
import { STARTER_RECIPE, starterFiles } from "../../src/project/starter.ts";
import { renderFloor } from "../../src/render/index.ts";
import { contentsOf } from "../support/maps.ts";
import { memoryFiles } from "../support/recipes.ts";

test("a copy of the valley needs nothing left behind, and its drawings leave no hole in the ground", async () => {
  const files = memoryFiles(contentsOf(await starterFiles("valley", disk)));
  const { level } = generate((await openRecipe(STARTER_RECIPE, files)).recipe, { seed: 1 });
  expect(level.assets.filter(({ path }) => !path.startsWith("valley/"))).toEqual([]);
  const { pixels } = await renderFloor(level, 0, { art: await loadArt(level, files), scale: 4 });
  expect(pixels.some((value, at) => at % 4 === 3 && value < 255)).toBe(false);
}, 60_000);

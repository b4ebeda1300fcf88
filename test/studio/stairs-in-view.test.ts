import { expect, test } from "vitest";
import { generate } from "../../src/index.ts";
import { buildMesh } from "../../src/mesh/index.ts";
import { stairsAround } from "../../studio/walk/sight.ts";
import { recipeFrom } from "../support/recipes.ts";

test("the stairs up are left out of the view of whoever stands in them, and of nobody else", async () => {
  const recipe = await recipeFrom("layout: cave\nsize: 24x18\nfloors: 2\n");
  const { level } = generate(recipe, { seed: 1 });
  const [{ from, to }] = level.links;
  const [above, below] = [0, 1].map((floor) => buildMesh(level, floor, {}));
  expect(stairsAround(below, to.x + 0.5, to.y + 0.5)?.thing).toMatchObject({ x: to.x, y: to.y });
  expect(stairsAround(below, to.x + 1.5, to.y + 0.5)).toBeUndefined();
  expect(stairsAround(above, from.x + 0.5, from.y + 0.5)).toBeUndefined();
});

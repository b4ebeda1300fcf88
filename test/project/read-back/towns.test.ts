import { expect, test } from "vitest";
import { generate, openWorld } from "../../../src/index.ts";
import { exportLevel } from "../../../src/project/index.ts";
import { readExported } from "../../../src/project/read-back/read-exported.ts";
import { HAMLETS, worldRecipe } from "../../layouts/world/support.ts";
import { contentsOf } from "../../support/maps.ts";
import { memoryFiles } from "../../support/recipes.ts";

const towns = { "old-town": { ...HAMLETS.towns.hamlet, fewest: 1, most: 1, names: ["Åsby"] } };
const recipe = worldRecipe({ ...HAMLETS, size: "80x64", towns });
const whole = generate(recipe).level;
const { x, y } = whole.floors[0].towns[0];
const region = openWorld(recipe).region({ x, y, width: 4, height: 4 }).level;

test.each([
  ["world.tmx", whole],
  ["region.ldtk", region],
])("the towns of %s are read back", async (path, level) => {
  const files = memoryFiles(contentsOf(await exportLevel(level, path)));
  expect((await readExported(path, files)).level.floors[0].towns).toEqual(level.floors[0].towns);
});

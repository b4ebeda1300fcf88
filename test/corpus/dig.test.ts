import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { disk } from "../../src/node/disk.ts";
import { openRecipe } from "../../src/project/load/load.ts";
import { generate } from "../../src/recipe/generate.ts";
import { recipeFrom, seeds, shared } from "../support/recipes.ts";

const DESIGNS = shared("corpus/dungeonmaker/designs");

test("the stock designs give maps like DungeonMaker's", { timeout: 300_000 }, () => {
  const { status, stdout } = spawnSync(process.execPath, [shared("tools/dig-compare.mjs")], { encoding: "utf8" });
  expect(status, stdout).toBe(0);
});

test.each(readdirSync(DESIGNS))("%s, written as YAML, is the same recipe", async (name) => {
  const { recipe, settings } = await openRecipe(`${DESIGNS}/${name}`, disk);
  expect((await recipeFrom(stringify(settings))).hash).toBe(recipe.hash);
});

test("a design takes kinds, furniture and locks", async () => {
  const { recipe } = await openRecipe(shared("recipes/dug-and-locked.yaml"), disk);
  for (const seed of seeds(20)) {
    const { ok, level } = generate(recipe, { seed });
    expect(ok).toBe(true);
    expect(level.floors[0].things.filter(({ type }) => type === "key")).toHaveLength(4);
  }
});

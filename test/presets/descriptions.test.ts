import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { generate } from "../../src/index.ts";
import { loadRecipe } from "../../src/node/index.ts";
import { seeds } from "../support/recipes.ts";
import { PROMISES } from "./promises.ts";

describe.each(Object.keys(PROMISES))("%s", async (name) => {
  const recipe = await loadRecipe(name);
  const description = /^description: (.*)$/m.exec(readFileSync(`presets/${name}.yaml`, "utf8"))[1];
  const levels = seeds(recipe.layout === "world" ? 3 : 10).map((seed) => generate(recipe, { seed }).level);

  test.each(Object.entries(PROMISES[name]))("keeps its word: %s", (words, holds) => {
    expect(description).toContain(words);
    expect(levels.filter((level) => !holds(level.floors[0], level)).map(({ source }) => source.seed)).toEqual([]);
  });
});

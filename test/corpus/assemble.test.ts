import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { generate, toLevelFile } from "../../src/index.ts";
import { loadRecipe } from "../../src/node/index.ts";
import { brokenRules } from "../layouts/assemble/broken-rules.ts";
import { seeds, shared } from "../support/recipes.ts";

test.each(["sprawl", "branching"])("assemble.yaml keeps every rule in the %s style", async (style) => {
  const path = shared("recipes/assemble.yaml");
  const settings = parse(readFileSync(path, "utf8"));
  const recipe = await loadRecipe(path, { set: [`assemble.style=${style}`] });
  expect(recipe.doubts).toEqual([]);
  for (const seed of seeds(200)) {
    const { ok, level, report } = generate(recipe, { seed });
    expect([ok, brokenRules(settings, toLevelFile(level), report)]).toEqual([true, []]);
  }
});

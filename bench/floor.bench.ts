import { existsSync } from "node:fs";
import { defineRecipe, generate, type Recipe } from "undercroft";
import { loadRecipe } from "undercroft/node";
import { bannedNeighbours, FLOOR_PRESETS } from "../test/floorplan/inspect.ts";
import { type Benchmark, diggerMs, time } from "./harness.ts";

const SEEDS = 10_000;
const USERS_FLOOR = "../shared/recipes/floor.yaml";

const msOf = (recipe: Recipe, runs: number) => time((seed) => generate(recipe, { seed }), { runs }).median;

const benchmark: Benchmark = async (record) => {
  const recipes = await Promise.all(
    [...FLOOR_PRESETS, ...[USERS_FLOOR].filter(existsSync)].map((name) => loadRecipe(name)),
  );
  for (const recipe of recipes) {
    const value = msOf(recipe, 500) / diggerMs();
    record({ name: `${recipe.name}: a whole 80x50 floor`, value, unit: "x Digger", atMost: 0.5 });
  }
  const bare = defineRecipe({ extends: "lab-wing", locks: null, furnish: null, populate: null });
  record({ name: "lab-wing: layout, kinds and proof alone", value: msOf(bare, 1000), unit: "ms" });

  const vast = defineRecipe({ extends: "lab-wing", size: "1024x1024", locks: { count: 50 } });
  if (!generate(vast).ok) throw new Error("The 1024x1024 floor failed.");
  const perCell = msOf(vast, 5) / (1024 * 1024) / (msOf(recipes[1]!, 500) / (80 * 50));
  record({ name: "1024x1024 with 50 locks, cost a cell", value: perCell, unit: "x 80x50", atMost: 2 });

  for (const recipe of recipes.slice(0, FLOOR_PRESETS.length)) {
    let failures = 0;
    let banned = 0;
    for (let seed = 1; seed <= SEEDS; seed++) {
      const { ok, level } = generate(recipe, { seed });
      if (!ok) failures++;
      if (level) banned += bannedNeighbours(level.floors[0]!).length;
    }
    record({ name: `${recipe.name}: failures in ${SEEDS} seeds`, value: failures, unit: "", atMost: 0 });
    record({ name: `${recipe.name}: banned neighbours in ${SEEDS} seeds`, value: banned, unit: "", atMost: 0 });
  }
};

export default benchmark;

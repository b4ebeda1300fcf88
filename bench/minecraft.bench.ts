import { existsSync } from "node:fs";
import { generate } from "undercroft";
import { disk, loadRecipe } from "undercroft/node";
import { exportLevel, loadArt } from "undercroft/project";
import { type Benchmark, diggerMs, time, timeAsync } from "./harness.ts";

const RECIPE = "../shared/recipes/datapack.yaml";

export default (async (record) => {
  if (!existsSync(RECIPE)) return;
  const loading = await timeAsync(() => loadRecipe(RECIPE), { runs: 5, warmUp: 1 });
  record({ name: "load a pack of 104 pieces", value: loading.median, unit: "ms" });
  const recipe = await loadRecipe(RECIPE);
  const pieces: number[] = [];
  const { median } = time((seed) => pieces.push(generate(recipe, { seed }).level!.pieces.length), { runs: 3000 });
  record({
    name: "pillager_dungeon: median pieces",
    value: pieces.sort((a, b) => a - b)[pieces.length >> 1]!,
    unit: "",
  });
  record({ name: "pillager_dungeon", value: median, unit: "ms" });
  record({ name: "pillager_dungeon against Digger", value: median / diggerMs(), unit: "x", atMost: 0.25 });

  const art = await loadArt(recipe, disk);
  for (const path of ["a.schem", "a.nbt", "a.png"]) {
    const writing = await timeAsync((seed) => exportLevel(generate(recipe, { seed }).level!, path, { art }), {
      runs: 9,
    });
    record({ name: `write it as ${path.slice(1)}`, value: writing.median, unit: "ms" });
  }
}) satisfies Benchmark;

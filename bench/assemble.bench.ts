import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineRecipe, generate, toLevelFile } from "undercroft";
import { parse } from "yaml";
import { streamFor } from "../dist/core/random.js";
import { emptyReport } from "../dist/core/report.js";
import { compile } from "../dist/layouts/assemble/compile/compile.js";
import layOutAssemble from "../dist/layouts/assemble/layout.js";
import { Draft } from "../dist/pipeline/draft.js";
import { blockBlueprint } from "../test/layouts/assemble/blocks.ts";
import { brokenRules } from "../test/layouts/assemble/broken-rules.ts";
import { randomSettings, recipeIfSound } from "../test/layouts/assemble/random-sets.ts";
import { settingsWith } from "../test/layouts/assemble/rooms.ts";
import { type Benchmark, diggerMs, time } from "./harness.ts";

const EXAMPLE = fileURLToPath(new URL("../../shared/recipes/assemble.yaml", import.meta.url));
const SEEDS = 10_000;

const benchmark: Benchmark = (record) => {
  const digger = diggerMs();
  const example = existsSync(EXAMPLE) ? parse(readFileSync(EXAMPLE, "utf8")) : undefined;
  if (example) {
    const recipe = defineRecipe(example);
    const { median, p99 } = time((seed) => generate(recipe, { seed }), { runs: SEEDS, warmUp: 2000 });
    record({ name: "assemble.yaml, median", value: median, unit: "ms" });
    record({ name: "assemble.yaml, median", value: median / digger, unit: "Digger maps", atMost: 0.5 });
    record({ name: "assemble.yaml, p99", value: p99 / median, unit: "medians", atMost: 10 });
  }

  const { assemble: _, ...rest } = example ?? settingsWith();
  for (const loopsPerRoom of [0, 0.05]) {
    const costPerRoom = (rooms: number, runs: number) => {
      const recipe = defineRecipe({ ...rest, assemble: { rooms, loops: Math.max(3, rooms * loopsPerRoom) } });
      const run = (seed: number) => {
        if (!generate(recipe, { seed }).ok) throw new Error(`${rooms} rooms fell short on seed ${seed}`);
      };
      return time(run, { runs }).median / rooms;
    };
    const name = `10,000 rooms, ${loopsPerRoom ? "a loop to every 20" : "three loops"}, cost per room`;
    record({ name, value: costPerRoom(10_000, 7) / costPerRoom(100, 500), unit: "x 100 rooms", atMost: 3 });
  }

  const medians: number[] = [];
  for (let set = 1001; medians.length < 40; set++) {
    const recipe = recipeIfSound(defineRecipe, randomSettings(set));
    if (recipe) medians.push(time((seed) => generate(recipe, { seed }), { runs: 9 }).median);
  }
  record({
    name: "40 random room sets, median",
    value: medians.sort((a, b) => a - b)[20]! / digger,
    unit: "Digger maps",
  });

  for (const scale of [1, 4]) {
    const plan = { model: compile(blockBlueprint({ scale, depthLimit: 7 })) };
    const lay = (seed: number) => {
      const draft = new Draft();
      layOutAssemble(draft, plan, { seed: String(seed), random: streamFor(""), report: emptyReport() });
      return draft.level.pieces.length;
    };
    const pieces = Array.from({ length: 101 }, (_, seed) => lay(seed)).sort((a, b) => a - b)[50];
    const name = `${pieces} pieces of blocks, up to ${12 * scale} across, layout alone`;
    record({ name, value: time(lay, { runs: 1000 }).median / digger, unit: "Digger maps", atMost: 0.5 });
  }

  if (!example) return;
  const recipe = defineRecipe(example);
  let kept = 0;
  for (let seed = 1; seed <= SEEDS; seed++) {
    const { ok, level, report } = generate(recipe, { seed });
    if (ok && brokenRules(example, toLevelFile(level!), report).length === 0) kept++;
  }
  record({ name: "assemble.yaml, seeds that keep every rule", value: kept, unit: "of 10,000", atLeast: SEEDS });
};

export default benchmark;

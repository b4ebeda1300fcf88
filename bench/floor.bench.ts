import { existsSync } from "node:fs";
import { defineRecipe, generate, type Recipe } from "undercroft";
import { loadRecipe } from "undercroft/node";
import { verify } from "undercroft/play";
import { FLOOR_PRESETS } from "../test/layouts/floorplan/inspect.ts";
import { type Benchmark, diggerMs, time } from "./harness.ts";

const USERS_FLOOR = "../shared/recipes/floor.yaml";

const msOf = (recipe: Recipe, runs: number) => time((seed) => generate(recipe, { seed }), { runs }).median;

/** The mean milliseconds of each pass. */
function msByPass(recipe: Recipe, runs: number): Map<string, number> {
  const means = new Map<string, number>();
  for (let seed = 1; seed <= runs; seed++) {
    let last = performance.now();
    const onProgress = ({ pass }: { pass: string }) => {
      means.set(pass, (means.get(pass) ?? 0) + (performance.now() - last) / runs);
      last = performance.now();
    };
    generate(recipe, { seed, onProgress });
  }
  return means;
}

function verifyMs(recipe: Recipe, levelCount: number, runs: number): number {
  const levels = Array.from({ length: levelCount }, (_, seed) => generate(recipe, { seed }).level!);
  return time((run) => verify(levels[run % levelCount]!), { runs }).median;
}

const benchmark: Benchmark = async (record) => {
  for (const name of [...FLOOR_PRESETS, ...[USERS_FLOOR].filter(existsSync)]) {
    const value = msOf(await loadRecipe(name), 500) / diggerMs();
    record({ name: `${name}: a whole 80x50 floor`, value, unit: "x Digger", atMost: 1 / 3 });
  }
  const small = defineRecipe({ extends: "lab-wing" });
  for (const [pass, value] of msByPass(small, 500)) record({ name: `lab-wing: ${pass}`, value, unit: "ms" });
  record({ name: "lab-wing: verify, with a walkthrough", value: verifyMs(small, 100, 1000), unit: "ms" });

  // Taken first: after a vast floor the engine allocates in a way that slows small ones, which would flatter the ratio.
  const smallMs = msOf(small, 500);
  for (const order of ["open", "chained"] as const) {
    const vast = defineRecipe({ extends: "lab-wing", size: "1024x1024", locks: { count: 50, order } });
    const name = `1024x1024 with 50 ${order} locks`;
    if (!generate(vast).ok) throw new Error(`${name} failed.`);
    const vastMs = msOf(vast, 5);
    record({ name, value: vastMs, unit: "ms" });
    const value = vastMs / (1024 * 1024) / (smallMs / (80 * 50));
    record({ name: `${name}: cost of a cell`, value, unit: "x 80x50", atMost: 2 });
    record({ name: `${name}: verify, with a walkthrough`, value: verifyMs(vast, 1, 3), unit: "ms" });
  }
};

export default benchmark;

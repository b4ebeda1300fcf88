import { generate } from "undercroft";
import { bakeLight, buildMesh, placementsIn } from "undercroft/mesh";
import { loadRecipe } from "undercroft/node";
import { exportLevel } from "undercroft/project";
import { FLOOR_PRESETS } from "../test/layouts/floorplan/inspect.ts";
import { type Benchmark, time, timeAsync } from "./harness.ts";

const LEVELS = 20;
const CAVES = ["mix.cave=200", "mix.burrow=100", "mix.collapse=100"];

const benchmark: Benchmark = async (record) => {
  const cases = [...FLOOR_PRESETS.map((preset) => [preset, preset, []]), ["nearly all caves", "lab-wing", CAVES]];
  for (const [name, preset, set] of cases as [string, string, string[]][]) {
    const recipe = await loadRecipe(preset, { set });
    const levels = Array.from({ length: LEVELS }, (_, seed) => generate(recipe, { seed }).level!);
    const { median } = time((seed) => buildMesh(levels[seed % LEVELS]!), { runs: 60, warmUp: 40 });
    record({ name: `${name}: the mesh of an 80x50 floor`, value: median, unit: "ms", atMost: 20 });
    // The studio draws the shell in one call and each model in one more.
    const calls = levels.map((level) => 1 + new Set(placementsIn(buildMesh(level)).map(({ model }) => model)).size);
    record({ name: `${name}: draw calls with all in view`, value: Math.max(...calls), unit: "", atMost: 199 });
  }
  const level = generate(await loadRecipe("lab-wing"), { seed: 1 }).level!;
  const mesh = buildMesh(level);
  const baking = time(() => bakeLight(mesh, { x: 0, y: 0, width: 80, height: 50 }), { runs: 20, warmUp: 5 });
  record({ name: "lab-wing: baking its light", value: baking.median, unit: "ms" });
  const writing = await timeAsync(() => exportLevel(level, "floor.glb"), { runs: 5, warmUp: 1 });
  record({ name: "lab-wing: writing a .glb", value: writing.median, unit: "ms" });
};

export default benchmark;

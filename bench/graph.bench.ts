// The graph style against Edgar's recorded times, which are scaled by what rot-js Digger takes in this run.
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { defineRecipe, generate, type Recipe } from "undercroft";
import { loadRecipe } from "undercroft/node";
import {
  CORRIDORS,
  FIXED,
  heaped,
  lattice,
  NARROW,
  SHAPED,
  settingsOf,
} from "../test/layouts/assemble/graph/graphs.ts";
import { type Benchmark, diggerMs, type Figure, time } from "./harness.ts";

type Recorder = (figure: Figure) => void;

const CORPUS = fileURLToPath(new URL("../../shared/corpus/graphs/", import.meta.url));

function timeSeeds(recipe: Recipe, runs: number, warmUp = runs) {
  let unsolved = 0;
  const timing = time((seed) => void (generate(recipe, { seed }).ok || unsolved++), { runs, warmUp });
  return { ...timing, unsolved };
}

async function againstEdgar(record: Recorder): Promise<void> {
  const reference = JSON.parse(readFileSync(`${CORPUS}reference.json`, "utf8"));
  const scale = diggerMs() / reference.diggerMs;
  const layouts = Object.entries<{ edgarMs: number }>(reference.layouts);
  let product = 1;
  for (const [name, { edgarMs }] of layouts) {
    // The engine is still compiling during the first 2,500 calls of the smallest graph, which would be its p99.
    const { median, p99, unsolved } = timeSeeds(await loadRecipe(`${CORPUS}layouts/${name}.yaml`), 1000, 3000);
    const value = (edgarMs * scale) / median;
    product *= value;
    record({ name: `${name} (${median.toPrecision(3)} ms)`, value, unit: "x faster", atLeast: 1 });
    record({ name: `${name}, p99`, value: p99 / median, unit: "medians", atMost: 10 });
    record({ name: `${name}, unsolved`, value: unsolved, unit: "seeds", atMost: 0 });
  }
  record({
    name: "against Edgar, geometric mean",
    value: product ** (1 / layouts.length),
    unit: "x faster",
    atLeast: 5,
  });
}

const FAMILIES: Record<string, (seed: number) => object> = {
  "30 rooms and 8 loops, heaped": (seed) => settingsOf(heaped(seed, 30, 8), SHAPED),
  "65 rooms and 20 loops on a lattice": (seed) => settingsOf(lattice(seed, 65, 20), SHAPED),
  "30 rooms with triangles and corridors": (seed) => settingsOf(lattice(seed, 30, 6, 0.3), NARROW, CORRIDORS),
  "25 rooms with fixed connectors and corridors": (seed) => settingsOf(lattice(seed, 25, 4), FIXED, CORRIDORS),
};

const benchmark: Benchmark = async (record) => {
  if (existsSync(CORPUS)) await againstEdgar(record);
  for (const seed of [1, 2, 3]) {
    const { median, unsolved } = timeSeeds(defineRecipe(settingsOf(lattice(seed, 200, 10)) as never), 31, 5);
    record({ name: `200 rooms and ten loops, graph ${seed}`, value: median, unit: "ms", atMost: 100 });
    record({ name: `200 rooms and ten loops, graph ${seed}, unsolved`, value: unsolved, unit: "seeds", atMost: 0 });
  }
  for (const [name, settingsFor] of Object.entries(FAMILIES)) {
    const timings = Array.from({ length: 20 }, (_, seed) =>
      timeSeeds(defineRecipe(settingsFor(101 + seed) as never), 5, 0),
    );
    const medians = timings.map(({ median }) => median).sort((a, b) => a - b);
    record({ name: `20 random graphs of ${name}, median`, value: medians[10]!, unit: "ms" });
    const unsolved = timings.reduce((sum, each) => sum + each.unsolved, 0);
    record({ name: `20 random graphs of ${name}, unsolved`, value: unsolved, unit: "seeds", atMost: 0 });
  }
};
export default benchmark;

import { createNoise2D } from "simplex-noise";
import { defineRecipe, generate, openWorld, type RecipeSettings } from "undercroft";
import { loadRecipe } from "undercroft/node";
import { type Benchmark, time } from "./harness.ts";

const CHUNK = 64;

const prefabs: RecipeSettings["prefabs"] = {
  cottage: {
    weight: 300,
    spacing: 4,
    clearing: 2,
    edge: 8,
    slope: 0.05,
    biomes: { grassland: 3, forest: 1 },
    map: "######\n#....#\n#....#\n##+###",
  },
  chapel: {
    kind: "landmark",
    fewest: 2,
    most: 3,
    relations: [{ near: "cottage", within: 40 }],
    map: "#####\n#...#\n#...#\n#...#\n##+##",
  },
  hut: { fewest: 1, water: "<=6", map: "####\n#..+\n####" },
  bridge: { kind: "bridge", crossing: { axis: "east-west", span: "1-5" }, turn: true, map: "=======\n=======" },
};
const worldOf = (side: number) => defineRecipe({ layout: "world", size: `${side}x${side}`, density: 0.58, prefabs });

/** The yardstick: three bare fields of five octaves. */
function simplexFields(side: number): void {
  for (let field = 0; field < 3; field++) {
    const noise = createNoise2D();
    const values = new Float32Array(side * side);
    for (let y = 0; y < side; y++) {
      for (let x = 0; x < side; x++) {
        let sum = 0;
        for (let octave = 1; octave <= 16; octave *= 2) sum += noise((x * octave) / 256, (y * octave) / 256) / octave;
        values[y * side + x] = sum;
      }
    }
  }
}

const benchmark: Benchmark = async (record) => {
  const whole = worldOf(1024);
  let fewest = Infinity;
  const generateWhole = (seed: number) => {
    fewest = Math.min(fewest, generate(whole, { seed }).level!.floors[0]!.structures.length);
  };
  const simplex = time(() => simplexFields(1024), { runs: 5, warmUp: 1 }).median;
  const ours = time(generateWhole, { runs: 21, warmUp: 4 }).median;
  record({ name: "simplex-noise, three five-octave 1024x1024 fields", value: simplex, unit: "ms" });
  record({ name: "whole 1024x1024 world", value: ours, unit: "ms" });
  record({ name: "  times as fast as simplex-noise", value: simplex / ours, unit: "x", atLeast: 3 });
  record({ name: "  fewest structures in one", value: fewest, unit: "", atLeast: 500 });

  const valley = await loadRecipe("valley", { set: ["size=1024x1024"] });
  let emptiest = Infinity;
  const generateValley = (seed: number) => {
    emptiest = Math.min(emptiest, generate(valley, { seed }).level!.floors[0]!.structures.length);
  };
  const full = time(generateValley, { runs: 21, warmUp: 8 }).median;
  record({ name: "valley at 1024x1024", value: full, unit: "ms" });
  record({ name: "  times as fast as simplex-noise", value: simplex / full, unit: "x", atLeast: 2 });
  record({ name: "  fewest structures in one", value: emptiest, unit: "", atLeast: 1001 });

  const vast = worldOf(16384);
  const chunkAt = (column: number, row: number) => ({ x: column * CHUNK, y: row * CHUNK, width: CHUNK, height: CHUNK });
  const first = time((seed) => openWorld(vast, { seed }).region(chunkAt(128, 128)), { runs: 3, warmUp: 0 }).median;
  record({ name: "first 64x64 chunk of 16384x16384", value: first, unit: "ms" });
  record({ name: "  in whole 1024x1024 worlds", value: first / ours, unit: "x", atMost: 10 });

  // A straight line into new country is the dearest walk, since each chunk has fewest neighbours to share work with.
  const world = openWorld(vast, { seed: 7 });
  const walk = (chunk: (step: number) => ReturnType<typeof chunkAt>) =>
    time((step) => world.region(chunk(step)), { runs: 200, warmUp: 0 }).mean;
  record({ name: "next chunk, walking east", value: walk((step) => chunkAt(28 + step, 100)), unit: "ms", atMost: 2 });
  record({ name: "next chunk, walking south", value: walk((step) => chunkAt(150, 28 + step)), unit: "ms", atMost: 2 });
  const valleys = openWorld(await loadRecipe("valley", { set: ["size=16384x16384"] }), { seed: 7 });
  const throughValleys = time((step) => valleys.region(chunkAt(28 + step, 100)), { runs: 200, warmUp: 0 }).mean;
  record({ name: "next chunk of valley, walking east", value: throughValleys, unit: "ms", atMost: 2 });
  let memory = 0;
  for (let row = 4; row < 256; row += 8) {
    for (let column = 0; column < 256; column++) world.region(chunkAt(column, row));
    memory = Math.max(memory, process.memoryUsage.rss());
  }
  record({ name: "peak memory, crossing the world 32 times", value: memory / 1e6, unit: "MB", atMost: 500 });

  const largest = worldOf(4096);
  record({
    name: "whole 4096x4096 world",
    value: time((seed) => generate(largest, { seed }), { runs: 1, warmUp: 0 }).median,
    unit: "ms",
  });
};

export default benchmark;

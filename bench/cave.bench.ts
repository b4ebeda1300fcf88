// A whole cave against rot-js's bare one, its growth to the largest map, and a long sweep of the preset.
import { RNG, Map as RotMap } from "rot-js";
import { defineRecipe, generate } from "undercroft";
import { loadRecipe } from "undercroft/node";
import { type Benchmark, time } from "./harness.ts";

const SEEDS = 10_000;
const WHOLE = {
  layout: "cave",
  terrain: { water: 0.1 },
  mix: { cave: 6, burrow: 2, collapse: 2 },
  goal: "farthest",
  locks: { count: 2 },
  furnish: {},
  populate: {},
} as const;

function cellular(seed: number): void {
  RNG.setSeed(seed);
  const map = new RotMap.Cellular(80, 50);
  map.randomize(0.5);
  for (let round = 0; round < 4; round++) map.create();
  map.connect(() => {}, 1);
}

export default (async (record) => {
  const [whole, caverns] = [defineRecipe({ ...WHOLE, size: "80x50" }), await loadRecipe("caverns")];
  const wholeMs = time((seed) => generate(whole, { seed }), { runs: 500 }).median;
  const presetMs = time((seed) => generate(caverns, { seed }), { runs: 500 }).median;
  const peerMs = time(cellular, { runs: 100 }).median;
  record({ name: "a whole 80x50 cave", value: wholeMs, unit: "ms" });
  record({ name: "a whole 80x50 cave: speed", value: peerMs / wholeMs, unit: "x Cellular", atLeast: 5 });
  record({ name: "caverns: speed", value: peerMs / presetMs, unit: "x Cellular" });

  let failures = 0;
  for (let seed = 1; seed <= SEEDS; seed++) if (!generate(caverns, { seed }).ok) failures++;
  record({ name: `caverns: failures in ${SEEDS} seeds`, value: failures, unit: "", atMost: 0 });

  for (const side of [256, 1024, 4096]) {
    const [recipe, name] = [defineRecipe({ ...WHOLE, size: `${side}x${side}` }), `a whole ${side}x${side} cave`];
    const make = (seed: number) => {
      if (!generate(recipe, { seed }).level) throw new Error(`${name} failed.`);
    };
    const ms = time(make, { runs: side < 4096 ? 3 : 1, warmUp: 0 }).median;
    record({ name, value: ms, unit: "ms" });
    record({
      name: `${name}: cost of a cell`,
      value: ms / side / side / (wholeMs / 4000),
      unit: "x 80x50",
      atMost: 2.5,
    });
  }
}) satisfies Benchmark;

// The dig layout against DungeonMaker's recorded times, which are scaled by what rot-js Digger takes in this run.
import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { generate } from "undercroft";
import { loadRecipe } from "undercroft/node";
import { type Benchmark, diggerMs, type Figure, time } from "./harness.ts";

type Recorder = (figure: Figure) => void;

const CORPUS = fileURLToPath(new URL("../../shared/corpus/dungeonmaker/", import.meta.url));
const PRESETS = ["mines", "labyrinth", "great-halls", "keep"];

async function medianMs(name: string, runs: number, set: string[] = []): Promise<number> {
  const recipe = await loadRecipe(name, { set });
  return time((seed) => generate(recipe, { seed }), { runs, warmUp: Math.ceil(runs / 2) }).median;
}

async function againstTheOriginal(record: Recorder): Promise<void> {
  const reference = JSON.parse(readFileSync(`${CORPUS}reference.json`, "utf8"));
  const digger = diggerMs();
  record({ name: "rot-js Digger, 80x50", value: digger, unit: "ms" });
  const speedUp = async (path: string, nativeMs: number, runs: number, atLeast?: number) => {
    const ms = await medianMs(CORPUS + path, runs);
    const value = (nativeMs * digger) / reference.diggerMs / ms;
    record({ name: `${path} (${ms.toPrecision(3)} ms)`, value, unit: "x faster", atLeast });
    return value;
  };
  const stock = Object.entries<{ nativeMs: number }>(reference.designs);
  let product = 1;
  for (const [path, { nativeMs }] of stock) product *= await speedUp(path, nativeMs, 400, 2.5);
  record({
    name: "stock designs, geometric mean",
    value: product ** (1 / stock.length),
    unit: "x faster",
    atLeast: 7.5,
  });
  for (const [path, { nativeMs }] of Object.entries<{ nativeMs: number }>(reference.scaled))
    await speedUp(path, nativeMs, 15, path.includes("1024") ? 20 : undefined);

  for (const design of ["design", "designEmpty"]) {
    const path = `${CORPUS}scaled/${design}-1024.txt`;
    const caps = ["small=100 per 16000", "medium=20 per 16000", "large=2 per 16000"];
    const set = caps.map((cap) => `dig.rooms.dungeon.${cap}`);
    const small = await medianMs(path, 9, set);
    const large = await medianMs(path, 1, [...set, "size=4096x4096"]);
    const name = `${design} at 4096x4096 (${Math.round(large)} ms), a cell, against 1024x1024`;
    record({ name, value: large / 16 / small, unit: "x", atMost: 2 });
  }
  record({ name: "peak memory", value: process.resourceUsage().maxRSS / 1024, unit: "MB", atMost: 500 });
}

const benchmark: Benchmark = async (record) => {
  if (existsSync(CORPUS)) await againstTheOriginal(record);
  for (const preset of PRESETS) record({ name: preset, value: await medianMs(preset, 200), unit: "ms" });
};

export default benchmark;

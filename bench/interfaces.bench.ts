// What users wait for through each face: the command line, a fresh process, the worker, the pool and a bundle.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { generate } from "undercroft";
import { labWing } from "undercroft/presets";
import { createWorker } from "undercroft/worker";
import { bundle, smallGame } from "../test/support/bundle.ts";
import { type Benchmark, time, timeAsync } from "./harness.ts";

const CLI = "dist/bin/undercroft.js";
const SWEPT_SEEDS = 100_000;
const LAYOUT_PRESETS = { "lab-wing": "labWing", mines: "mines", crypt: "crypt", valley: "valley" };

const node = (...args: string[]) => execFileSync(process.execPath, args, { encoding: "utf8", stdio: "pipe" });
const medianOf = (values: number[]) => values.sort((a, b) => a - b)[values.length >> 1]!;
const once = (run: () => unknown) => time(run, { runs: 1, warmUp: 0 }).median;

export default (async (record) => {
  const folder = mkdtempSync(join(tmpdir(), "undercroft-"));
  const generating = (preset: string, extension: string) => (seed: number) =>
    node(CLI, "generate", preset, "--seed", String(seed), "--out", join(folder, preset + extension));

  // In turns, so that a slow spell of the machine falls on both.
  const pairs = Array.from({ length: 41 }, (_, seed) => [
    once(() => node("-e", "0")),
    once(() => generating("lab-wing", ".json")(seed)),
  ]);
  const [bare, command] = [0, 1].map((side) => medianOf(pairs.map((pair) => pair[side]!))) as [number, number];
  record({ name: "node -e 0", value: bare, unit: "ms" });
  record({ name: "generate lab-wing --out floor.json, against that", value: command / bare, unit: "x", atMost: 3 });

  for (const [preset, exported] of Object.entries(LAYOUT_PRESETS)) {
    for (const extension of [".json", ".png", ".tmj"]) {
      const { median } = time(generating(preset, extension), { runs: 5, warmUp: 0 });
      record({ name: `command line: ${preset} to ${extension}`, value: median, unit: "ms" });
    }
    const program = `import { generate } from "undercroft"; import { ${exported} as recipe } from "undercroft/presets";
      const start = performance.now(); generate(recipe); console.log(performance.now() - start);`;
    const firsts = Array.from({ length: 5 }, () => Number(node("--input-type=module", "-e", program)));
    record({ name: `library: ${preset}, first call in a process`, value: medianOf(firsts), unit: "ms" });
    const recipe = (await import("undercroft/presets"))[exported as "labWing"];
    const warm = time((seed) => generate(recipe, { seed }), { runs: preset === "valley" ? 30 : 1000 });
    record({ name: `library: ${preset}, warm`, value: warm.median, unit: "ms" });
    const kilobytes = gzipSync((await bundle(smallGame(exported))).code).length / 1000;
    record({ name: `bundle of generate and ${preset}, gzipped`, value: kilobytes, unit: "kB", atMost: 60 });
  }
  rmSync(folder, { recursive: true });

  const worker = createWorker();
  const first = await timeAsync((seed) => worker.generate(labWing, { seed }), { runs: 1, warmUp: 0 });
  const later = await timeAsync((seed) => worker.generate(labWing, { seed }), { runs: 300, warmUp: 300 });
  worker.close();
  record({ name: "worker: lab-wing, first call", value: first.median, unit: "ms" });
  record({ name: "worker: lab-wing, warm", value: later.median, unit: "ms" });

  // In a process of its own: this one has run other layouts, which slows the shared stages and would flatter the sweep.
  const loop = `import { generate } from "undercroft"; import { labWing } from "undercroft/presets";
    const start = performance.now(); for (let seed = 1; seed <= ${SWEPT_SEEDS}; seed++) generate(labWing, { seed });
    console.log(performance.now() - start);`;
  const alone = Number(node("--input-type=module", "-e", loop));
  const swept = once(() => node(CLI, "sweep", "lab-wing", "--seeds", `1..${SWEPT_SEEDS}`));
  record({ name: `sweep of ${SWEPT_SEEDS} lab-wing floors`, value: swept / 1000, unit: "s" });
  const ideal = alone / availableParallelism();
  record({
    name: "against one thread's generating, shared among the cores",
    value: swept / ideal,
    unit: "x",
    atMost: 1.25,
  });
}) satisfies Benchmark;

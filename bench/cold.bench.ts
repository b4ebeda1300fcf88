// The first level in a process, which is the one that a game's player waits for, against Digger's first map.
import { execFileSync } from "node:child_process";
import type { Benchmark } from "./harness.ts";

const RUNS = 21;

/** Each prints the milliseconds of its imports and of its first call. The loader itself is warmed first. */
const timed = (imports: string, call: string) => `await import("undercroft/package.json", { with: { type: "json" } });
  const start = performance.now(); ${imports}
  const loaded = performance.now(); ${call};
  console.log(JSON.stringify([loaded - start, performance.now() - loaded]));`;

const ours = (library: string, presets: string, name: string) =>
  timed(
    `const { generate } = await import("${library}"); const { ${name} } = await import("${presets}");`,
    `generate(${name})`,
  );

const PROGRAMS = {
  digger: timed(
    'const { Map, RNG } = await import("rot-js");',
    "RNG.setSeed(1); new Map.Digger(80, 50).create(() => {})",
  ),
  quick: ours("undercroft/generate", "undercroft/presets/lab-wing", "labWing"),
  whole: ours("undercroft", "undercroft/presets", "labWing"),
};

const medianOf = (values: number[]) => values.sort((a, b) => a - b)[values.length >> 1]!;
const run = (program: string): [number, number] =>
  JSON.parse(
    execFileSync(process.execPath, ["--input-type=module", "-e", program], { encoding: "utf8", stdio: "pipe" }),
  );

export default ((record) => {
  // In turns, so that a slow spell of the machine falls on all.
  const rounds = Array.from({ length: RUNS }, () => Object.values(PROGRAMS).map(run));
  const [digger, quick, whole] = Object.keys(PROGRAMS).map((_, at) => ({
    call: medianOf(rounds.map((round) => round[at]![1])),
    all: medianOf(rounds.map((round) => round[at]![0] + round[at]![1])),
  }));
  const against = (name: string, ms: number, atMost: number) =>
    record({ name: `${name} (${Math.round(ms)} ms)`, value: ms / digger!.call, unit: "x Digger", atMost });
  record({ name: "Digger's first map", value: digger!.call, unit: "ms" });
  against("first generate of lab-wing", quick!.call, 1.5);
  against("with importing undercroft/generate and the one preset", quick!.all, 6);
  against("with importing undercroft and undercroft/presets", whole!.all, 6);
}) satisfies Benchmark;

// npm run bench [-- NAME...]: runs bench/NAME.bench.ts, or all of them, against the built package.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import type { Benchmark, Figure } from "./harness.ts";

const SUFFIX = ".bench.ts";

function print({ name, value, unit, atMost, atLeast }: Figure): void {
  const missed = !(value <= (atMost ?? Infinity) && value >= (atLeast ?? -Infinity));
  const target = atMost !== undefined ? `at most ${atMost}` : atLeast !== undefined ? `at least ${atLeast}` : "";
  const verdict = target && `${target}: ${missed ? "MISSED" : "met"}`;
  console.log(`  ${name.padEnd(64)} ${String(Number(value.toPrecision(3))).padStart(8)} ${unit.padEnd(10)} ${verdict}`);
  if (missed) process.exitCode = 1;
}

const asked = process.argv.slice(2);
if (asked.length === 1) {
  console.log(asked[0]);
  const benchmark: Benchmark = (await import(`./${asked[0]}${SUFFIX}`)).default;
  await benchmark(print);
} else {
  const files = readdirSync(import.meta.dirname).filter((file) => file.endsWith(SUFFIX));
  // A process each, so that one benchmark's heap and compiled code cannot affect the next.
  for (const name of asked.length ? asked : files.map((file) => file.slice(0, -SUFFIX.length))) {
    const { status } = spawnSync(process.execPath, [...process.execArgv, import.meta.filename, name], {
      stdio: "inherit",
    });
    if (status !== 0) process.exitCode = 1;
  }
}

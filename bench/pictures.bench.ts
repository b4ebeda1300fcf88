// Pictures and maps from the command line, as whole processes and by the clock.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Benchmark } from "./harness.ts";

const TURNS = 7;

/** The least milliseconds of each command. They take turns, so that a busy spell slows them alike. */
function leastMs(commands: string[][]): number[] {
  const least = commands.map(() => Infinity);
  for (let turn = 0; turn < TURNS; turn++)
    for (const [index, [program, ...args]] of commands.entries()) {
      const start = performance.now();
      const { status, stderr } = spawnSync(program!, args, { env: { ...process.env, QT_QPA_PLATFORM: "offscreen" } });
      if (status !== 0) throw new Error(String(stderr));
      least[index] = Math.min(least[index]!, performance.now() - start);
    }
  return least;
}

const benchmark: Benchmark = (record) => {
  const folder = mkdtempSync(join(tmpdir(), "undercroft-pictures-"));
  const generate = (preset: string, format: string) => [
    ...[process.execPath, "dist/bin/undercroft.js", "generate", preset],
    ...["--seed", "1", "--out", join(folder, `${preset}.${format}`)],
  ];
  try {
    for (const preset of ["lab-wing", "mines", "crypt"]) {
      const formats = ["tmj", "tmx", "png"];
      const [json, ...others] = leastMs(["json", ...formats].map((format) => generate(preset, format)));
      for (const [index, format] of formats.entries())
        record({ name: `generate ${preset}: .${format} beyond .json`, value: others[index]! - json!, unit: "ms" });
    }
    if (spawnSync("tmxrasterizer", ["--version"]).error) return;
    const draw = ["tmxrasterizer", join(folder, "valley.tmx"), join(folder, "tiled.png")];
    const [, ours, theirs] = leastMs([generate("valley", "tmx"), generate("valley", "png"), draw]);
    record({ name: "generate valley --out x.png", value: ours! / theirs!, unit: "x tmxrasterizer", atMost: 1.5 });
  } finally {
    rmSync(folder, { recursive: true });
  }
};

export default benchmark;

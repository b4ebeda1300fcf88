// Large exports: how writing grows with the map, and `verify` against Tiled on the same file.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Benchmark } from "./harness.ts";

const CLI = [process.execPath, "--max-old-space-size=2048", "dist/bin/undercroft.js"];
const REFUSED = 2;

/** Seconds of processor time, which a busy machine changes less than it does the clock. */
function secondsOf(command: string[], wanted = 0): number {
  const env = { ...process.env, QT_QPA_PLATFORM: "offscreen", TIMEFORMAT: "%U %S", LC_ALL: "C" };
  const { status, stderr } = spawnSync("bash", ["-c", 'time "$@" >/dev/null', "-", ...command], {
    env,
    encoding: "utf8",
  });
  if (status !== wanted) throw new Error(stderr);
  const [user, system] = stderr.trim().split("\n").at(-1)!.split(" ").map(Number);
  return user! + system!;
}

const benchmark: Benchmark = (record) => {
  const folder = mkdtempSync(join(tmpdir(), "undercroft-size-"));
  const fileOf = (side: number, format: string) => join(folder, `${side}.${format}`);
  const generate = (side: number, format: string) => [
    ...[...CLI, "generate", "lab-wing", "--seed", "1", "--force", "--out", fileOf(side, format)],
    ...["--set", `size=${side}x${side}`, "--set", "floors=1"],
  ];
  const write = (side: number, format: string) => secondsOf(generate(side, format));
  try {
    for (const format of ["tmx", "tmj", "ldtk", "json", "txt", "dot", "png", "uvtt", "glb"]) {
      const value = write(512, format) / write(256, format);
      record({ name: `generate and write .${format}, 512x512 over 256x256`, value, unit: "x", atMost: 4.4 });
      record({ name: `512x512 .${format}`, value: statSync(fileOf(512, format)).size / 1e6, unit: "MB" });
    }
    for (const format of ["tmx", "tmj", "ldtk", "json"]) {
      const [small, large] = [256, 512].map((side) => secondsOf([...CLI, "verify", fileOf(side, format)]));
      record({ name: `verify .${format}, 512x512 over 256x256`, value: large! / small!, unit: "x", atMost: 4.4 });
    }
    for (const format of ["tmx", "ldtk", "glb"]) {
      const value = secondsOf(generate(2048, format), REFUSED) / secondsOf(generate(2048, "txt"));
      record({ name: `refuse a 2048x2048 .${format}, over writing it as text`, value, unit: "x", atMost: 1.2 });
    }
    if (spawnSync("tiled", ["--version"]).error) return;
    for (const [format, other] of [
      ["tmx", "json"],
      ["tmj", "tmx"],
    ] as const) {
      const file = fileOf(512, format);
      const turns = [1, 2, 3].map(() => ({
        ours: secondsOf([...CLI, "verify", file]),
        theirs: secondsOf(["tiled", "--export-map", other, file, join(folder, `copy.${other}`)]),
      }));
      const value = Math.min(...turns.map(({ ours }) => ours)) / Math.min(...turns.map(({ theirs }) => theirs));
      record({ name: `verify 512x512 .${format}`, value, unit: "x tiled --export-map", atMost: 0.5 });
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
};

export default benchmark;

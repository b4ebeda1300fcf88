// Large exports: how writing grows with the map, and `verify` against Tiled on the same file.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Benchmark } from "./harness.ts";

const CLI = [process.execPath, "--max-old-space-size=2048", "dist/bin/undercroft.js"];

/** Seconds of processor time, which a busy machine changes less than it does the clock. */
function secondsOf(command: string[]): number {
  const env = { ...process.env, QT_QPA_PLATFORM: "offscreen", TIMEFORMAT: "%U %S", LC_ALL: "C" };
  const { status, stderr } = spawnSync("bash", ["-c", 'time "$@" >/dev/null', "-", ...command], {
    env,
    encoding: "utf8",
  });
  if (status !== 0) throw new Error(stderr);
  const [user, system] = stderr.trim().split("\n").at(-1)!.split(" ").map(Number);
  return user! + system!;
}

const benchmark: Benchmark = (record) => {
  const folder = mkdtempSync(join(tmpdir(), "undercroft-size-"));
  const fileOf = (side: number, format: string) => join(folder, `${side}.${format}`);
  const write = (side: number, format: string) =>
    secondsOf([
      ...CLI,
      "generate",
      "lab-wing",
      "-s",
      "1",
      "--set",
      `size=${side}x${side}`,
      "--set",
      "floors=1",
      "-o",
      fileOf(side, format),
    ]);
  try {
    for (const format of ["tmx", "tmj", "ldtk", "json"]) {
      const value = write(512, format) / write(256, format);
      record({ name: `generate and write .${format}, 512x512 over 256x256`, value, unit: "x", atMost: 4.4 });
      record({ name: `512x512 .${format}`, value: statSync(fileOf(512, format)).size / 1e6, unit: "MB" });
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

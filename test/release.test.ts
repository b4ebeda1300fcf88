// Files that version 0.1.0 wrote. They must open in every later release.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fromLevelFile, toLevelFile } from "../src/index.ts";
import { Game, verify } from "../src/play/index.ts";
import { scratchFolder, undercroft } from "./support/cli.ts";

const STORED = join(import.meta.dirname, "fixtures/release-0.1/stored");
const read = (name) => JSON.parse(readFileSync(join(STORED, name), "utf8"));

test("a level file opens whole, is playable, and takes its save", () => {
  const level = fromLevelFile(read("level.json"));
  const again = toLevelFile(level);
  expect({ ...again, source: undefined }).toEqual({ ...read("level.json"), source: undefined });
  expect(verify(level).ok).toBe(true);
  const game = Game.load(level, read("save.json"));
  expect([game.atGoal, game.has("key-1"), game.save()]).toEqual([true, true, read("save.json")]);
});

test("sweep reports merge, and a catalogue says what has changed and accepts it", () => {
  const folder = scratchFolder();
  cpSync(STORED, folder, { recursive: true });
  const run = (line) => undercroft(line.split(" "), folder);
  const merged = run("merge first.json second.json");
  expect([merged.status, merged.stdout]).toEqual([0, expect.stringMatching(/\b5 seeds/)]);
  const checked = run("catalogue check --file catalogue.json");
  expect([checked.status, checked.stderr]).toEqual([1, expect.stringContaining("pinned with generator 1")]);
  expect(run("catalogue accept --file catalogue.json").status).toBe(0);
  expect(run("catalogue check --file catalogue.json").status).toBe(0);
});

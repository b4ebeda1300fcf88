import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { generate } from "../../src/index.ts";
import { loadRecipe } from "../../src/node/index.ts";
import { departures, playsToTheGoal } from "../layouts/assemble/graph/departures.ts";
import { seeds, shared } from "../support/recipes.ts";

const read = (path) => parse(readFileSync(shared(`corpus/graphs/${path}`), "utf8"));
const { layouts, puzzles } = read("reference.json");
const safe = Object.keys(puzzles).filter((name) => puzzles[name] === "safe");
const paths = [
  ...Object.keys(layouts).map((name) => `layouts/${name}.yaml`),
  ...safe.map((name) => `puzzles/${name}.yaml`),
];

test.each(paths)("%s is built as written and played to its goal", async (path) => {
  const settings = { ...read("puzzles/rooms.yaml"), ...read(path) };
  const recipe = await loadRecipe(shared(`corpus/graphs/${path}`));
  for (const seed of seeds(20)) {
    const { ok, level, report } = generate(recipe, { seed });
    expect(ok, JSON.stringify(report.findings)).toBe(true);
    expect([departures(settings, level), playsToTheGoal(level)]).toEqual([[], true]);
  }
});

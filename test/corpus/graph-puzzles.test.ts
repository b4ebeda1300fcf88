import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { disk } from "../../src/node/disk.ts";
import { openRecipe } from "../../src/project/load/load.ts";
import { shared } from "../support/recipes.ts";

const { puzzles } = JSON.parse(readFileSync(shared("corpus/graphs/reference.json"), "utf8"));

test.each(Object.entries(puzzles))("check finds %s %s", async (name, verdict) => {
  const path = shared(`corpus/graphs/puzzles/${name}.yaml`);
  const problems = await openRecipe(path, disk).then(
    () => [],
    (error) => error.problems,
  );
  expect(problems.map(({ rule, message }) => rule ?? message)).toEqual(verdict === "safe" ? [] : [verdict]);
  for (const { file, line } of problems) expect([file, line > 1]).toEqual([path, true]);
});

import { expect, test } from "vitest";
import { verify } from "../../src/play/index.ts";
import { generate } from "../../src/recipe/generate.ts";
import { recipeFrom } from "../support/recipes.ts";
import { drawn } from "./drawn.ts";

function outdoors(picture, isRegion = false) {
  const level = drawn(picture);
  level.floors[0].outdoors = { origin: { x: 0, y: 0 }, elevation: new Uint8Array(picture.length), isRegion };
  const { ok, findings } = verify(level);
  return [ok, findings.map(({ severity, rule }) => `${severity} ${rule}`)];
}

test("a whole world needs a start; a region is told that no walk was proved", () => {
  expect(outdoors("..>")).toEqual([false, ["error start"]]);
  expect(outdoors("a.A.")).toEqual([false, ["error start"]]);
  expect(outdoors("...")).toEqual([false, ["error start"]]);
  expect(outdoors("...", true)).toEqual([true, ["note start"]]);
});

test("a world that is all sea is refused, and the setting is named", async () => {
  const { ok, level, report } = generate(await recipeFrom("{ layout: world, size: 64x64, world: { sea: 1 } }"));
  expect([ok, level]).toEqual([false, undefined]);
  expect(report.findings).toMatchObject([{ severity: "error", rule: "start", setting: ["world", "sea"] }]);
});

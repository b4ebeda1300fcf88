import { expect, test } from "vitest";
import { overridesBetween, overridesGive, withOverrides } from "../../src/editor/link-settings.ts";
import { readLayers } from "../../src/project/load/layers.ts";
import { mergeLayers } from "../../src/recipe/settings.ts";
import { memoryFiles } from "../support/recipes.ts";

const OWN = { extends: "mines", seed: "7", goal: { kind: "cave" }, locks: { count: 1 } };
const files = memoryFiles({ "recipe.json": JSON.stringify(OWN) });
const under = await readLayers("mines", files);

test.each([
  "dig.openings=[west, east]",
  "dig.openings.1=east",
  "dig.builders.1.maxAge=9",
  "dig.builders.0=null",
  "locks={ order: chained }",
  "locks.count=>=2",
  "locks=null",
  "mix.mine=null",
  "goal.template=boss",
  "seed=007",
  " size = 40x30 ",
])("a link's %s means what --set does, and is written again as the same", async (override) => {
  const own = withOverrides(under, OWN, [override]);
  const merged = mergeLayers([...under, { settings: own, positionOf() {} }]);
  expect(merged).toEqual(mergeLayers(await readLayers("recipe.json", files, [override])));
  expect(withOverrides(under, OWN, overridesBetween(OWN, own))).toEqual(own);
  expect(overridesGive(under, OWN, own)).toBe(true);
});

test("a link cannot change what a recipe extends, as --set cannot", () => {
  expect(() => withOverrides(under, OWN, ["extends=crypt"])).toThrow("extends cannot be overridden");
});

test("a link cannot hold a name with a dot, or a return to what is inherited", () => {
  expect(overridesGive(under, { ...OWN, mix: {} }, { ...OWN, mix: { "a.b": 1 } })).toBe(false);
  expect(overridesGive(under, OWN, { ...OWN, locks: {} })).toBe(false);
});

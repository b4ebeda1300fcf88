import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { defineRecipe, generate } from "../../src/index.ts";
import { mergeLayers } from "../../src/recipe/settings.ts";
import { seeds } from "../support/recipes.ts";
import { FEATURES, LAYOUTS, OWN } from "./crossing.ts";

const REFUSED = {
  assemble: ["vaults"],
  graph: ["vaults"],
  drawn: ["vaults"],
  world: ["vaults", "water", "chasm", "floors", "caches"],
};
/** `check` says that these can do nothing, and each level reports a shortfall. */
const DOUBTED = { assemble: ["water", "chasm"], graph: ["water", "chasm"] };
/** The rooms are too close together for a door to save a long walk. */
const NEVER_FITS = { assemble: ["shortcuts"], graph: ["shortcuts"] };

const recipeOf = (layout, features) => {
  const layers = features.map((feature) => ({ settings: FEATURES[feature][0] }));
  return defineRecipe({ ...LAYOUTS[layout], ...mergeLayers(layers) }, OWN);
};
const keysOf = (feature) => Object.keys(FEATURES[feature][0]);
const names = (feature) => (finding) => keysOf(feature).includes(finding.setting?.[0]);

/** Says whether the level shows the feature. If it does not, the report must have a shortfall that names it. */
function expectDoneOrReported({ level, report }, feature, where) {
  expect(level, `${where}: ${JSON.stringify(report.findings)}`).toBeDefined();
  if (FEATURES[feature][1](level)) return true;
  const shortfalls = report.findings.filter(({ severity }) => severity === "shortfall");
  expect(shortfalls.some(names(feature)), `${where}: ${feature} is ignored`).toBe(true);
  return false;
}

describe.each(Object.keys(LAYOUTS))("on %s", (layout) => {
  const isIn = (table, feature) => table[layout]?.includes(feature) ?? false;
  const accepted = Object.keys(FEATURES).filter((feature) => !isIn(REFUSED, feature));

  test("each stage does what the docs say, or is refused by name", () => {
    for (const feature of REFUSED[layout] ?? []) expect(() => recipeOf(layout, [feature])).toThrow(keysOf(feature)[0]);
    for (const feature of accepted) {
      const recipe = recipeOf(layout, [feature]);
      expect(recipe.doubts.some(names(feature)), feature).toBe(isIn(DOUBTED, feature));
      const isDone = seeds(4).some((seed) => expectDoneOrReported(generate(recipe, { seed }), feature, `seed ${seed}`));
      expect(isDone, feature).toBe(!isIn(DOUBTED, feature) && !isIn(NEVER_FITS, feature));
    }
  });

  test("any stages together give a playable level, and none is ignored", () => {
    // These would undo another feature's settings, or are drawn by weights that another can crowd out.
    const clashing = ["counts", "mix", "rough", "caches"];
    const together = fc.subarray(
      accepted.filter((feature) => !clashing.includes(feature)),
      { minLength: 3, maxLength: 7 },
    );
    const property = fc.property(together, fc.nat(), (features, seed) => {
      const result = generate(recipeOf(layout, features.toReversed()), { seed });
      for (const feature of features) expectDoneOrReported(result, feature, features.join());
    });
    fc.assert(property, { seed: 1, numRuns: 12 });
  });
});

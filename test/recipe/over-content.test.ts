import { expect, test } from "vitest";
import { CONTENT_LAYERS } from "../../src/content/shipped.ts";
import { defineRecipe } from "../../src/index.ts";
import { yamlLayer } from "../../src/project/load/yaml-layer.ts";
import { validateOverContent } from "../../src/recipe/over-content.ts";
import { recipeSchema } from "../../src/recipe/schema.ts";
import { mergeLayers } from "../../src/recipe/settings.ts";
import { validate } from "../../src/recipe/validate.ts";

const layerOf = (settings) => ({ settings, positionOf: () => undefined });

test("a recipe comes to the same options and problems whatever was loaded before it", () => {
  defineRecipe({ layout: "cave", content: "fantasy", populate: {}, floors: 3 });
  defineRecipe({ layout: "cave", populate: {}, floors: 3 });
  const changes = [{}, { kinds: { lab: null } }, { props: null }, { loot: {} }, { kinds: { lab: 3 } }, {}];
  for (const content of ["standard", "fantasy"])
    for (const change of changes) {
      const own = { layout: "cave", content, ...change };
      const afresh = validate(recipeSchema, mergeLayers([...CONTENT_LAYERS[content], own].map(layerOf)));
      expect(validateOverContent(recipeSchema, [layerOf(own)])).toEqual(afresh);
    }
});

test("a text that is read again gives settings of its own, and places in the file that it is read from", () => {
  const text = "seed: 007\nfurnish:\n";
  yamlLayer(text, "a.yaml").settings.furnish.changed = true;
  const { settings, positionOf } = yamlLayer(text, "b.yaml");
  expect(settings).toEqual({ seed: "007", furnish: {} });
  expect(positionOf(["furnish"])).toMatchObject({ file: "b.yaml", line: 2 });
});

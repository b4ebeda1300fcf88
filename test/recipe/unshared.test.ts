import { expect, test } from "vitest";
import { generate } from "../../src/index.ts";
import { loadRecipe } from "../../src/node/index.ts";
import { PRESET_NAMES } from "../../src/recipe/generated/preset-names.ts";

/** Every object that can be reached from a value, with the first path to it. */
function objectsIn(value, path = "", found = new Map()) {
  if (typeof value !== "object" || value === null || found.has(value)) return found;
  found.set(value, path);
  if (ArrayBuffer.isView(value)) found.set(value.buffer, path);
  else for (const [key, inner] of Object.entries(value)) objectsIn(inner, `${path}.${key}`, found);
  return found;
}

test.each(PRESET_NAMES)("a result of %s shares no object with its recipe or with another result", async (name) => {
  const recipe = await loadRecipe(name, { set: ["description=changed"] });
  const others = objectsIn([recipe, generate(recipe, { seed: 1 })]);
  const shared = [...objectsIn(generate(recipe, { seed: 1 }))].filter(([object]) => others.has(object));
  expect(shared.map(([, path]) => path)).toEqual([]);
});

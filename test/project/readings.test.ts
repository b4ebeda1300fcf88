import { expect, test } from "vitest";
import { disk } from "../../src/node/disk.ts";
import { openRecipe } from "../../src/project/load/load.ts";
import { generate } from "../../src/recipe/generate.ts";

test.each([
  ["gauntlet", "solid.layers.furniture=wall"],
  ["crypt", "assemble.mirror=false"],
])("%s, loaded with the readings of another edit, reads no map and gives the same level", async (name, edit) => {
  const read = [];
  const files = { ...disk, read: (path) => read.push(path) && disk.read(path) };
  const levelOf = async (options) => generate((await openRecipe(name, files, options)).recipe, { seed: "1" });
  const readings = new Map();
  await levelOf({ readings, set: [edit] });
  read.length = 0;
  const again = await levelOf({ readings });
  expect(read.filter((path) => !path.endsWith(".yaml"))).toEqual([]);
  expect(JSON.stringify(again)).toBe(JSON.stringify(await levelOf({})));
});

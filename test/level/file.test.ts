import fc from "fast-check";
import { expect, test } from "vitest";
import { fromLevelFile, generate, InputError, toLevelFile } from "../../src/index.ts";
import { loadRecipe } from "../../src/node/index.ts";
import { verify } from "../../src/play/index.ts";
import { PRESET_NAMES } from "../../src/recipe/generated/preset-names.ts";

const fileOf = async (preset) => JSON.parse(JSON.stringify(toLevelFile(generate(await loadRecipe(preset)).level)));

test.each(PRESET_NAMES)("a level of %s comes back whole from its file", async (preset) => {
  const file = await fileOf(preset);
  const again = JSON.parse(JSON.stringify(toLevelFile(fromLevelFile(file))));
  again.source.digest = file.source.digest;
  expect(again).toEqual(file);
});

test("a file may use any symbols, and leave out what is empty", () => {
  const legend = { ".": { name: "wall", walkable: false }, é: { name: "moss", walkable: true } };
  const floors = [{ width: 3, height: 1, legend, rows: [".é."], weather: "rain" }];
  const [floor] = toLevelFile(fromLevelFile({ format: "undercroft-level", version: 1, floors })).floors;
  expect(floor).toMatchObject({ rows: [".é."], legend, rooms: [], things: [], weather: "rain" });
});

test.each([
  [(file) => Object.assign(file, { version: 3 }), /version: this release reads versions 1 and 2/],
  [(file) => file.floors[0].rows.pop(), /floors.0.rows: expected \d+ rows/],
  [(file) => file.floors[0].rows.splice(3, 1, "?".repeat(file.floors[0].width)), /"\?" at 0,3 is not in the legend/],
  [(file) => Object.assign(file.floors[0].things[0], { x: 9999 }), /things.0: .* does not lie within/],
  [(file) => Object.assign(file.start, { floor: 7 }), /start: there is no floor 7/],
])("a broken file is refused with its place", async (breakIt, message) => {
  const file = await fileOf("lab-wing");
  breakIt(file);
  expect(() => fromLevelFile(file, "floor.json")).toThrow(message);
});

test("a mutated file is refused or verified, and never crashes", async () => {
  const recipe = await loadRecipe("lab-wing", { set: ["size=40x30"] });
  const text = JSON.stringify(toLevelFile(generate(recipe).level));
  const slotsOf = (value) =>
    typeof value === "object" && value
      ? Object.keys(value).flatMap((key) => [[value, key], ...slotsOf(value[key])])
      : [];
  const junk = fc.constantFrom(null, undefined, -1, 0, 3, 1e9, 0.5, "", "key-1", "constructor", true, [], {});
  const outcomes = new Set();
  const property = fc.property(fc.nat(), junk, (at, value) => {
    const file = JSON.parse(text);
    const slots = slotsOf(file);
    const [holder, key] = slots[at % slots.length];
    holder[key] = value;
    try {
      outcomes.add(verify(fromLevelFile(file)).ok);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      outcomes.add("refused");
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
  expect(outcomes).toEqual(new Set([true, false, "refused"]));
});

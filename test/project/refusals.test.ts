import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { standard } from "../../src/content/generated/standard.ts";
import { themeSchema } from "../../src/content/theme-options.ts";
import { parseJson } from "../../src/core/json.ts";
import { closestName } from "../../src/core/suggest.ts";
import { defineRecipe } from "../../src/index.ts";
import { yamlLayer } from "../../src/project/load/yaml-layer.ts";
import { PRESET_NAMES } from "../../src/recipe/generated/preset-names.ts";
import { presetSettings } from "../../src/recipe/generated/preset-settings.ts";
import { recipeSchema } from "../../src/recipe/schema.ts";
import { mergeLayers } from "../../src/recipe/settings.ts";
import { validate } from "../../src/recipe/validate.ts";
import { recipeFrom } from "../support/recipes.ts";

const refusalOf = (...given) =>
  recipeFrom(...given).then(
    () => expect.unreachable(),
    ({ message }) => message,
  );

function faultIn(read) {
  try {
    read();
  } catch ({ problems }) {
    return problems[0];
  }
  expect.unreachable();
}

describe("a fault is laid at the layer that caused it", () => {
  const AREAS = "[{from: [10,10], to: [20,20]}]";
  const ROOMS = "extends: lab-wing\nrooms:\n  - {note: a chapel}\n  - {note: a cave, count: many}";
  const BASE = "layout: dig\nsize: 90x60\ndig:\n  builders: [{type: tunneler, at: [80, 50], facing: west}]";

  test.each([
    ["extends: mines", [`dig.areas=${AREAS}`], /^--set: dig.areas.0.cell: this is required/],
    [`extends: mines\ndig:\n  areas: ${AREAS}`, [], /^recipe.yaml:3:11: dig.areas.0.cell/],
    ["extends: mines", ["dig.areas.0.cell=null"], /^--set: dig.areas.0.cell/],
    [ROOMS, ["rooms.0.note=a kitchen"], /^recipe.yaml:4:20: rooms.1.count/],
    [ROOMS, ["rooms.1={note: a kitchen}"], /^recipe.yaml:4:20: rooms.1.count/],
    [ROOMS, ["rooms.0=null"], /^recipe.yaml:4:20: rooms.0.count/],
    [BASE, ["size=30x30", "seed=2"], /^--set: dig.builders.0.*changes size; written at recipe.yaml:4:/],
    ["extends: base.yaml\nseed: 3\nsize: 30x30", ["seed=2"], /^recipe.yaml:3:1: dig.builders.0.*at base.yaml:4:/],
    [BASE.replace("90x60", "30x30"), ["seed=2"], /^recipe.yaml:4:\d+: dig.builders.0/],
  ])("%j with %j", async (recipe, set, expected) => {
    expect(await refusalOf(recipe, { "base.yaml": BASE }, { set })).toMatch(expected);
  });
});

describe("a syntax error names the line where it begins", () => {
  test.each([
    ['a: 1\nb: "text\nc: 2\nd: 3\n', 2, "quote is never closed"],
    ["a:\n  b: 'text\n    c: 2\n    d: 'x'\n", 2, "quote is never closed"],
    ["a: 1\nb: {x: 1\nc: 2\n", 2, "{ is never closed"],
    ["a: 1\nb: [1, 2\n\n# {\nc: '['\n", 2, "[ is never closed"],
    ['m: |\n  {["\nb: {x: {y: 1},\n  z: 2\nc: 2\n', 3, "{ is never closed"],
    ["a: &here 1\nb: *here\nc: *hree\nd: 1", 3, 'did you mean "here"'],
    ["a: 1\nb: *later\nc: &later 1", 2, "no &later stands above"],
    ["a: 1\nb:\n  <<: 3\n", 3, "merges in a section"],
    ["a:\n  b: 1\n   c: 2\n", 3, "indented under"],
    ["a: 1\nlocks\n  count: 2\n", 2, "a colon must follow"],
    ["```yaml\na: 1\n```\n", 1, "Markdown"],
    ["a: 1\nb: one: two\n", 2, "goes in quotes"],
  ])("%j", (text, line, cause) => {
    for (const end of ["\n", "\r\n"]) {
      const fault = faultIn(() => yamlLayer(text.replaceAll("\n", end), "r.yaml"));
      expect(fault).toMatchObject({ line, message: expect.stringContaining(cause) });
    }
  });

  test("whichever closing bracket of a preset is left out", () => {
    const text = readFileSync("presets/mines.yaml", "utf8");
    for (const { index } of text.matchAll(/[}\]]/g)) {
      const { line } = faultIn(() => yamlLayer(text.slice(0, index) + text.slice(index + 1), "r.yaml"));
      const before = text.slice(0, index).split("\n");
      // One entry of this preset runs over two lines.
      expect(before.length - line).toBeOneOf(before.at(-1).includes("&miner") ? [0, 1] : [0]);
    }
  });

  test.each([
    ['{\n "a": {\n  "x": 1\n ,\n "b": 2\n}', 2, "{ is never closed"],
    ['{\n "a": [\n  1,\n  2\n "b": {\n  "c": "]"\n }\n}', 2, "[ is never closed"],
    ['{\n "a": {\n  "x": 1\n },\n "b": 2\n', 1, "{ is never closed"],
    ['{\n "a": "text,\n "b": 2\n}', 2, "quote is never closed"],
    ['{\n "a": 1\n\n "b": 2\n}', 2, "comma is missing"],
  ])("%j, as data and as a recipe", (text, line, cause) => {
    for (const read of [parseJson, yamlLayer])
      expect(faultIn(() => read(text, "r.json"))).toMatchObject({ line, message: expect.stringContaining(cause) });
  });
});

describe("numbers and truth values in quotes", () => {
  const quoted = (value) =>
    JSON.parse(JSON.stringify(value, (_, each) => (/number|boolean/.test(typeof each) ? String(each) : each)));

  test.each(PRESET_NAMES)("every one of %s and of the standard content", (preset) => {
    const { floors, ...settings } = mergeLayers([standard, presetSettings[preset]].map((settings) => ({ settings })));
    // A floor's own settings are read with that floor.
    if (floors)
      expect(defineRecipe({ extends: preset, floors: quoted(presetSettings[preset].floors) }).hash).toBe(
        defineRecipe({ extends: preset }).hash,
      );
    const parsed = validate(recipeSchema, settings);
    expect(parsed).toHaveProperty("value");
    expect(validate(recipeSchema, quoted(settings))).toEqual(parsed);
  });

  test("in a theme", () => {
    const theme = { tileSize: 32, tilesets: { a: { image: "a.png", margin: 1 } }, things: { rug: { flat: false } } };
    expect(validate(themeSchema, quoted(theme))).toEqual({ value: themeSchema.parse(theme) });
  });

  test("text stays text, and a value that is still wrong is shown as it was written", () => {
    const schema = z.object({ note: z.string(), on: z.boolean(), weight: z.number().max(5) });
    const written = Object.freeze({ note: "12", on: "No", weight: " 4 " });
    expect(validate(schema, written)).toEqual({ value: { note: "12", on: false, weight: 4 } });
    expect(validate(schema, { note: "", on: "2", weight: "1,5" }).problems.map(({ message }) => message)).toEqual([
      'expected true or false, found "2"',
      'expected a number, found "1,5"',
    ]);
    expect(validate(schema, { ...written, weight: "6" }).problems[0].message).toMatch(/6 is too large/);
  });
});

test.each([
  ["doors", ["rooms", "floors"], undefined],
  [".md", [".tmj", ".tmx"], undefined],
  [".jpg", [".png"], undefined],
  ["rat", ["bat"], undefined],
  ["minecraft:oak", ["minecraft:ore"], undefined],
  [".pgn", [".png"], ".png"],
  ["Max_Age", ["maxAge"], "maxAge"],
  ["tunnlers", ["tunnelers"], "tunnelers"],
])("%s among %j suggests %s", (written, known, expected) => {
  expect(closestName(written, known)).toBe(expected);
});

test("a message keeps the letter case of what was written", () => {
  const settings = { extends: "lab-wing", rooms: [{ note: "a Chapel" }], goal: { note: "a Chapell" } };
  expect(() => defineRecipe(settings)).toThrow('unknown note "a Chapell"; did you mean "a Chapel"?');
});

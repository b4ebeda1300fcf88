import { readFileSync } from "node:fs";
import Ajv from "ajv";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { defineRecipe, generate, toLevelFile } from "../../src/index.ts";
import { disk, loadRecipe } from "../../src/node/index.ts";
import { openRecipe, SHIPPED } from "../../src/project/index.ts";
import { dataOf } from "../../src/recipe/data-of.ts";
import { PRESET_NAMES } from "../../src/recipe/generated/preset-names.ts";
import { memoryFiles, recipeFrom } from "../support/recipes.ts";

const CLEAN = "extends: lab-wing\nsize: 60x40\nlocks:\n  count: 2\n  order: chained\nmix:\n  shrine: 8\n  cave: 3\n";
const hashOf = async (...given) => (await recipeFrom(...given)).hash;

describe("a recipe as people save and type it is the same recipe", () => {
  test.each(
    Object.entries({
      "CRLF and a byte-order mark": `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`,
      "old Mac line ends": CLEAN.replaceAll("\n", "\r"),
      "blank rows and comments": `# mine\n\n${CLEAN.replaceAll("\n", "  \n\n")}`,
      "other letter case in values": CLEAN.replace("chained", "Chained")
        .replace("60x40", "60 X 40")
        .replace("lab", "Lab"),
      "keys in another order":
        "mix: {cave: 3, shrine: 8}\nlocks: {order: chained, count: 2}\nsize: 60x40\nextends: lab-wing",
      "JSON with tabs": JSON.stringify(parse(CLEAN), null, "\t"),
    }),
  )("%s", async (_, text) => {
    expect(await hashOf(text)).toBe(await hashOf(CLEAN));
  });
});

test("overrides, objects and files give one recipe", async () => {
  const set = ["size=60x40", "locks.count=2", "locks.order=chained", "mix={shrine: 8, cave: 3}"];
  expect((await loadRecipe("lab-wing", { set })).hash).toBe(await hashOf(CLEAN));
  expect(defineRecipe(parse(CLEAN)).hash).toBe(await hashOf(CLEAN));
  expect((await loadRecipe("lab-wing")).hash).not.toBe(await hashOf(CLEAN));
});

test("maps merge, lists replace, null removes, and paths are relative to their own file", async () => {
  const files = memoryFiles({
    "game/floors/b.yaml": "extends: ../base/a.yaml\nmix: {cave: 2}\nrooms: [{note: a kitchen}]\nlocks: null",
    "game/base/a.yaml": "extends: lab-wing\nmix: {shrine: 1}\nrooms: [{note: a chapel}, {note: a cave}]",
  });
  const { settings, recipe, positionOf } = await openRecipe("game/floors/b.yaml", files);
  expect(settings).toMatchObject({ mix: { cave: 2, shrine: 1 }, rooms: [{ note: "a kitchen" }] });
  expect(recipe.plans.locks).toBeUndefined();
  expect(positionOf(["mix", "shrine"])).toEqual({ file: "game/base/a.yaml", line: 2, column: 7 });
});

test("an override can pick an item of a list", async () => {
  const base = "extends: lab-wing\nrooms: [{note: a chapel}, {note: a cave}]";
  expect(await hashOf(base, {}, { set: ["rooms.1.note=a kitchen"] })).toBe(
    await hashOf(base.replace("cave", "kitchen")),
  );
});

test("a seed too long for a number keeps every digit, and 42 is '42'", async () => {
  const recipe = await recipeFrom("extends: lab-wing\nseed: 123456789012345678901234567890");
  expect(generate(recipe).level.source.seed).toBe("123456789012345678901234567890");
  expect(toLevelFile(generate(recipe, { seed: 42 }).level)).toEqual(
    toLevelFile(generate(recipe, { seed: "42" }).level),
  );
});

const bomb = Array.from({ length: 12 }, (_, i) => `a${i + 1}: &a${i + 1} [${`*a${i},`.repeat(9)}]`).join("\n");
const room = (map) => `layout: assemble\ntemplates:\n  hall:\n    ${map}\n`;

test.each([
  ["extends: lab-wing\nlocks:\n  cuont: 2", /recipe.yaml:3:3: locks.cuont: unknown key "cuont"; did you mean "count"/],
  ["extends: lab-wing\nLocks: {}", /:2:1: .*did you mean "locks"/],
  ["extends: lab-wnig", /:1:1: extends: .*did you mean "lab-wing"/],
  ["extends: lab-wing\nsize: 80", /:2:1: size: expected a width and a height/],
  ["extends: lab-wing\nsize: 99999x99999", /:2:1: size: .*4096/],
  ["extends: lab-wing\nsize: 9x9\nsize: 80x50", /:3:1: "size" is set twice/],
  ["extends: lab-wing\nlocks:\n\tcount: 2", /:3:1: .*has a tab/],
  ["extends:\u00a0lab-wing\nsize: 80x50", /:1:1: .*no-break space/],
  ["extends:lab-wing\nsize: 80x50", /:1:1: a space must follow the colon/],
  ['// mine\n{"extends": "lab-wing"}', /:1:1: a comment starts with #/],
  ["extends: recipe.yaml", /extends itself: recipe.yaml -> recipe.yaml/],
  ["", /empty/],
  ["- 1", /expected keys and values/],
  ["size: 80x50", /layout/],
  ["extends: lab-wing\nmix: {__proto__: 1}", /cannot be used as a name/],
  [`a0: &a0 [x]\n${bomb}`, /aliases|at most/],
  ["a: &a {b: *a}", /contain themselves/],
  [room("count: >=2"), /:4:\d+: a range that starts with > goes in quotes: ">=2"/],
  [room("count: >2"), /goes in quotes/],
  [room("map:\n      ###\n      +.#\n      ###"), /:4:5: write "map: \|"/],
  [room("map: |\n       #+#\n      ##.#\n      ####"), /:4:5: the first row starts with a space: write "map: \|2"/],
])("bad input is refused with its place and cause: %j", async (text, message) => {
  await expect(recipeFrom(text)).rejects.toThrow(message);
});

test("a file that is not UTF-8 is refused, not misread", async () => {
  const files = memoryFiles({ "a.yaml": Buffer.from("extends: lab-wing\ndescription: café", "latin1") });
  await expect(openRecipe("a.yaml", files)).rejects.toThrow(/a.yaml: this is not UTF-8/);
});

test("the JSON Schema admits every preset and refuses an unknown key", async () => {
  const admits = new Ajv({ strict: false, validateFormats: false }).compile(
    JSON.parse(readFileSync("dist/recipe.schema.json", "utf8")),
  );
  for (const name of PRESET_NAMES) {
    admits(parse(new TextDecoder().decode(await disk.read(`${SHIPPED}/${name}.yaml`))));
    expect(admits.errors, name).toBeNull();
  }
  expect(admits({ extends: "lab-wing", locks: { cuont: 2 } })).toBe(false);
});

test.each(PRESET_NAMES)("the compiled preset %s is its YAML", async (name) => {
  const compiled = dataOf(Object.values(await import(`undercroft/presets/${name}`))[0]);
  const loaded = dataOf(await loadRecipe(name));
  expect(compiled).toEqual(loaded);
});

import { readdirSync, readFileSync } from "node:fs";
import Ajv from "ajv";
import { expect, test } from "vitest";
import { CONTENT_LAYERS } from "../../src/content/shipped.ts";
import { editSetting, readSettings, withSetting } from "../../src/editor/yaml-edit.ts";
import { recipeJsonSchema } from "../../src/recipe/schema.ts";
import { valueAt } from "../../src/recipe/settings.ts";
import { whyIdle } from "../../studio/edit/idle-settings.ts";
import { branchesOf, branchFor, childOf, isSection, withWholeFloors } from "../../studio/edit/json-schema.ts";
import { readTyped, textOf } from "../../studio/edit/read-typed.ts";
import { Stack } from "../../studio/edit/stack.ts";
import { undo, undoHistory } from "../../studio/store/history.ts";
import { commitDrafts, Draft, hasDrafts } from "../../studio/ui/drafts.ts";
import { asNumber, optional } from "../../studio/ui/readers.ts";
import { recipeFrom } from "../support/recipes.ts";

const root = withWholeFloors(recipeJsonSchema());
const preset = (name) => readSettings(readFileSync(`presets/${name}.yaml`, "utf8"), "preset.yaml");

/** Every setting that has a row of its own, once for each form that it takes. A floor's are the recipe's. */
function rowsOf(schema, setting = []) {
  return branchesOf(schema).flatMap((form) => {
    if (!isSection(form)) return [{ setting, form, schema }];
    if (setting[0] === "floors") return [];
    if (form.items) return rowsOf(form.items, [...setting, 0]);
    const keys = form.properties ? Object.keys(form.properties) : ["name"];
    return keys.flatMap((key) => rowsOf(childOf(form, key), [...setting, key]));
  });
}

function sampleOf(form) {
  const [{ type, items, pattern, format, minimum, maximum, ...rest }] = branchesOf(form);
  if (rest.enum ?? rest.const) return rest.const ?? rest.enum.at(-1);
  if (format === "range") return "2-15";
  if (type === "array") return Array.isArray(items) ? items.map(sampleOf) : [sampleOf(items), sampleOf(items)];
  if (type === "boolean") return true;
  if (type === "integer") return Math.min(maximum, Math.max(minimum, 25));
  if (type === "number") return Math.max(minimum ?? 0, 0.25);
  return ["two_words", "80x50", "50%+2", "5 per 1000", "~"].find((text) => new RegExp(pattern ?? "", "u").test(text));
}

/** A field on a value with a history, as the studio has them. */
function fieldOn(first, target) {
  const field = { value: first, commits: [], draft: new Draft() };
  const onCommit = (value, group) => {
    field.commits.push(value);
    undoHistory.perform({ put: (state) => (field.value = state), before: field.value, after: value }, group);
  };
  const type = (text) => field.draft.type(text, textOf(field.value), { onCommit, ...target });
  const retype = async (text) => {
    const old = field.draft.text.value ?? textOf(field.value);
    for (let length = old.length; length-- > 0; ) await type(old.slice(0, length));
    for (let length = 1; length <= text.length; length++) await type(text.slice(0, length));
  };
  return Object.assign(field, { retype });
}

test("every setting can be erased and typed key by key: no step breaks its schema, and one undo takes it back", async () => {
  const ajv = new Ajv({ strict: false, validateFormats: false, validateSchema: false, code: { optimize: false } });
  const rows = rowsOf(root).filter(({ form }) => form.type && form.const === undefined);
  expect(rows.map(({ setting }) => setting.join("."))).toEqual(
    expect.arrayContaining(["locks.smallKeys", "loot.deadEnds", "cave.open", "terrain.lava", "towns.name.gap"]),
  );
  const seen = new Set();
  for (const { setting, form, schema: whole } of rows) {
    const wanted = sampleOf(form);
    const schema = branchFor(whole, wanted);
    const shape = JSON.stringify([{ ...schema, description: "" }, wanted]);
    if (seen.has(shape)) continue;
    seen.add(shape);
    const first = whole.default ?? undefined;
    if (textOf(first) === textOf(wanted)) continue;
    const field = fieldOn(first, { read: (text) => readTyped(text, schema, wanted), live: true });
    await field.retype(textOf(wanted));
    await field.draft.commit();
    expect(field.value, setting.join(".")).toEqual(wanted);
    const isValid = ajv.compile(schema);
    expect(
      field.commits.filter((value) => !isValid(value)),
      setting.join("."),
    ).toEqual([]);
    undo();
    expect(field.value, setting.join(".")).toEqual(first);
  }
});

test("each value of the presets and the shipped content is read back from its field's text", () => {
  const check = (whole, value, setting) => {
    const schema = branchFor(whole, value);
    if (value === null || setting.at(-1) === "map") return;
    if (isSection(schema))
      for (const [key, inner] of Object.entries(value)) check(childOf(schema, key), inner, [...setting, key]);
    else expect(readTyped(textOf(value), schema, value), setting.join(".")).toEqual({ value });
  };
  const names = readdirSync("presets").flatMap((file) => /^(.*)\.yaml$/.exec(file)?.[1] ?? []);
  for (const settings of [...names.map(preset), ...CONTENT_LAYERS.fantasy]) check(root, settings, []);
});

test.each([
  [["size"], "80x"],
  [["coverage"], "0."],
  [["coverage"], "7"],
  [["locks", "count"], "2-"],
  [["dig", "openings"], "west, ea"],
  [["dig", "builders", 0, "at"], "2,"],
  [["dig", "chambers", "count"], "5 per"],
  [["graph", "rooms", "a", "holds"], "[bomb"],
])("%j: %j is half typed", (setting, text) => {
  const schema = setting.reduce((outer, key) => childOf(branchesOf(outer).find(isSection), key), root);
  expect(readTyped(text, branchFor(schema))).toHaveProperty("problem");
});

test("an emptied or half-typed field leaves the value as it was, and Save names what it left out", async () => {
  const field = fieldOn(26, { read: asNumber(), live: true });
  await field.retype("");
  expect(await commitDrafts()).toEqual([]);
  expect([field.value, field.draft.text.value, hasDrafts.value]).toEqual([26, undefined, false]);
  await field.retype("4x");
  expect(await commitDrafts()).toEqual(['"4x" was left out. Type a number.']);
  expect([field.value, field.draft.text.value]).toEqual([26, "4x"]);
  await field.retype("40");
  expect(await commitDrafts()).toEqual([]);
  undo();
  expect(field.value).toBe(26);

  const cleared = fieldOn(26, { read: optional(asNumber()) });
  await cleared.retype("");
  expect(cleared.commits).toEqual([]);
  await commitDrafts();
  expect(cleared.commits).toEqual([undefined]);
});

const stackOf = (own, ...extended) =>
  new Stack({ own, extended, extendedByName: new Map([["mines", [preset("mines")]]]), contentByName: CONTENT_LAYERS });

test("what is inherited is removed with a null, and comes back when that is reset", () => {
  const over = (own) => stackOf(own, preset("mines"));
  expect(over({}).removal(["locks"])).toEqual([["locks"], null]);
  expect(over({ locks: null }).shown(["locks"])).toBeUndefined();
  expect(over({ locks: null }).reset(["locks"])).toEqual([["locks"], undefined]);
  expect(over({ locks: { count: 1 } }).reset(["locks", "count"])).toEqual([["locks"], undefined]);
  expect(stackOf({ locks: { count: 1 } }).reset(["locks", "count"])).toEqual([["locks", "count"], undefined]);
  expect(over({}).shown(["kinds", "hoard"])).toBeDefined();
});

test("an inherited list is copied as its author wrote it, with its keys in their order", () => {
  const named = (key) => ({ locks: { named: [{ key, in: { kind: "store" }, guards: "goal" }] } });
  const copyOf = (stack, ...floor) => JSON.stringify(stack.change([...floor, "locks", "named", 0, "key"], "jade")[1]);
  const asWritten = JSON.stringify(named("jade").locks.named);
  expect(copyOf(stackOf({}, { locks: { named: [{}, {}] } }, named("iron")))).toBe(asWritten);
  expect(copyOf(stackOf({ floors: [{}, {}] }, named("iron")), "floors", 1)).toBe(asWritten);
  expect(copyOf(stackOf({}, named("iron"), { locks: null }))).toBe('[{"key":"jade"}]');
});

test.each([
  ["mines", ["dig", "builders"]],
  ["gauntlet", ["graph", "doors"]],
  ["depths", ["floors"]],
])("removing any item of a list of %s leaves the others, whether it is written or inherited", (name, list) => {
  const items = valueAt(preset(name), list);
  for (const text of [readFileSync(`presets/${name}.yaml`, "utf8"), `extends: ${name}\n`]) {
    const own = readSettings(text, "a.yaml");
    const stack = own.extends ? stackOf(own, preset(name)) : stackOf(own);
    for (const index of [0, 1, items.length - 1]) {
      const after = readSettings(editSetting(text, "a.yaml", ...stack.removal([...list, index])), "a.yaml");
      expect(valueAt(after, list)).toEqual(items.toSpliced(index, 1));
    }
  }
});

test("a floor shows what it inherits, and a change to it keeps what the other floors remove", () => {
  const depths = preset("depths");
  const stack = stackOf({ extends: "depths" }, depths);
  expect(["layout", "size", "goal", "furnish"].map((key) => stack.shown(["floors", 1, key]))).toEqual([
    "dig",
    "76x50",
    undefined,
    {},
  ]);
  const change = stack.change(["floors", 1, "dig", "builders", 2, "maxAge"], 9);
  const { floors } = readSettings(editSetting("extends: depths\n", "a.yaml", ...change), "a.yaml");
  const builders = withSetting(valueAt(preset("mines"), ["dig", "builders"]), [2, "maxAge"], 9);
  expect(floors).toEqual(withSetting(depths.floors, [1, "dig", "builders"], builders));
  expect(stackOf(depths).removal(["floors", 0, "loot"])).toEqual([["floors", 0, "loot"], null]);
});

test.each([
  ["a graph", { graph: { start: "a", rooms: { a: {}, b: {} }, doors: [["a", "b"]] } }, "branching"],
  ["a sprawl", {}, "sprawl"],
  ["branches", {}, "branching"],
])("with %s, the form calls idle just those settings that check does", async (_, more, style) => {
  const room = { slide: {}, map: "#####\n#...#\n#...#\n#...#\n#####\n" };
  const assemble = {
    ...{ style, rooms: 9, loops: 1, floors: 1, stairs: "up", chance: 0.9, turn: false, mirror: true, steps: 5000 },
    ...{ corridors: ["passage"], path: {}, branches: {} },
  };
  const recipe = { layout: "assemble", assemble, templates: { room, passage: room }, ...more };
  const { doubts } = await recipeFrom(JSON.stringify(recipe));
  const unused = doubts.filter(({ rule }) => rule === "unused").map(({ setting }) => setting[1]);
  const keys = Object.keys(childOf(root, "assemble").properties);
  expect(keys.filter((key) => whyIdle(key, recipe)).sort()).toEqual(unused.sort());
});

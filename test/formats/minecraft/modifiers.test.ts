// Lithostitched's depths and worldgen modifiers, YUNG's delayed pieces, and files that are not Java Edition's.
import { deflateSync, gunzipSync } from "node:zlib";
import { Int32, write } from "nbtify";
import { expect, test } from "vitest";
import { readBlocks } from "../../../src/formats/minecraft/read.ts";
import { fromLevelFile, generate, toLevelFile } from "../../../src/index.ts";
import { composeBlocks, loadArt } from "../../../src/project/index.ts";
import { verifyBlocks } from "../../../src/project/read-back/verify-blocks.ts";
import { memoryFiles, recipeFrom } from "../../support/recipes.ts";
import { ints, jigsaw, PACK, packOf, single, structure } from "./build.ts";

const onward = (pool, at = [4, 1, 2]) => jigsaw(at, "east_up", "t:out", "t:in", `t:${pool}`);
const entry = jigsaw([0, 1, 2], "west_up", "t:in", "empty");
const block = (at, name) => ({ at, Name: `minecraft:${name}` });
const room = (...extras) => structure([5, 4, 5], extras);
const start = [single("t:start")];
const shutOut = ({ findings }) => findings.filter(({ rule }) => /enter|leave/.test(rule)).length;

/** A level as its file gives it back: the first letter of each piece, and the kinds of block in it. */
async function built(pack) {
  const recipe = await recipeFrom(PACK, pack);
  const { level: made, report } = generate(recipe, { seed: "1" });
  const level = fromLevelFile(JSON.parse(JSON.stringify(toLevelFile(made))));
  expect(shutOut(await verifyBlocks(level, memoryFiles(pack)))).toBe(shutOut(report));
  const { palette, cells } = composeBlocks(level, await loadArt(level, memoryFiles(pack)));
  return {
    line: level.pieces.map(({ template }) => template[2]).join(""),
    blocks: [...new Set(cells)].map((index) => palette[index].replace("minecraft:", "")),
    doubts: recipe.doubts.map(({ message }) => message).join(),
    shutOut: shutOut(report),
  };
}

const pieces = {
  start: room(onward("ways")),
  hall: room(entry, onward("ways"), block([1, 1, 1], "glass")),
  inn: room(entry, onward("ways")),
};

test.each([
  [{ allowed_depth: 2 }, "shhihh"],
  [{ allowed_depth: [1, 2] }, "shiihh"],
  [{ allowed_depth: { min_inclusive: 3, max_inclusive: 2147483647 } }, "shhhii"],
  [{ min_depth: 1, limit: 2 }, "shiihh"],
  [{ min_depth: 3, count: 1 }, "shhhih"],
  [{ allowed_depth: [9, 12], forced_count: 1 }, "shhhhh"],
])("an element with %j gives the line %s", async (rules, expected) => {
  const element = { element_type: "lithostitched:delegating", delegate: single("t:inn").element, ...rules };
  const { line, doubts } = await built(
    await packOf(pieces, { start, ways: [single("t:hall"), { weight: 99999, element }] }),
  );
  expect(line).toBe(expected);
  expect(doubts).not.toMatch(/Not applied/);
});

test("forced elements that share a name share their count", async () => {
  const forced = (piece) => single(piece, 1, { name: "stop", forced_count: 1 });
  const ways = [single("t:hall"), forced("t:inn"), forced("t:bar")];
  const { line } = await built(await packOf({ ...pieces, bar: pieces.inn }, { start, ways }));
  expect(line).toMatch(/^s[ib]hhhh$/);
});

const turning = (from, Name) => [
  {
    processor_type: "rule",
    rules: [{ input_predicate: { predicate_type: "block_match", block: from }, output_state: { Name } }],
  },
];
const modifiedBy = (modifiers, settings = {}) =>
  packOf(
    pieces,
    { start, ways: [single("t:hall", 1, { processors: "t:worn" })], inns: [single("t:inn")] },
    { size: 2, ...settings },
    {
      "worldgen/processor_list/worn": { processors: turning("glass", "tuff") },
      "tags/worldgen/template_pool/all": { values: ["t:ways", "#t:all"] },
      ...Object.fromEntries(
        modifiers.map(({ type, ...rest }, index) => [
          `lithostitched/worldgen_modifier/${index}`,
          { type: `lithostitched:${type}`, ...rest },
        ]),
      ),
    },
  );
const after = async (...modifiers) => built(await modifiedBy(modifiers));
const adding = { type: "add_template_pool_elements", elements: [single("t:inn", 99999)] };

test("a modifier adds elements to pools, by name or by tag, if its predicate holds", async () => {
  for (const target of [{ template_pool: "t:ways" }, { template_pools: ["t:ways"] }, { template_pools: "#t:all" }])
    expect(await after({ ...adding, ...target })).toMatchObject({ line: "sii", doubts: "" });
  const other = { type: "lithostitched:mod_loaded", mod_id: "other" };
  const lineIf = async (predicate) => (await after({ ...adding, template_pools: "t:ways", predicate })).line;
  expect(await lineIf(other)).toBe("shh");
  expect(await lineIf({ type: "lithostitched:not", predicate: other })).toBe("sii");
});

test("modifiers add and set processors, in order of priority", async () => {
  const set = (from, to, rest) => ({
    type: "set_pool_element_processors",
    template_pools: "t:ways",
    processor_list: turning(from, to),
    ...rest,
  });
  const add = { type: "add_processor_list_processors", processor_lists: "t:worn", processors: turning("tuff", "mud") };
  const left = async (...modifiers) => (await after(...modifiers)).blocks.filter((name) => !/stone|air/.test(name));
  expect(await left()).toEqual(["tuff"]);
  expect(await left(add)).toEqual(["mud"]);
  expect(await left(set("tuff", "clay"))).toEqual(["clay"]);
  expect(await left(set("tuff", "clay", { append: false }))).toEqual(["glass"]);
  expect(await left(set("tuff", "clay", { locations: "t:inn" }))).toEqual(["tuff"]);
  expect(await left(set("mud", "clay"), { ...add, priority: 1 })).toEqual(["clay"]);
  expect(await left(set("mud", "clay"), add)).toEqual(["tuff"]);
});

test("a modifier adds to a structure's aliases, or replaces them", async () => {
  const aliases = [{ type: "direct", alias: "t:ways", target: "t:inns" }];
  const set = { type: "set_pool_aliases", structures: "t:keep", pool_aliases: [] };
  const lineOf = async (modifier) => (await built(await modifiedBy([modifier], { pool_aliases: aliases }))).line;
  expect((await after({ ...set, pool_aliases: aliases })).line).toBe("sii");
  expect(await lineOf(set)).toBe("sii");
  expect(await lineOf({ ...set, append: false })).toBe("shh");
});

test("a modifier that cannot be applied is named, and a faulty one is refused only if it is used", async () => {
  const { doubts } = await after({ type: "add_features" }, { type: "paint" }, { ...adding, template_pools: "t:way" });
  expect(doubts).toMatch(/the changes to t:way .*lithostitched:paint/);
  expect(doubts).not.toMatch(/add_features/);
  const faulty = { ...adding, elements: [{ weight: 1 }] };
  expect((await after({ ...faulty, template_pools: "t:inns" })).line).toBe("shh");
  await expect(after({ ...faulty, template_pools: "t:ways" })).rejects.toThrow(/worldgen_modifier\/0\.json/);
  await expect(after(adding)).rejects.toThrow(/template_pools/);
});

test("a delayed piece is laid over those that came after it, and is walked as it is left", async () => {
  const yard = structure([9, 6, 9], [onward("ways", [2, 1, 4]), block([4, 2, 4], "clay")]);
  const hut = room(entry, block([0, 2, 2], "air"), block([1, 1, 1], "glass"));
  const builtIf = async (type) => {
    const modifiers = [{ condition: { type }, actions: [{ type: "yungsapi:delay_generation" }] }];
    return built(await packOf({ yard, hut }, { start: [single("t:yard", 1, { modifiers })], ways: [single("t:hut")] }));
  };
  const [usual, delayed] = [await builtIf("yungsapi:always_false"), await builtIf("yungsapi:always_true")];
  expect([usual, delayed].map(({ blocks }) => blocks.filter((name) => /clay|glass/.test(name)))).toEqual([
    ["glass"],
    ["clay"],
  ]);
  expect([usual.shutOut, delayed.shutOut, delayed.doubts]).toEqual([0, 1, ""]);
});

test("a Bedrock file and one packed with zlib are refused as what they are", async () => {
  const bedrock = await write({ format_version: new Int32(1), size: ints(1, 1, 1) }, { endian: "little" });
  await expect(readBlocks(bedrock, "a.mcstructure")).rejects.toThrow(/Bedrock Edition/);
  for (const level of [1, 6, 9])
    await expect(readBlocks(deflateSync(gunzipSync(await room()), { level }), "a.nbt")).rejects.toThrow(/zlib/);
});

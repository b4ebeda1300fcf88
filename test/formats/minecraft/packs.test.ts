import { Int32 } from "nbtify";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { writeBlocks } from "../../../src/formats/minecraft/export.ts";
import { readBlocks } from "../../../src/formats/minecraft/read.ts";
import { generate } from "../../../src/index.ts";
import { convertFile } from "../../../src/project/export/convert.ts";
import { composeBlocks, loadArt } from "../../../src/project/index.ts";
import { memoryFiles, recipeFrom, seeds } from "../../support/recipes.ts";
import { jigsaw, PACK, packOf, single, stateAt, structure } from "./build.ts";

async function levelsOf(pack, count = 12, yaml = PACK) {
  const recipe = await recipeFrom(yaml, pack);
  return seeds(count).map((seed) => {
    const { ok, level, report } = generate(recipe, { seed });
    expect(ok, JSON.stringify(report.findings)).toBe(true);
    return level;
  });
}
const named = ({ pieces }, name) => pieces.filter(({ template }) => template === `t:${name}`);
const out = (at, side, pool, rest) => jigsaw(at, `${side}_up`, "t:out", "t:in", `t:${pool}`, rest);
const entry = (rest, at = [0, 1, 1]) => jigsaw(at, "west_up", "t:in", "empty", "empty", rest);
const cube = (...extras) => structure([3, 3, 3], extras);
const fork = (east, west, [a, b] = []) => cube(out([2, 1, 1], "east", east, a), out([0, 1, 1], "west", west, b));
const start = [single("t:start")];
const once = (name) => single(name, 1, { max_count: 1 });

test("the expansion hack makes room for a house on a street, and the recipe overrides the structure", async () => {
  const pieces = {
    start: cube(out([2, 1, 1], "east", "streets")),
    street: structure([9, 2, 3], [entry(), out([2, 1, 1], "east", "houses")]),
    house: structure([3, 7, 3], [entry({}, [0, 0, 1])]),
  };
  const pools = { start, streets: [single("t:street")], houses: [single("t:house")] };
  for (const key of ["use_expansion_hack", "use_bounding_box_hack"]) {
    const pack = await packOf(pieces, pools, { [key]: true });
    for (const level of await levelsOf(pack, 4))
      expect([named(level, "house").length, named(level, "street")[0].size[2]]).toEqual([1, 2]);
    const [plain] = await levelsOf(pack, 1, "layout: assemble\ndatapack: { path: pack, expansionHack: false }");
    expect(named(plain, "house")).toEqual([]);
  }
});

test.each([0, 1])(
  "selection priority decides which jigsaw goes first (%i), and otherwise chance does",
  async (first) => {
    const winners = async (rests) => {
      const pack = await packOf(
        { start: fork("ends", "ends", rests), end: cube(entry()) },
        { start, ends: [once("t:end")] },
      );
      return new Set((await levelsOf(pack)).map(({ joins }) => joins[0].connectors[0]));
    };
    const rests = [0, 1].map((each) => ({ selection_priority: new Int32(each === first ? 2 : 1) }));
    expect([...(await winners(rests))]).toEqual([["east", "west"][first]]);
    expect((await winners([])).size).toBe(2);
  },
);

test("selection priority picks the way in, and placement priority the piece that is built on first", async () => {
  const high = new Int32(1);
  const hall = cube(
    entry({ selection_priority: high }),
    jigsaw([1, 1, 0], "north_up", "t:in", "empty"),
    out([2, 1, 1], "east", "ends"),
  );
  const pieces = { start: fork("halls", "halls", [{}, { placement_priority: high }]), hall, end: cube(entry()) };
  for (const level of await levelsOf(
    await packOf(pieces, { start, halls: [single("t:hall")], ends: [once("t:end")] }),
  )) {
    const toHall = level.joins.find((join) => join.pieces[1] === named(level, "end")[0].parent);
    expect(toHall.connectors).toEqual(["west", "west"]);
  }
});

test("aliases of a group fall together, once for each level, and never so that a required piece is lost", async () => {
  const direct = (alias, target) => ({ type: "direct", alias, target });
  const groups = ["a", "b"].map((each) => ({
    weight: 1,
    data: [direct("t:x", `t:${each}`), direct("t:y", `t:${each}`)],
  }));
  const pack = await packOf(
    { start: fork("x", "y"), a: cube(entry()), b: cube(entry()) },
    { start, a: [single("t:a")], b: [single("t:b")] },
    { pool_aliases: [{ type: "random_group", groups }] },
  );
  const counts = async (yaml) => new Set((await levelsOf(pack, 12, yaml)).map((level) => named(level, "a").length));
  expect(await counts(PACK)).toEqual(new Set([0, 2]));
  expect(await counts(`${PACK}templates: { "t:a": { count: 1+ } }`)).toEqual(new Set([2]));
  expect(await counts('layout: assemble\ndatapack: { path: pack, aliases: { "t:x": "t:a" } }')).toEqual(
    new Set([1, 2]),
  );
  expect((await recipeFrom(PACK, pack)).doubts).toEqual([]);
});

test("the start has the start jigsaw, and the reach is measured from its height", async () => {
  const tall = structure(
    [3, 30, 3],
    [out([2, 28, 1], "east", "ends"), jigsaw([1, 29, 1], "up_north", "t:anchor", "empty")],
  );
  const pools = { start: [single("t:start"), single("t:end", 9)], ends: [single("t:end")] };
  const pack = await packOf({ start: tall, end: cube(entry()) }, pools, {
    start_jigsaw_name: "t:anchor",
    max_distance_from_center: 8,
  });
  for (const { pieces } of await levelsOf(pack))
    expect(pieces.map(({ template }) => template)).toEqual(["t:start", "t:end"]);
});

test("every member of a list is placed, from one corner, at every turn", async () => {
  const gold = (at) => ({ at, Name: "minecraft:gold_block" });
  const over = structure([5, 4, 3], [gold([0, 0, 0]), gold([4, 3, 2])], { hollow: false });
  const list = { element_type: "list_pool_element", elements: [single("t:start").element, single("t:over").element] };
  const pack = await packOf(
    { start: cube({ at: [0, 0, 0], Name: "minecraft:dirt" }), over },
    { start: [{ weight: 1, element: list }] },
  );
  for (const level of await levelsOf(pack)) {
    const { cells, palette } = composeBlocks(level, await loadArt(level, memoryFiles(pack)));
    const count = (name) => cells.filter((index) => palette[index] === `minecraft:${name}`).length;
    expect(["gold_block", "dirt", "stone"].map(count)).toEqual([2, 0, 25]);
  }
});

const hall = () => cube(entry(), out([2, 1, 1], "east", "rooms"), out([1, 1, 0], "north", "rooms"));
const keep = (rooms, settings, others) =>
  packOf(
    { start: fork("rooms", "rooms"), hall: hall(), a: cube(entry()), b: cube(entry()) },
    { start, rooms: [single("t:hall", 9), ...rooms] },
    settings,
    others,
  );
const converted = async (pack) =>
  parse(Buffer.from((await convertFile("pack", ["r.yaml"], memoryFiles(pack), {}))[0].bytes).toString());

test("a mod's counts and depths hold, give way to the recipe's, and are written out", async () => {
  const pack = await keep([
    single("t:a", 1, { max_count: 1, is_priority: true, min_required_depth: 2 }),
    single("t:b", 5, { max_count: 2 }),
  ]);
  for (const level of await levelsOf(pack)) {
    expect(named(level, "a").map(({ depth }) => depth >= 4)).toEqual([true]);
    expect(named(level, "b").length).toBeLessThanOrEqual(2);
  }
  for (const level of await levelsOf(pack, 3, `${PACK}templates: { "t:a": { count: 2 } }`))
    expect(named(level, "a").length).toBe(2);
  expect((await converted(pack)).templates).toMatchObject({
    "t:a": { count: 1, depth: "4+" },
    "t:b": { count: "0-2" },
  });
});

test("elements of one name share its count", async () => {
  const pack = await keep(["t:a", "t:b"].map((id) => single(id, 5, { name: "vault", max_count: 1 })));
  for (const level of await levelsOf(pack)) expect(named(level, "a").length + named(level, "b").length).toBe(1);
});

test("a file of counts holds for its own structure alone", async () => {
  const counts = (piece, many) => ({
    pieces_spawn_counts: [
      { nbt_piece_name: piece, always_spawn_this_many: many, never_spawn_more_than_this_many: many },
    ],
  });
  const pack = await keep(
    [single("t:a"), single("t:b")],
    {},
    {
      "rs_pieces_spawn_counts/keep": counts("t:a", 2),
      "rs_pieces_spawn_counts/other": counts("t:a", 5),
      "worldgen/structure/other": { start_pool: "t:rooms", size: 1 },
    },
  );
  for (const level of await levelsOf(pack, 12, "layout: assemble\ndatapack: { path: pack, startPool: 't:start' }"))
    expect(named(level, "a").length).toBe(2);
});

test("a count for a piece that the pack lacks is named", async () => {
  const counts = { pieces_spawn_counts: [{ nbt_piece_name: "t:strat", always_spawn_this_many: 1 }] };
  const { doubts } = await recipeFrom(PACK, await keep([single("t:a")], {}, { "rs_pieces_spawn_counts/keep": counts }));
  expect(doubts.map(({ message }) => message).join()).toMatch(/t:strat is not in .* counts for t:keep.* mean t:start/);
});

test.each([
  ["mix", "mix: { store: 1 }"],
  ["rooms", "rooms: [{ note: the chapel }]"],
  ["connect", "connect: {}"],
  ["coverage", "coverage: 0.9"],
  ["theme", "theme: examples/ink/theme.yaml"],
  ["lootTables", "lootTables: { chest: { items: [bread] } }"],
  ["chance", "assemble: { chance: 0.2 }"],
])("%s has no effect on a pack, and check says so", async (key, line) => {
  const { doubts } = await recipeFrom(`${PACK}\n${line}`, await keep([single("t:a")]));
  expect(doubts.map(({ message }) => message)).toContainEqual(expect.stringContaining(`"${key}" has no effect`));
});

test("a mod's additions join their pool", async () => {
  const added = { target_pool: "t:rooms", elements: [single("t:a", 1, { max_count: 1, is_priority: true })] };
  for (const level of await levelsOf(await keep([], {}, { "rs_pool_additions/more": added }), 3))
    expect(named(level, "a").length).toBe(1);
});

test("other keys and files that bear on placement are named, with their cost", async () => {
  const pack = await keep(
    [single("t:a", 1, { terrain_adaptation: "bury", condition: { type: "yungsapi:biome" } })],
    { y_allowance: {}, biomes: "x" },
    { "other_spawners/a": {} },
  );
  const [{ message }] = (await recipeFrom(PACK, pack)).doubts;
  expect(message).toMatch(
    /^Not applied: terrain_adaptation \(.+\); the condition yungsapi:biome \(.+\); the files in other_spawners \(.+\); y_allowance \([^;]+\)\.$/,
  );
});

test("a damaged piece, pool or processor list matters only where it is used", async () => {
  const damaged = {
    "pack/data/t/structure/c.nbt": "x",
    "pack/data/t/worldgen/template_pool/c.json": "{",
    "pack/data/t/worldgen/processor_list/c.json": "{",
  };
  const using = async (...rooms) => ({ ...(await keep(rooms)), ...damaged });
  await levelsOf(await using(), 1);
  expect((await converted(await using())).datapack.startPool).toBe("t:start");
  await expect(recipeFrom(PACK, await using(single("t:c")))).rejects.toThrow(/c\.nbt/);
  await expect(recipeFrom(PACK, await using(single("t:a", 1, { processors: "t:c" })))).rejects.toThrow(
    /processor_list\/c\.json/,
  );
});

test("a structure file of more blocks than it may have tags is written and read", async () => {
  const cells = new Uint16Array(90 * 90 * 90).fill(1).fill(2, -1);
  const palette = ["minecraft:structure_void", "minecraft:stone", "minecraft:chest"];
  const blockEntities = new Map([[cells.length - 1, { id: "minecraft:chest" }]]);
  const { bytes } = await writeBlocks(
    { size: [90, 90, 90], dataVersion: 3465, palette, cells, blockEntities, entities: [] },
    "a.nbt",
  );
  const read = await readBlocks(bytes, "a.nbt");
  expect([stateAt(read, [89, 89, 89]), read.cells.includes(0), read.blockEntities]).toEqual([
    "minecraft:chest",
    false,
    blockEntities,
  ]);
}, 30_000);

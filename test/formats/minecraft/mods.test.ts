// What mods add to a pack, and the walk over a pack's finished blocks.
import { Blocks } from "nucleation";
import { expect, test } from "vitest";
import { fromLevelFile, generate, toLevelFile } from "../../../src/index.ts";
import { isAmong, isGameTag } from "../../../src/level/laying/block-tags.ts";
import { composeBlocks, loadArt } from "../../../src/project/index.ts";
import { verifyBlocks } from "../../../src/project/read-back/verify-blocks.ts";
import { memoryFiles, recipeFrom, seeds } from "../../support/recipes.ts";
import { jigsaw, PACK, packOf, single, structure } from "./build.ts";

const out = (at, side, pool) => jigsaw(at, `${side}_up`, "t:out", "t:in", `t:${pool}`);
const entry = (at = [0, 1, 2]) => jigsaw(at, "west_up", "t:in", "empty");
const block = (at, name) => ({ at, Name: `minecraft:${name}` });
const room = (...extras) => structure([5, 4, 5], extras);
const onward = (pool) => out([4, 1, 2], "east", pool);
const start = [single("t:start")];
const count = ({ pieces }, ...names) => pieces.filter(({ template }) => names.includes(template.slice(2))).length;
const walkNotes = ({ findings }) => findings.filter(({ rule }) => /enter|leave/.test(rule)).map((each) => each.message);

/** Each level is saved, read again and verified, and the two walks must say the same. */
async function results(pack, times = 4, yaml = PACK) {
  const recipe = await recipeFrom(yaml, pack);
  const all = [];
  for (const seed of seeds(times)) {
    const { level, report } = generate(recipe, { seed });
    const verdict = await verifyBlocks(
      fromLevelFile(JSON.parse(JSON.stringify(toLevelFile(level)))),
      memoryFiles(pack),
    );
    expect(verdict.ok, JSON.stringify(verdict.findings)).toBe(true);
    expect(walkNotes(verdict)).toEqual(walkNotes(report));
    expect(report.findings.filter(({ severity }) => severity !== "note")).toEqual([]);
    all.push({ ...level, notes: walkNotes(report) });
  }
  return all;
}

test("a piece that ignores bounds is placed over another, as is a fallback that the structure frees", async () => {
  const pieces = { start: room(onward("wings")), wing: structure([9, 4, 5], [entry([3, 1, 2])]) };
  const wings = async (rest, settings, others) => {
    const pack = await packOf(pieces, { start, ends: [single("t:wing", 1, rest)] }, settings, {
      "worldgen/template_pool/wings": others ?? { elements: [single("t:wing", 1, rest)] },
    });
    return count((await results(pack, 1))[0], "wing");
  };
  const asFallback = { fallback: "t:ends", elements: [] };
  expect(await wings({})).toBe(0);
  expect(await wings({ ignore_bounds: true })).toBe(1);
  expect(await wings({}, {}, asFallback)).toBe(0);
  expect(await wings({}, { pools_that_ignore_boundaries: ["t:ends"] }, asFallback)).toBe(1);
});

test("a piece that leads nowhere gives way to one from its pool of dead ends", async () => {
  const pieces = { start: room(onward("halls")), hall: room(entry(), onward("halls")), end: room(entry()) };
  const halls = [single("t:hall", 1, { deadend_pool: "t:ends", max_count: 3 })];
  const pack = await packOf(pieces, { start, halls, ends: [single("t:end")] });
  for (const level of await results(pack))
    expect(level.pieces.map(({ template }) => template)).toEqual(["t:start", "t:hall", "t:hall", "t:end"]);
  expect((await recipeFrom(PACK, pack)).doubts).toEqual([]);
  const [kept] = await results(pack, 1, `${PACK}templates: { "t:hall": { count: 3 } }`);
  expect([count(kept, "hall"), count(kept, "end")]).toEqual([3, 0]);
});

test("one of the priority elements that share a name is required, and one that nothing leads to is not", async () => {
  const portal = (name) =>
    single(`t:${name}`, 1, { name: "portal", max_count: 1, is_priority: true, min_required_depth: 3 });
  const pieces = { start: room(onward("ways")), hall: room(entry(), onward("ways")), lost: room() };
  for (const name of ["cap", "red", "blue"]) pieces[name] = room(entry());
  const lost = single("t:lost", 1, { max_count: 1, is_priority: true });
  const ways = [single("t:hall"), single("t:cap", 20), portal("red"), portal("blue"), lost];
  const levels = await results(await packOf(pieces, { start, ways }), 10);
  for (const level of levels) expect(count(level, "red", "blue")).toBe(1);
  expect(new Set(levels.map((level) => count(level, "red"))).size).toBe(2);
});

test("conditions that need no world are judged", async () => {
  const mod = { type: "yungsapi:mod_loaded", modid: "other" };
  const deep = { type: "yungsapi:depth", min_required_depth: 3, max_possible_depth: 3 };
  const pieces = {
    start: room(onward("ways")),
    hall: room(entry(), onward("ways")),
    a: room(entry()),
    b: room(entry()),
  };
  const condition = { type: "yungsapi:all_of", conditions: [deep, { type: "yungsapi:not", condition: mod }] };
  const ways = [single("t:hall"), single("t:a", 9999, { condition: mod }), single("t:b", 9999, { condition })];
  const [level] = await results(await packOf(pieces, { start, ways }), 1);
  expect(level.pieces.map(({ template }) => template)).toEqual(["t:start", "t:hall", "t:hall", "t:b"]);
});

test("a piece keeps its distance from another, and each of its elements has its own depth", async () => {
  const near = { type: "yungsapi:piece_in_range", pieces: ["t:inn", "t:start"], horizontal_range: 6 };
  const pieces = {
    start: room(onward("ways")),
    hall: room(entry(), onward("ways")),
    inn: room(entry(), onward("ways")),
  };
  const line = async (...inns) => {
    const [level] = await results(await packOf(pieces, { start, ways: [single("t:hall"), ...inns] }, { size: 7 }), 1);
    return level.pieces.map(({ template }) => template[2]).join("");
  };
  const first = (rest) => single("t:inn", 1, { is_priority: true, ...rest });
  expect(await line(first({ condition: { type: "yungsapi:not", condition: near } }))).toBe("shhihhih");
  expect(await line(first({ max_possible_depth: 0 }), first({ min_required_depth: 5 }))).toBe("sihhhhii");
});

test("a modifier swaps a piece for another, which may reach past the rest, at every turn", async () => {
  // The hall lies east of the start, so the start is the piece to its west.
  const look = (rotation) => ({ type: "yungsapi:piece_in_horizontal_direction", range: 2, rotation });
  const swap = (rotation, name) => ({
    condition: look(rotation),
    actions: [{ type: "yungsapi:transform", output: [name], y_offset: -1 }],
  });
  const pieces = { start: room(onward("ways")), hall: room(entry(), block([2, 1, 2], "glass")) };
  for (const name of ["tuff", "clay"]) pieces[name] = structure([5, 5, 5], [block([2, 1, 2], name)]);
  const modifiers = [swap("counterclockwise_90", "t:tuff"), swap("clockwise_90", "t:clay")];
  const pack = await packOf(pieces, { start, ways: [single("t:hall", 1, { modifiers })] });
  for (const level of await results(pack, 6)) {
    const { palette, size } = composeBlocks(level, await loadArt(level, memoryFiles(pack)));
    expect(palette.filter((state) => /tuff|clay|glass/.test(state))).toEqual(["minecraft:tuff"]);
    expect([size[1], level.pieces[0].min[2]]).toEqual([5, 1]);
  }
});

test.each([
  [{ max_distance_from_center: 10 }, 2],
  [{ max_distance_from_center: 9 }, 1],
  [{ start_height: { absolute: 20 }, max_y: 34 }, 3],
  [{ start_height: { absolute: 20 }, y_allowance: { max_y_allowed: 33 } }, 2],
  [{ start_height: { absolute: 20 }, max_y: 24, project_start_to_heightmap: "WORLD_SURFACE" }, 5],
  [{ type: "repurposed_structures:generic_jigsaw_structure", max_distance_from_center: 9 }, 5],
])("a tower with %j has %i storeys", async (settings, storeys) => {
  const up = jigsaw([2, 3, 2], "up_north", "t:out", "t:in", "t:up");
  const pieces = { start: room(up), storey: room(up, jigsaw([2, 0, 2], "down_north", "t:in", "empty")) };
  const [level] = await results(await packOf(pieces, { start, up: [single("t:storey")] }, settings), 1);
  expect(count(level, "storey")).toBe(storeys);
});

test("Repurposed Structures swaps blocks as they lie, and draws its spawners' mobs", async () => {
  const type = (name) => `repurposed_structures:${name}_processor`;
  const stairs = { ...block([1, 1, 1], "oak_stairs"), Properties: { half: "top" } };
  const swap = { processor_type: type("random_replace_with_properties"), probability: 1 };
  const processors = [
    {
      processor_type: type("post_process_list"),
      delegates: [{ ...swap, input_block: "birch_stairs", output_block: "mud_brick_stairs" }],
    },
    { ...swap, input_block: "oak_stairs", output_blocks: ["birch_stairs"] },
    {
      processor_type: type("noise_replace_with_properties"),
      input_block: "stone",
      output_block: "tuff",
      threshold: 0.5,
      xz_scale: 0.4,
      y_scale: 0.4,
    },
    { processor_type: type("spawner_randomizing"), rs_spawner_resourcelocation: "t:mobs" },
  ];
  const mobs = [
    { name: "zombie", weight: 0 },
    { name: "blaze", weight: 5 },
  ];
  const piece = structure([9, 4, 9], [stairs, block([2, 1, 1], "spawner")]);
  const pack = await packOf(
    { start: piece },
    { start: [single("t:start", 1, { processors })] },
    {},
    { "rs_spawners/mobs": { mobs } },
  );
  const [level] = await results(pack, 1);
  const { palette, cells, blockEntities } = composeBlocks(level, await loadArt(level, memoryFiles(pack)));
  const states = [...new Set(cells)].map((index) => palette[index]).join();
  for (const state of [/mud_brick_stairs\[.*half=top/, /:tuff/, /:stone/]) expect(states).toMatch(state);
  expect([...blockEntities.values()].map(({ SpawnData }) => SpawnData.entity.id)).toEqual(["minecraft:blaze"]);
});

test("the walk sees what processors do, by rule or by chance", async () => {
  const over = (x, name) => block([x, 2, 2], name);
  const turning = (name, probability, Name) => [
    {
      processor_type: "rule",
      rules: [
        { input_predicate: { predicate_type: "random_block_match", block: name, probability }, output_state: { Name } },
      ],
    },
  ];
  const shutOut = async (lintel, processors) => {
    const pieces = { start: room(onward("ends"), over(4, "air")), end: room(entry(), over(0, lintel)) };
    const levels = await results(await packOf(pieces, { start, ends: [single("t:end", 1, { processors })] }), 8);
    return [...new Set(levels.map(({ notes }) => notes.length))].sort();
  };
  expect(await shutOut("glass", [])).toEqual([1]);
  expect(await shutOut("glass", turning("glass", 1, "air"))).toEqual([0]);
  expect(await shutOut("cobweb", turning("cobweb", 0.5, "stone"))).toEqual([0, 1]);
});

test("a house on a street is walked, and named if its door is walled up", async () => {
  const paving = Array.from({ length: 40 }, (_, index) => block([index % 8, 0, index >> 3], "stone"));
  const notesWith = async (lintel) => {
    const pieces = {
      start: structure([8, 6, 5], [...paving, out([2, 1, 2], "east", "houses")], { hollow: false }),
      house: room(entry(), block([0, 2, 2], lintel)),
    };
    const [level] = await results(await packOf(pieces, { start, houses: [single("t:house")] }), 1);
    expect(level.pieces[1].decoration).toBe(true);
    return level.notes.join();
  };
  expect(await notesWith("air")).toBe("");
  expect(await notesWith("stone")).toMatch(/t:house.* cannot be entered/);
});

test("a misspelt item or mob is named, with the nearest id", async () => {
  const files = { "a.nbt": await room() };
  const rooms =
    "layout: assemble\nassemble: { rooms: 1 }\ntemplates: { a: { file: a.nbt, chests: [[1, 1, 1]], spawners: [[3, 1, 3]] } }\npopulate: {}\nloot: {}\n";
  const doubts = async (tables) =>
    (await recipeFrom(rooms + tables, files)).doubts
      .filter(({ rule }) => rule === "unknown")
      .map(({ message }) => message);
  expect(await doubts("")).toEqual([]);
  const items = ["diamond_swrod", "waxed_exposed_cut_copper_slab", "'mod:wand'"].map((item) => `{ item: ${item} }`);
  const named = await doubts(
    `tables: { monster: { entries: [{ variant: zombi }] } }\nlootTables: { chest: { items: [${items}] } }`,
  );
  expect(named.map((message) => /Did you mean "(\w+)"/.exec(message)[1]).sort()).toEqual(["diamond_sword", "zombie"]);
});

test("the built-in block tags agree with nucleation's", () => {
  const blocks = JSON.parse(Blocks.idsJson());
  // We keep the wider meaning that #dirt had until 2026.
  const tags = JSON.parse(Blocks.tagsJson()).filter((tag) => isGameTag(`#${tag}`) && tag !== "minecraft:dirt");
  expect(tags.length).toBeGreaterThan(60);
  for (const tag of tags)
    expect(
      blocks.filter((name) => isAmong(name, [`#${tag}`])),
      tag,
    ).toEqual(JSON.parse(Blocks.byTagJson(tag)));
});

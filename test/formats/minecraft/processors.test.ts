import { expect, test } from "vitest";
import { fromLevelFile, generate, toLevelFile } from "../../../src/index.ts";
import { composeBlocks, loadArt } from "../../../src/project/index.ts";
import { memoryFiles, recipeFrom } from "../../support/recipes.ts";
import { jigsaw, PACK, packOf, single, structure } from "./build.ts";

const STONES = 12 ** 3 - 10 ** 3;
const room = structure([12, 12, 12]);
const block = (name, rest) => ({ predicate_type: "block_match", block: name, ...rest });
const rule = (input, Name, rest) => ({
  input_predicate: input,
  location_predicate: { predicate_type: "always_true" },
  output_state: { Name },
  ...rest,
});
const rules = (...all) => ({ processor_type: "rule", rules: all });

/** By way of a level file, so that it must hold the processors. */
async function built(processors, { surround, seed = 1, others, piece = room } = {}) {
  const files = { "worldgen/processor_list/own": { processors }, ...others };
  const pack = await packOf({ start: piece }, { start: [single("t:start", 1, { processors: "t:own" })] }, {}, files);
  const recipe = await recipeFrom(PACK, pack);
  const level = fromLevelFile(JSON.parse(JSON.stringify(toLevelFile(generate(recipe, { seed }).level))));
  const blocks = composeBlocks(level, await loadArt(level, memoryFiles(pack)), { surround });
  const states = Array.from(blocks.cells, (index) => blocks.palette[index].replace("minecraft:", ""));
  const count = (name, among = states) => among.filter((state) => state.split("[")[0] === name).length;
  return { blocks, states, count, level, doubts: recipe.doubts.map(({ message }) => message).join() };
}

test("the first rule that holds wins, by a chance that follows the seed, and the next processor sees the result", async () => {
  const list = [
    rules(
      rule(block("stone", { predicate_type: "random_block_match", probability: 0.25 }), "dirt"),
      rule(block("stone"), "sand"),
    ),
    rules(rule(block("sand"), "gravel")),
  ];
  const { count, states } = await built(list);
  expect(count("dirt") / STONES).toBeCloseTo(0.25, 1);
  expect(count("dirt") + count("gravel")).toBe(STONES);
  expect((await built(list)).states).toEqual(states);
  expect((await built(list, { seed: 2 })).states).not.toEqual(states);
});

test("rules see a jigsaw's final state before it is turned, and their output is turned", async () => {
  const piece = structure(
    [1, 1, 1],
    [jigsaw([0, 0, 0], "up_north", "a", "empty", "empty", { final_state: "furnace[facing=north]" })],
  );
  const facing = (side) => ({
    predicate_type: "blockstate_match",
    block_state: { Name: "furnace", Properties: { facing: side } },
  });
  const list = [
    rules(
      rule(facing("east"), "dirt"),
      rule(facing("north"), "", { output_state: { Name: "ladder", Properties: { facing: "north" } } }),
    ),
  ];
  for (const seed of [1, 2, 3, 4]) {
    const { states, level } = await built(list, { piece, seed });
    expect(states).toEqual([`ladder[facing=${["north", "east", "south", "west"][level.pieces[0].turn]}]`]);
  }
});

test("tags come from the pack and the game, and one that neither has is named", async () => {
  const tagged = (tag) => [rules(rule({ predicate_type: "tag_match", tag }, "dirt"))];
  const others = { "tags/block/rock": { values: ["#t:rock", { id: "#base_stone_overworld", required: false }] } };
  expect((await built(tagged("t:rock"), { others })).count("dirt")).toBe(STONES);
  const { count, doubts } = await built([...tagged("t:lost"), { processor_type: "mod:vines" }]);
  expect([count("dirt"), doubts]).toEqual([0, expect.stringMatching(/block tag #t:lost \(.*processor mod:vines \(/)]);
});

test("the world is the surround, or else air", async () => {
  const list = [rules(rule(block("stone"), "oak_planks", { location_predicate: block("water") }))];
  expect((await built(list, { surround: "water" })).count("oak_planks")).toBe(STONES);
  expect((await built(list)).count("oak_planks")).toBe(0);
  const guard = [{ processor_type: "protected_blocks", value: "#features_cannot_replace" }];
  expect((await built(guard, { surround: "bedrock" })).count("bedrock")).toBe(12 ** 3);
  const sunk = await built([{ processor_type: "lava_submerged_block" }], { surround: "lava" });
  expect([sunk.count("lava"), sunk.count("stone")]).toEqual([1000, STONES]);
});

test("a position predicate measures from the start's base", async () => {
  const position_predicate = { predicate_type: "axis_aligned_linear_pos", max_chance: 1, min_dist: 5, max_dist: 6 };
  const { states, count } = await built([rules(rule(block("stone"), "dirt", { position_predicate }))]);
  expect([count("dirt", states.slice(0, 6 * 144)), count("dirt")]).toEqual([0, STONES / 2]);
});

test("a capped processor changes so many blocks, and modifiers give them data", async () => {
  const capped = (limit, Name, block_entity_modifier) => ({
    processor_type: "capped",
    limit,
    delegate: rules(rule(block("stone"), Name, { block_entity_modifier })),
  });
  const { count, blocks } = await built([
    capped(5, "suspicious_sand", { type: "append_loot", loot_table: "t:dig" }),
    capped({ type: "uniform", min_inclusive: 2, max_inclusive: 2 }, "spawner", {
      type: "append_static",
      data: { SpawnData: { entity: { id: "minecraft:bat" } } },
    }),
  ]);
  const data = [...blocks.blockEntities.values()];
  expect([count("suspicious_sand"), count("spawner")]).toEqual([5, 2]);
  expect(data.filter(({ id, LootTable }) => id === "minecraft:brushable_block" && LootTable === "t:dig").length).toBe(
    5,
  );
  expect(
    data.filter(({ id, SpawnData }) => id === "minecraft:mob_spawner" && SpawnData.entity.id === "minecraft:bat")
      .length,
  ).toBe(2);
});

test("data passes through to a new container, and goes when cleared or when the block can hold none", async () => {
  const piece = structure(
    [1, 1, 1],
    [{ at: [0, 0, 0], Name: "minecraft:chest", nbt: { id: "minecraft:chest", LootTable: "t:a" } }],
  );
  const dataAfter = async (Name, rest) => [
    ...(await built([rules(rule(block("chest"), Name, rest))], { piece })).blocks.blockEntities.values(),
  ];
  expect(await dataAfter("barrel")).toEqual([{ id: "minecraft:barrel", LootTable: "t:a" }]);
  expect(await dataAfter("barrel", { block_entity_modifier: { type: "clear" } })).toEqual([]);
  expect(await dataAfter("dirt")).toEqual([]);
});

test("rot, ignoring, ageing and blackstone", async () => {
  const rotten = await built([{ processor_type: "block_rot", integrity: 0.3, rottable_blocks: ["stone"] }]);
  expect(rotten.count("stone") / STONES).toBeCloseTo(0.3, 1);
  expect(rotten.count("air")).toBe(1000);
  expect((await built([{ processor_type: "block_ignore", blocks: [{ Name: "air" }] }])).count("structure_void")).toBe(
    1000,
  );
  const aged = await built([{ processor_type: "block_age", mossiness: 1 }]);
  expect(aged.count("stone") / STONES).toBeCloseTo(0.5, 1);
  expect(aged.count("stone") + aged.count("mossy_stone_bricks") + aged.count("mossy_stone_brick_stairs")).toBe(STONES);
  expect((await built([{ processor_type: "blackstone_replace" }])).count("polished_blackstone")).toBe(STONES);
});

test("one file takes the processors of the pool that it was drawn from", async () => {
  const way = (at, side, pool) => jigsaw(at, `${side}_up`, "t:out", "t:in", pool);
  const turning = (Name) => [single("t:end", 1, { processors: { processors: [rules(rule(block("stone"), Name))] } })];
  const pieces = {
    start: structure([3, 3, 3], [way([0, 1, 1], "west", "t:a"), way([2, 1, 1], "east", "t:b")]),
    end: structure([3, 3, 3], [jigsaw([0, 1, 1], "west_up", "t:in", "empty")]),
  };
  const pack = await packOf(pieces, { start: [single("t:start")], a: turning("dirt"), b: turning("sand") });
  const { level } = generate(await recipeFrom(`${PACK}templates: { "t:end": { count: 2 } }`, pack));
  const { cells, palette } = composeBlocks(level, await loadArt(level, memoryFiles(pack)));
  const count = (name) => cells.filter((index) => palette[index] === `minecraft:${name}`).length;
  expect(["dirt", "sand", "stone"].map(count)).toEqual([25, 25, 24]);
});

// nucleation is a reader, and a turner of blocks, that shares no code with ours.
import { readdirSync, readFileSync } from "node:fs";
import { read } from "nbtify";
import { Schematic } from "nucleation";
import { expect, test } from "vitest";
import { writeBlocks } from "../../src/formats/minecraft/export.ts";
import { readBlocks } from "../../src/formats/minecraft/read.ts";
import { generate } from "../../src/index.ts";
import { disk, loadRecipe } from "../../src/node/index.ts";
import { composeBlocks, exportLevel, loadArt } from "../../src/project/index.ts";
import { undercroft } from "../support/cli.ts";
import { seeds, shared } from "../support/recipes.ts";

const corpus = (path) => shared(`corpus/minecraft/${path}`);
const files = readdirSync(corpus(""), { recursive: true }).filter((name) => /\.(nbt|schem)$/.test(name));
const sorted = (state) => state.replace(/\[(.*)\]/, (_, listed) => (listed ? `[${listed.split(",").sort()}]` : ""));

/** Every state, as nucleation has it, with x fastest and then z. */
function theirStates(schematic, [width, height, length], corner = [0, 0, 0]) {
  const states = [];
  for (let y = 0; y < height; y++)
    for (let z = 0; z < length; z++)
      for (let x = 0; x < width; x++)
        states.push(sorted(schematic.getBlockString(corner[0] + x, corner[1] + y, corner[2] + z)));
  return states;
}

const ourStates = ({ palette, cells }) => Array.from(cells, (index) => (index ? palette[index] : "minecraft:air"));
const differences = (ours, theirs) => [
  ...new Set(ours.flatMap((state, i) => (state === theirs[i] ? [] : `${state} / ${theirs[i]}`))),
];
const theirReading = async (blocks, schemVersion) =>
  Schematic.fromSchematic((await writeBlocks(blocks, "a.schem", { schemVersion })).bytes);

/**
 * nucleation's own turning swaps the hand of a corner stair, leaves rails as they were, and adds no default facing
 * (the corpus has one bare campfire). test/minecraft checks those three against the game's rules.
 */
const comparable = (state) => state.replace(/shape=\w+/, "shape").replace(/campfire\[facing=\w+\]$/, "campfire");

function placed(blocks, turn) {
  const [x, y, z] = blocks.size;
  const piece = { asset: 0, min: [0, 0, 0], size: turn & 1 ? [z, x, y] : [x, z, y], turn, mirror: false };
  return composeBlocks({ pieces: [piece] }, { blocks: [blocks] });
}

/** What a structure file lists, straight from its tags. */
async function listedStates(bytes) {
  const { size, palette, blocks } = (await read(bytes)).data;
  const states = Array(size[0] * size[1] * size[2]).fill("minecraft:air");
  for (const { pos, state } of blocks) {
    const { Name, Properties = {} } = palette[state];
    states[(pos[1] * size[2] + pos[2]) * size[0] + pos[0]] = sorted(
      `${Name}[${Object.entries(Properties).map((pair) => pair.join("="))}]`,
    );
  }
  return states;
}

test("the corpus is there", () => expect(files.length).toBeGreaterThanOrEqual(114));

test.each(files)("%s is read as it was saved, and nucleation agrees on all four turns", async (name) => {
  const bytes = new Uint8Array(readFileSync(corpus(name)));
  const blocks = await readBlocks(bytes, name);
  const original = name.endsWith(".nbt")
    ? await listedStates(bytes)
    : theirStates(Schematic.fromSchematic(bytes), blocks.size);
  expect(differences(ourStates(blocks), original)).toEqual([]);

  for (let turn = 0; turn < 4; turn++) {
    const ours = placed(blocks, turn);
    const readBack = await theirReading(ours, 2 + (turn & 1));
    expect(differences(ourStates(ours), theirStates(readBack, ours.size))).toEqual([]);
    expect([readBack.entityCount(), JSON.parse(readBack.getAllBlockEntitiesJson()).length]).toEqual([
      blocks.entities.length,
      ours.blockEntities.size,
    ]);

    const theirs = await theirReading(placed(blocks, 0), 2);
    theirs.rotateY(90 * turn);
    expect(differences(ourStates(ours).map(comparable), theirStates(theirs, ours.size).map(comparable))).toEqual([]);
    for (const { at } of ours.entities)
      expect(at.every((value, axis) => value >= 0 && value <= ours.size[axis])).toBe(true);
  }
});

test("nucleation agrees on a whole dungeon", async () => {
  const { level } = generate(await loadRecipe(shared("recipes/datapack.yaml")), { seed: 3 });
  const art = await loadArt(level, disk);
  const ours = composeBlocks(level, art);
  const theirs = Schematic.fromSchematic((await exportLevel(level, "a.schem", { art }))[0].bytes);
  expect(differences(ourStates(ours), theirStates(theirs, ours.size))).toEqual([]);
  expect(theirs.entityCount()).toBe(ours.entities.length);
  expect(ours.entities.length).toBeGreaterThan(20);
});

test("datapack.yaml always has its required rooms", async () => {
  const recipe = await loadRecipe(shared("recipes/datapack.yaml"));
  for (const seed of seeds(10_000)) {
    const { ok, level } = generate(recipe, { seed });
    const depths = (name) => level.pieces.filter(({ template }) => template.endsWith(name)).map(({ depth }) => depth);
    const [libraries, portals] = [depths("/big_library"), depths("/nether_portal")];
    if (!ok || libraries.length !== 1 || libraries[0] < 6 || portals.length !== 1) expect.fail(`seed ${seed}`);
  }
});

test("check names each broken reference, and every start pool still generates", async () => {
  const { status, stderr } = undercroft(["check", shared("recipes/datapack.yaml")]);
  expect(status).toBe(0);
  for (const named of [/lobby_02 is not/, /floors\/piglin is not.*Did you mean \S+piglins/])
    expect(stderr).toMatch(named);
  const igloo = await loadRecipe(corpus("stonevaults"), { set: ["datapack.startPool=stonevaults:startpool_igloo"] });
  // Only pieces that no pool lists name the missing pool igloo/basement, and those are not read.
  expect(igloo.doubts.map(({ message }) => message).join()).not.toContain("igloo/basement");
  const starts = ["dungeon", "magetower", "igloo"].map((name) => ["stonevaults", `stonevaults:startpool_${name}`]);
  for (const [pack, pool] of [...starts, ["structure-tutorial", "structure_tutorial:run_down_house/start_pool"]]) {
    const recipe = await loadRecipe(corpus(pack), { set: [`datapack.startPool=${pool}`] });
    const results = seeds(200).map((seed) => generate(recipe, { seed }));
    expect(results.every(({ ok }) => ok)).toBe(true);
    expect(Math.max(...results.map(({ level }) => level.pieces.length))).toBeGreaterThan(1);
  }
});

test("a real village has houses, and nucleation agrees on its processed blocks", async () => {
  const recipe = await loadRecipe(shared("faults/inputs/village.yaml"));
  const levels = seeds(100).map((seed) => generate(recipe, { seed }).level);
  const houses = levels.flatMap(({ pieces }) => pieces.filter(({ template }) => template.includes("/houses/")));
  expect(houses.length / levels.length).toBeGreaterThanOrEqual(12);
  const art = await loadArt(recipe, disk);
  const ours = composeBlocks(levels[0], art);
  expect(differences(ourStates(ours), theirStates(await theirReading(ours, 2), ours.size))).toEqual([]);
  const unprocessed = composeBlocks({ ...levels[0], assets: [] }, art);
  expect(differences(ourStates(ours), ourStates(unprocessed))).not.toEqual([]);
});

// The proof, loot and locks among blocks. nucleation is a reader that shares no code with ours.
import { read } from "nbtify";
import { Blocks, Schematic } from "nucleation";
import { expect, test } from "vitest";
import { itemFor } from "../../../src/content/game-names.ts";
import { CONTENT_LAYERS } from "../../../src/content/shipped.ts";
import { fromLevelFile, generate, replay, toLevelFile } from "../../../src/index.ts";
import { orientState, parseState } from "../../../src/level/laying/states.ts";
import { footingOfState } from "../../../src/level/walk/footing.ts";
import { AS_DRAWN, Ground } from "../../../src/level/walk/ground.ts";
import { Tour } from "../../../src/level/walk/tour.ts";
import { verify } from "../../../src/play/index.ts";
import { exportLevel, loadArt } from "../../../src/project/index.ts";
import { verifyBlocks } from "../../../src/project/read-back/verify-blocks.ts";
import { memoryFiles, recipeFrom, seeds } from "../../support/recipes.ts";
import { packFiles, structure } from "./build.ts";

const BLOCKS = {
  ...{ "#": "stone", ".": "air", _: "oak_slab", "^": "oak_slab[type=top]", "/": "oak_stairs", H: "ladder" },
  ...{ "~": "water", "!": "lava", "|": "oak_fence", D: "oak_door", I: "iron_door", S: "air", E: "air" },
};

/** A slice seen from the side: whether S leads to E, and E back to S. */
function walkSlice(text) {
  const rows = text.split(" ").reverse();
  const size = [rows[0].length, 1, rows.length];
  const letters = [...rows.join("")];
  const footing = Uint8Array.from(letters, (letter) => footingOfState(`minecraft:${BLOCKS[letter]}`));
  const ground = new Ground({ min: [0, 0, 0], size }).lay({ size, footing }, AS_DRAWN);
  const [start, end] = ["S", "E"].map((letter) => {
    const cell = letters.indexOf(letter);
    return ground.cellAt([cell % size[0], 0, Math.floor(cell / size[0])]);
  });
  const tour = new Tour(ground, [start]);
  return tour.returnsFrom(end) ? "both" : tour.indexByPlace.has(end) ? "there" : "no";
}

test.each([
  ["two blocks of headroom", "### ... S.E ###", "both"],
  ["one block of headroom", "### .#. S.E ###", "no"],
  ["a top slab at the head", "### .^. S.E ###", "no"],
  ["a step of one", "## .. .E S# ##", "both"],
  ["a step with no room to jump", "## #. .E S# ##", "no"],
  ["a step of two", ".. .E .# S# ##", "no"],
  ["a drop of three", "S. #. #. #E ##", "there"],
  ["a drop of four", "S. #. #. #. #E ##", "no"],
  ["a long drop into water", "S.. #.# #.# #.# #.. #.E #~# ###", "there"],
  ["slabs", "... ... ..E S_# ###", "both"],
  ["a slab and then a stair", "... ..E ../ S_# ###", "both"],
  ["a slab and then a block", "... ..E ..# S_# ###", "no"],
  ["a ladder", "..E .H# .H# .H# SH# ###", "both"],
  ["a column of water", "..E #~# #~# .~# S~# ###", "both"],
  ["a fence", "... ... ... S|E ###", "no"],
  ["lava", "... S.E #!#", "no"],
  ["a wooden door", "### .D. SDE ###", "both"],
  ["an iron door", "### .I. SIE ###", "no"],
])("the walk: %s", (_, slice, expected) => expect(walkSlice(slice)).toBe(expected));

const block = (at, name) => ({ at, Name: `minecraft:${name}` });
const across = (y, z, name) => [1, 2, 3, 4, 5, 6, 7].map((x) => block([x, y, z], name));
const roomFiles = async (version) => ({
  "hall.nbt": await structure([9, 5, 9], [], { version }),
  "blocked.nbt": await structure(
    [9, 5, 9],
    [1, 2, 3].flatMap((y) => across(y, 1, "stone")),
  ),
  "pit.nbt": await structure([9, 7, 9]),
});
const files = await roomFiles(3465);
const DOOR = "width: 3, height: 3, allow: [hall]";
const DOORS = `{ n: { at: [3, 1, 0], ${DOOR} }, s: { at: [3, 1, 8], ${DOOR} } }`;
const HALLS = `
layout: assemble
assemble: { rooms: 7 }
templates:
  hall: { file: hall.nbt, connectors: ${DOORS}, chests: [[1, 1, 1]], spawners: [[7, 1, 7]] }
`;
const rulesOf = ({ findings }, severity) =>
  findings.filter((each) => each.severity === severity).map(({ rule, subject }) => `${rule} ${subject}`);

test.each([
  ["blocked", 1, "enter"],
  ["pit", 3, "leave"],
])("a %s room of a recipe's own is a shortfall, in generate and in verify", async (name, y, rule) => {
  const text = `layout: assemble
assemble: { rooms: 2 }
templates:
  hall: { file: hall.nbt, count: 1, spawn: { at: [4, 1, 4] }, connectors: { n: { at: [4, 1, 0] } } }
  bad: { file: ${name}.nbt, count: 1, connectors: { n: { at: [4, ${y}, 0] } } }`;
  const { ok, level, report } = generate(await recipeFrom(text, files));
  expect([ok, rulesOf(report, "shortfall")]).toEqual([false, [`${rule} bad`]]);
  expect(rulesOf(await verifyBlocks(level, memoryFiles(files)), "shortfall")).toEqual([`${rule} bad`]);
});

test("in a pack it is a note, and the quick walk agrees with the walk over the blocks", async () => {
  const pack = await packFiles();
  const recipe = await recipeFrom("layout: assemble\ndatapack: { path: pack }", pack);
  for (const seed of seeds(10)) {
    const { ok, level, report } = generate(recipe, { seed });
    const named = report.findings.filter(({ rule }) => rule === "enter");
    expect([ok, named.length > 1]).toEqual([true, true]);
    expect((await verifyBlocks(level, memoryFiles(pack))).findings).toEqual(named);
  }
});

test("pieces that overlap, lie apart or are turned are not playable, in a file of either version", async () => {
  const { level } = generate(await recipeFrom(HALLS, files));
  const changed = (change, isOld) => {
    const copy = fromLevelFile(JSON.parse(JSON.stringify(toLevelFile(level))));
    if (isOld) for (const join of copy.joins) delete join.meet;
    change(copy.pieces.at(-1), copy.pieces[0]);
    return [...new Set(verify(copy).findings.map(({ rule }) => rule))];
  };
  for (const isOld of [false, true]) {
    expect(changed(() => {}, isOld)).toEqual([]);
    expect(changed((last) => (last.min[0] += 900), isOld)).toEqual(["join"]);
    expect(changed((last, first) => (last.min = first.min), isOld)).toContain("overlap");
  }
  expect(changed((last) => last.min[2]++)).toEqual(["join"]);
  expect(changed((last) => (last.turn ^= 1))).toEqual(["join"]);
});

test.each(["open", "chained"])("%s locks are opened in turn, and not with a key behind its own door", async (order) => {
  const recipe = await recipeFrom(`${HALLS}locks: { count: 2, order: ${order} }`, files);
  for (const seed of seeds(12)) {
    const { level, report } = generate(recipe, { seed });
    expect(rulesOf(report, "shortfall")).toEqual([]);
    expect(toLevelFile(level).version).toBe(2);
    expect((await verifyBlocks(level, memoryFiles(files))).findings).toEqual([]);
    const locked = level.pieces.find(({ blocks }) => blocks?.some(({ lock }) => lock === "key-1"));
    const chest = level.pieces.flatMap(({ blocks }) => blocks ?? []).find(({ key }) => key === "key-1");
    chest.at = [locked.min[0] + 2, locked.min[1] + 2, 1];
    expect(rulesOf(await verifyBlocks(level, memoryFiles(files)), "error")).toContain("key key-1");
  }
});

test.each([3465, 4440])("chests, spawners and doors are written for data version %i", async (version) => {
  const own = await roomFiles(version);
  const text = `${HALLS}locks: { count: 1 }
populate: { safe: 0 }
tables: { chest: { density: 50 }, monster: { density: 50, entries: [{ variant: zombie }] } }
lootTables: { chest: { rolls: 1, items: [{ item: diamond, count: 70 }] } }`;
  const events = [];
  const { level } = generate(await recipeFrom(text, own), { trace: (event) => events.push(event) });
  expect(replay(events)[0].cells.filter(Boolean).length).toBeGreaterThan(0);
  const art = await loadArt(level, memoryFiles(own));
  const [{ bytes }] = await exportLevel(level, "a.schem", { art });
  const theirs = Schematic.fromSchematic(bytes);
  for (const { at, state } of level.pieces.flatMap(({ blocks }) => blocks ?? []))
    expect(parseState(theirs.getBlockString(at[0], at[2], at[1]))).toEqual(parseState(state));
  const stored = JSON.parse(JSON.stringify((await read(bytes)).data.BlockEntities));
  const stacks = stored.flatMap(({ Items = [] }) => Items.map((item) => `${item.id} ${item.Count ?? item.count}`));
  expect(stacks.filter((stack) => stack === "minecraft:lever 1")).toHaveLength(1);
  expect(new Set(stacks)).toEqual(new Set(["minecraft:lever 1", "minecraft:diamond 64", "minecraft:diamond 6"]));
  expect(JSON.stringify(stored)).toContain(version < 3837 ? "CanPlaceOn" : "minecraft:can_place_on");
  expect(stored.flatMap(({ SpawnData }) => SpawnData?.entity.id ?? [])).toEqual(Array(6).fill("minecraft:zombie"));
});

test.each([
  ["locks: { smallKeys: 1 }", "smallKeys"],
  ["locks: { secrets: 1 }", "secrets"],
  ["populate: { boss: rat }", "boss"],
  ["loot: { deadEnds: 0.5 }", "deadEnds"],
  ["lootTables: { chest: { items: [Big Sword] } }", "Big Sword"],
])("%s is refused by name", async (setting, name) => {
  await expect(recipeFrom(HALLS + setting, files)).rejects.toThrow(`"${name}"`);
});

test("every shipped item has a stand-in, or is the game's own", () => {
  const names = [...JSON.stringify(CONTENT_LAYERS).matchAll(/"item":"(\w+)"/g)].map(([, name]) => name);
  const same = new Set(names.filter((name) => itemFor(name) === `minecraft:${name}`));
  expect([...same].sort()).toEqual(["arrow", "book", "bread", "candle", "diamond", "iron_ore"]);
});

test("every block of the game turns as it would with its default state written out", () => {
  for (const id of JSON.parse(Blocks.idsJson())) {
    const properties = JSON.parse(Blocks.getJson(id)).default_state;
    const whole = `${id}[${Object.entries(properties).map((pair) => pair.join("="))}]`;
    for (const way of [
      { turn: 1, mirror: false },
      { turn: 0, mirror: true },
    ])
      expect({ ...properties, ...parseState(orientState(id, way)).properties }, id).toEqual(
        parseState(orientState(whole, way)).properties,
      );
  }
});

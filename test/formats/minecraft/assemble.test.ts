import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { readBlocks } from "../../../src/formats/minecraft/read.ts";
import { fromLevelFile, generate, toLevelFile } from "../../../src/index.ts";
import { convertFile } from "../../../src/project/export/convert.ts";
import { composeBlocks, exportLevel, loadArt, openRecipe } from "../../../src/project/index.ts";
import { memoryFiles, recipeFrom, seeds } from "../../support/recipes.ts";
import { PACK, packFiles, stateAt, structure } from "./build.ts";

const pack = await packFiles();

const levelsOf = (recipe, count) =>
  seeds(count).map((seed) => {
    const { ok, level, report } = generate(recipe, { seed });
    expect(ok, JSON.stringify([seed, report.findings.slice(3)])).toBe(true);
    return level;
  });
const named = ({ pieces }, name) => pieces.filter(({ template }) => template === name);
const overlap = (a, b) =>
  a.min.every((least, axis) => least < b.min[axis] + b.size[axis] && b.min[axis] < least + a.size[axis]);

test("a pack is built by the game's rules", async () => {
  const levels = levelsOf(await recipeFrom(PACK, pack), 150);
  for (const level of levels) {
    const [tower, hall] = level.pieces;
    // The tower's jigsaw points east and the hall's north, and an aligned joint makes them agree.
    expect([tower.template, hall.template, hall.min[2] + 5, hall.turn]).toEqual([
      "t:tower",
      "t:hall",
      tower.min[2],
      (tower.turn + 1) % 4,
    ]);
    const rooms = level.pieces.filter(({ decoration }) => !decoration);
    expect(rooms.some((a, i) => rooms.slice(0, i).some((b) => overlap(a, b)))).toBe(false);
    expect(rooms.filter(({ depth, template }) => depth > (template === "t:cap" ? 7 : 6))).toEqual([]);
    for (const statue of named(level, "t:statue"))
      expect([
        statue.decoration,
        overlap(
          statue,
          rooms.find(({ id }) => id === statue.parent),
        ),
      ]).toEqual([true, true]);
  }
  const total = (name, deepest = 9) =>
    levels.flatMap((level) => named(level, name)).filter(({ depth }) => depth <= deepest).length;
  expect(total("t:cap")).toBeGreaterThan(total("t:cap", 6));
  expect(total("t:statue") / total("t:corridor", 5)).toBeCloseTo(0.5, 1);
  expect(total("t:corridor") / total("t:vault")).toBeGreaterThan(4);
});

test("counts, depths, whitelists and loops go on top", async () => {
  const rules = "templates:\n  t:vault: { count: 2, depth: 5+, allow: [t:corridor] }\n";
  for (const level of levelsOf(await recipeFrom(PACK + rules, pack), 100)) {
    const parentOf = ({ parent }) => level.pieces.find(({ id }) => id === parent).template;
    expect(named(level, "t:vault").map((vault) => [vault.depth >= 5, parentOf(vault)])).toEqual(
      Array(2).fill([true, "t:corridor"]),
    );
  }
  const looped = await recipeFrom("layout: assemble\ndatapack: { path: pack, depth: 9 }\nassemble: { loops: 1 }", pack);
  for (const { joins, pieces } of levelsOf(looped, 20)) expect(joins).toHaveLength(pieces.length);
  const far = `${PACK.replace("pack }", "pack, depth: 8 }")}assemble: { loops: 1 }\ntemplates: { "t:fork": { deny: [t:hall] } }`;
  for (const { joins, pieces } of levelsOf(await recipeFrom(far, pack), 20)) expect(joins).toHaveLength(pieces.length);
  const sized = await recipeFrom(`${PACK}assemble: { rooms: 12-14 }`, pack);
  for (const { pieces } of levelsOf(sized, 20))
    expect([12, 13, 14]).toContain(pieces.filter((each) => !each.decoration).length);
});

test("check names what is missing, what is not applied, and mixed versions", async () => {
  expect((await recipeFrom(PACK, pack)).doubts.map(({ message }) => message)).toEqual([
    expect.stringMatching(/piece t:vaults is not in the pack.*pool t:ways.*Did you mean t:vault\?/),
    expect.stringMatching(/^Not applied: the processor list t:mossy \(.* copy it into the pack/),
    expect.stringMatching(/mixed data versions: 3337 \(t:bend\), 3465/),
  ]);
});

test("jigsaws become their final states, turned; the oldest version is stamped; the level file gives the same bytes", async () => {
  const recipe = await recipeFrom(PACK, pack);
  const art = await loadArt(recipe, memoryFiles(pack));
  for (const level of levelsOf(recipe, 8)) {
    const blocks = composeBlocks(level, art, { surround: "Deepslate" });
    const { min, turn } = level.pieces[1];
    const facing = turn ? `facing=${["north", "east", "south", "west"][turn]},` : "";
    expect(stateAt(blocks, [min[0] + 3, min[2] + 4, min[1] + 3])).toBe(
      `minecraft:oak_stairs[${facing}half=top,shape=straight]`,
    );
    const used = new Set(Array.from(blocks.cells, (index) => blocks.palette[index]));
    expect([...used].filter((state) => /jigsaw|void|deepslate/.test(state))).toEqual(["minecraft:deepslate"]);
    expect([blocks.blockEntities.size, blocks.dataVersion]).toEqual([0, named(level, "t:bend").length ? 3337 : 3465]);
    const saved = fromLevelFile(JSON.parse(JSON.stringify(toLevelFile(level))));
    expect(await exportLevel(saved, "a.schem", { art })).toEqual(await exportLevel(level, "a.schem", { art }));
  }
});

test("a zip gives what the folder gives, and so does the recipe that convert writes, and the pack itself", async () => {
  const entries = Object.entries(await packFiles("My Pack/")).map(([name, content]) => [
    name,
    new Uint8Array(Buffer.from(content)),
  ]);
  const contents = {
    ...pack,
    "packs/a.zip": zipSync(
      Object.fromEntries([...entries.reverse(), ["__MACOSX/data/t/structure/._cap.nbt", new Uint8Array(4)]]),
    ),
  };
  const [recipe] = await convertFile("packs/a.zip", ["mine/r.yaml"], memoryFiles(contents), {});
  const files = memoryFiles({ ...contents, "mine/r.yaml": recipe.bytes });
  const schematics = [];
  for (const path of ["pack", "packs/a.zip", "mine/r.yaml"]) {
    const { level } = generate((await openRecipe(path, files)).recipe, { seed: 5 });
    schematics.push(await exportLevel(level, "a.schem", { art: await loadArt(level, files) }));
  }
  expect(schematics.slice(1)).toEqual([schematics[0], schematics[0]]);
});

const loose = { "hall.nbt": await structure([7, 5, 7]), "cell.nbt": await structure([5, 4, 5]) };
const LOOSE = `layout: assemble
assemble: { rooms: 3, mirror: true }
templates:
  hall:
    file: hall.nbt
    count: 1
    spawn: { at: [2, 1, 3], facing: west }
    connectors:
      a: { at: [0, 1, 2], width: 3 }
      b: { at: [6, 1, 2], width: 3 }
      c: { at: [2, 1, 0], width: 3 }
  cell:
    file: cell.nbt
    connectors:
      way: { at: [1, 1, 4], width: 3, door: [[2, 1, 4], [2, 2, 4]] }
`;

test("door blocks are cleared where a room is attached, and kept where none is; pasting starts at the spawn point", async () => {
  const recipe = await recipeFrom(LOOSE, loose);
  const art = await loadArt(recipe, memoryFiles(loose));
  for (const level of levelsOf(recipe, 30)) {
    const blocks = await readBlocks(
      (await exportLevel(level, "a.schem", { art, blocks: { surround: "dirt" } }))[0].bytes,
      "a",
    );
    const air = blocks.cells.filter((index) => blocks.palette[index] === "minecraft:air").length;
    expect(air).toBe(5 * 3 * 5 + 2 * 3 * 2 * 3 + 2 * (6 + 2));
    const reached = new Set([String(blocks.origin)]);
    for (const at of reached) {
      for (let step = 0; step < 6; step++) {
        const next = at.split(",").map((value, axis) => +value + (axis === step >> 1 ? 2 * (step & 1) - 1 : 0));
        if (stateAt(blocks, next) === "minecraft:air") reached.add(String(next));
      }
    }
    expect(reached.size).toBe(air);
  }
});

test.each([
  [LOOSE.replace("[0, 1, 2]", "[1, 1, 2]"), /:9:\d+: .*"a" at 1,1,2 is off the edge/],
  [LOOSE.replace("[0, 1, 2]", "[0, 1]"), /the game's \[x, y, z\]/],
  [LOOSE.replace("[2, 2, 4]", "[2, 9, 4]"), /door: it reaches outside/],
  [`${LOOSE}  flat: { map: "#+#" }`, /do not mix/],
  [`${PACK}templates: { "t:valt": { count: 1 } }`, /did you mean "t:vault"/],
  [PACK.replace("pack }", "pack, startPool: 't:strat' }"), /did you mean "t:start"/],
])("bad input is named: %#", async (yaml, message) => {
  await expect(recipeFrom(yaml, { ...pack, ...loose })).rejects.toThrow(message);
});

test.each([2, 3])(
  "rooms from schematics of version %i give the dungeon that structure files give",
  async (schemVersion) => {
    const schematics = {};
    for (const name of Object.keys(loose)) {
      const [{ path, bytes }] = await convertFile(name, [name.replace("nbt", "schem")], memoryFiles(loose), {
        schemVersion,
      });
      schematics[path] = bytes;
    }
    const dungeonOf = async (yaml, contents) => {
      const [level] = levelsOf(await recipeFrom(yaml, contents), 1);
      const { palette, cells } = composeBlocks(level, await loadArt(level, memoryFiles(contents)));
      return [level.pieces, Array.from(cells, (index) => palette[index])];
    };
    expect(await dungeonOf(LOOSE.replaceAll(".nbt", ".schem"), schematics)).toEqual(await dungeonOf(LOOSE, loose));
  },
);

test("a format that does not suit is refused", async () => {
  const recipe = await recipeFrom(LOOSE, loose);
  const art = await loadArt(recipe, memoryFiles(loose));
  await expect(exportLevel(generate(recipe).level, "a.tmx", { art })).rejects.toThrow(/no floors/);
  await expect(exportLevel(generate(await recipeFrom("extends: mines")).level, "a.schem")).rejects.toThrow(
    /only a dungeon assembled/,
  );
});

test("a MythicDungeons room's Config becomes our rules", async () => {
  const files = memoryFiles({
    "rooms/boss.yml":
      "Bounds: {}\nConfig:\n  Weight: 2.5\n  MinOccurrences: 1\n  MaxOccurrences: 0\n  minDepth: 4\n  MaxDepth: 9\n  Blacklist: [hall]\n  Colour: red\n",
    "rooms/hall.yml":
      "Config:\r\n  Occurrences: '<=3'\r\n  MinDepth: 0\r\n  MaxDepth: -1\r\n  Blacklist: []\r\n  Whitelist:\r\n  - { room: boss, weight: 5 }\r\n  - hall\r\n",
  });
  const text = Buffer.from((await convertFile("rooms", ["r.yaml"], files, {}))[0].bytes).toString();
  expect(parse(text).templates).toEqual({
    boss: { file: "rooms/boss.schem", weight: 2.5, count: "1+", depth: "4-9", deny: ["hall"] },
    hall: { file: "rooms/hall.schem", count: "<=3", depth: "0+", allow: ["boss: 5", "hall"] },
  });
  expect(text).toContain("Left out of boss: Colour.");
});

import { describe, expect, test } from "vitest";
import { streamFor } from "../../../src/core/random.ts";
import { allLayers, allObjects, valuesOf } from "../../../src/drawing/drawing.ts";
import { roomSchema, thingSchema } from "../../../src/drawing/exported-schema.ts";
import { exportLevel } from "../../../src/project/export/outputs.ts";
import { loadArt } from "../../../src/project/load/assets.ts";
import { readDrawing, writeDrawing } from "../../../src/project/load/drawings.ts";
import { verifyExported } from "../../../src/project/read-back/verify-exported.ts";
import { generate } from "../../../src/recipe/generate.ts";
import { drawn } from "../../play/drawn.ts";
import { contentsOf } from "../../support/maps.ts";
import { memoryFiles, recipeFrom, seeds } from "../../support/recipes.ts";

const NAMES = [
  ...Object.keys({ ...roomSchema.shape, ...thingSchema.shape }),
  ...["id", "class", "type", "x", "undercroft", "undercroft!", "tier!", "Solid", "hit points", "重さ", "__proto__"],
];
const VALUES = [
  "gold",
  "",
  " a\nb ",
  "\u0001",
  '{"ours":{}}',
  true,
  false,
  0,
  2.5,
  2 ** 40,
  null,
  [],
  [1, null, ["a"]],
];
VALUES.push({}, { a: { b: 1 } }, { a: null });

const small = () => drawn("########## #@11A222># #1a1#2$X2# ##########");

describe.each(["tmx", "tmj", "ldtk"])("in %s", (format) => {
  const path = `map.${format}`;

  test("the game's properties come back whole, whatever they are called, and change nothing of ours", async () => {
    for (const seed of seeds(12)) {
      const random = streamFor(String(seed), "properties");
      const among = (items) => items[random.below(items.length)];
      const level = small();
      const [{ rooms, things }] = level.floors;
      things[2].type = among(["prop", "odd type", "door"]);
      for (const owner of [...rooms, ...things].filter(() => random.below(4)))
        owner.properties = Object.fromEntries(seeds(1 + random.below(12)).map(() => [among(NAMES), among(VALUES)]));
      const read = await verifyExported(path, memoryFiles(contentsOf(await exportLevel(level, path))));
      const byId = (items) => Object.fromEntries(items.map(({ room: _, ...item }) => [item.id, item]));
      expect(read.findings).toEqual([]);
      expect(byId(read.level.floors[0].things)).toEqual(byId(things));
      expect(read.level.floors[0].rooms).toEqual(rooms);
    }
  });

  test("a game finds its own properties under their own names", async () => {
    const level = small();
    level.floors[0].things[1].properties = { tier: "gold", facing: "left" };
    const map = await readDrawing(path, memoryFiles(contentsOf(await exportLevel(level, path))));
    expect(valuesOf(allObjects(map.layers).find((each) => each.class === "chest").properties)).toMatchObject({
      tier: "gold",
      facing: "left",
      undercroft: expect.stringContaining('"facing":"north"'),
    });
  });

  test("a room that was cut from an export, twice over, makes an export that passes", async () => {
    let contents = contentsOf(await exportLevel(drawn("####### #.....# #.$.X.# #..@..# #.....# #######"), "room.tmj"));
    for (const out of ["room.tmj", path]) {
      const room = await readDrawing("room.tmj", memoryFiles(contents));
      room.layers.push({ ...room.layers.find(({ name }) => name === "fringe"), name: "Collision!" });
      for (const object of allObjects(room.layers)) if (object.class === "start") object.class = "spawn";
      contents = { ...contents, ...contentsOf(await writeDrawing(room, "room.tmj")) };
      const yaml = "{ layout: assemble, assemble: { rooms: 1 }, templates: { room: { file: room.tmj } } }";
      const { level, report } = generate(await recipeFrom(yaml, contents));
      expect(report.findings).toEqual([]);
      const art = await loadArt(level, memoryFiles(contents));
      contents = { ...contents, ...contentsOf(await exportLevel(level, out, { art })) };
      expect(await verifyExported(out, memoryFiles(contents))).toMatchObject({ ok: true, findings: [] });
      const { tilesets, layers } = await readDrawing(out, memoryFiles(contents));
      for (const names of [tilesets.map(({ name }) => name), allLayers(layers).map(({ kind, name }) => kind + name)])
        expect(names).toEqual([...new Set(names)]);
    }
  });
});

test("a value that cannot be ours is the game's, as when it is typed in Tiled, unless the verdict turns on it", async () => {
  const contents = contentsOf(await exportLevel(small(), "map.tmj"));
  async function withProperty(name, value) {
    const map = await readDrawing("map.tmj", memoryFiles(contents));
    allObjects(map.layers)
      .find((each) => each.class === "chest")
      .properties.push({ name, type: "string", value });
    return verifyExported("map.tmj", memoryFiles({ ...contents, ...contentsOf(await writeDrawing(map, "map.tmj")) }));
  }
  const { ok, level } = await withProperty("tier", "gold");
  expect([ok, level.floors[0].things[0].properties]).toEqual([true, { tier: "gold" }]);
  await expect(withProperty("solid", "ture")).rejects.toThrow(/layer "things", object \d+ \(chest.*\): solid/);
});

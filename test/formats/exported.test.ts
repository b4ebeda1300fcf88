import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { isSealed } from "../../src/core/seal.ts";
import { allObjects, createTileLayer } from "../../src/drawing/drawing.ts";
import { rowsOf } from "../../src/level/file.ts";
import { verify } from "../../src/play/index.ts";
import { exportLevel } from "../../src/project/export/outputs.ts";
import { readDrawing, readExportedLevel, writeDrawing } from "../../src/project/load/drawings.ts";
import { contentsOf, mapXml } from "../support/maps.ts";
import { memoryFiles } from "../support/recipes.ts";
import { twoFloors } from "./two-floors.ts";

describe.each(["tmx", "tmj"])("a level in %s", (format) => {
  const FIRST = `out/map-1.${format}`;

  test("reads back the same from either floor, and is sealed", async () => {
    const level = twoFloors();
    const contents = contentsOf(await exportLevel(level, `out/map.${format}`));
    for (const path of [FIRST, `out/map-2.${format}`])
      expect(await readExportedLevel(path, memoryFiles(contents))).toEqual(level);
    expect(isSealed(contents[FIRST])).toBe(true);
  });

  /** The level after a change to the map of its first floor. */
  async function edited(change) {
    const contents = contentsOf(await exportLevel(twoFloors(), `out/map.${format}`));
    const map = await readDrawing(FIRST, memoryFiles(contents));
    const layer = (name) => map.layers.find((each) => each.name === name);
    const wall = layer("walls").tiles.find(Boolean);
    const paint = (name, x, y, tile = wall) => layer(name).tiles.set([tile], y * map.width + x);
    const move = (name, x, y) =>
      Object.assign(
        allObjects(map.layers).find((each) => each.name === name),
        { x: x * map.tileWidth + 3, y: y * map.tileHeight - 2 },
      );
    change({ map, layer, paint, move });
    return readExportedLevel(FIRST, memoryFiles({ ...contents, ...contentsOf(await writeDrawing(map, FIRST)) }));
  }

  test.each([
    ["a wall painted in the art", ({ paint }) => paint("walls", 7, 1), "#...+..#+..#"],
    ["a wall painted over a door", ({ paint }) => paint("walls", 4, 1), "#...#...+..#"],
    ["a wall painted in the collision layer", ({ paint }) => paint("collision", 5, 1), "#...+#..+..#"],
    [
      "a wall in a new layer",
      ({ map, paint }) => map.layers.push(createTileLayer("Walls 2", map)) && paint("Walls 2", 5, 1),
      "#...+#..+..#",
    ],
  ])("%s cuts the level in two", async (_, change, row) => {
    const level = await edited(change);
    expect(rowsOf(level.floors[0])[1]).toBe(row);
    expect(verify(level).ok).toBe(false);
  });

  test.each(["walls", "collision"])("a wall erased in %s lets the player round the lock", async (name) => {
    const level = await edited(({ paint }) => paint(name, 8, 2, 0));
    expect(rowsOf(level.floors[0])[2]).toBe("#...#......#");
    expect(verify(level).ok).toBe(false);
  });

  test("the collision tile of a thing that has gone is a wall until it is erased", async () => {
    const withoutChest = ({ layer }) => layer("things").objects.pop();
    const rowAfter = async (change) => rowsOf((await edited(change)).floors[0])[3];
    expect(await rowAfter(withoutChest)).toBe("############");
    expect(await rowAfter((map) => [withoutChest(map), map.paint("collision", 1, 3, 0)])).toBe("#.##########");
  });

  test.each([
    ["a key moved within reach", ({ move }) => move("key-1", 6, 2), true],
    ["a key moved behind its door", ({ move }) => move("key-1", 10, 1), false],
    ["a key deleted", ({ layer }) => layer("keys").objects.pop(), false],
    ["a locked door moved into the open", ({ move }) => move("door-0-8-1", 6, 1), false],
    ["the start moved off the map", ({ move }) => move("start", -5, 90), false],
    [
      "a chest copied",
      ({ layer }) => layer("things").objects.push({ ...layer("things").objects[0], id: 99, x: 160, y: 16 }),
      true,
    ],
    ["a harmless wall", ({ paint }) => paint("walls", 2, 2), true],
    ["the art hidden", ({ layer }) => Object.assign(layer("walls"), { visible: false }), true],
  ])("%s", async (_, change, ok) => {
    expect(verify(await edited(change)).ok).toBe(ok);
  });

  test.each([
    [({ layer }) => Object.assign(layer("keys"), { name: "old" }), /the layer "keys" has been removed or renamed/],
    [
      ({ layer }) => Object.assign(layer("start").objects[0].properties[0], { value: "up" }),
      /layer "start", object \d+ \(start\): facing/,
    ],
    [
      ({ map }) =>
        Object.assign(
          map.properties.find(({ name }) => name === "seed"),
          { value: "other" },
        ),
      /map-2.*is not floor 2 of the level/,
    ],
  ])("an edit that leaves no level is explained: %#", async (change, message) => {
    await expect(edited(change)).rejects.toThrow(message);
  });
});

test("a map that we did not export is no level", async () => {
  expect(await readExportedLevel("map.tmx", memoryFiles({ "map.tmx": mapXml(1, 1) }))).toBeUndefined();
});

test("Phaser's own parser takes an export as it is", async () => {
  const require = createRequire(import.meta.url);
  const source = join(dirname(require.resolve("phaser/package.json")), "src");
  // This module looks for a browser as it loads.
  require.cache[join(source, "device/index.js")] = { exports: {}, loaded: true };
  const parse = require(join(source, "tilemaps/parsers/tiled/ParseJSONTiled.js"));
  const warn = vi.spyOn(console, "warn");
  const level = twoFloors();
  const contents = contentsOf(await exportLevel(level, "map.tmj"));
  const json = JSON.parse(new TextDecoder().decode(contents["map-1.tmj"]));
  const map = parse("map", json, false);

  expect(warn).not.toHaveBeenCalled();
  for (const { image } of json.tilesets) expect(contents).toHaveProperty([image]);
  expect(map.layers.map(({ name }) => name)).toEqual(
    expect.arrayContaining(["ground", "walls", "fringe", "collision"]),
  );
  const collides = map.layers
    .find(({ name }) => name === "collision")
    .data.map((row) => row.map((tile) => tile.properties.collides === true));
  const blocked = rowsOf(level.floors[0]).map((row) => [...row].map((symbol) => symbol === "#"));
  blocked[3][1] = true; // The chest.
  expect(collides).toEqual(blocked);
  const [key] = map.objects.find(({ name }) => name === "keys").objects;
  expect(key).toMatchObject({ name: "key-1", type: "key", x: 3 * map.tileWidth, y: 2 * map.tileHeight });
});

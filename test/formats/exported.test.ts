import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { isSealed } from "../../src/core/seal.ts";
import { allObjects, createTileLayer } from "../../src/drawing/drawing.ts";
import { rowsOf } from "../../src/level/file.ts";
import { exportLevel } from "../../src/project/export/outputs.ts";
import { readDrawing, writeDrawing } from "../../src/project/load/drawings.ts";
import { readExported } from "../../src/project/read-back/read-exported.ts";
import { verifyExported } from "../../src/project/read-back/verify-exported.ts";
import { contentsOf, mapXml } from "../support/maps.ts";
import { memoryFiles } from "../support/recipes.ts";
import { twoFloors } from "./two-floors.ts";

describe.each(["tmx", "tmj"])("a level in %s", (format) => {
  const FIRST = `out/map-1.${format}`;

  test("reads back the same from either floor, and is sealed", async () => {
    const level = twoFloors();
    const contents = contentsOf(await exportLevel(level, `out/map.${format}`));
    for (const path of [FIRST, `out/map-2.${format}`])
      expect(await readExported(path, memoryFiles(contents))).toEqual({ level, findings: [] });
    expect(isSealed(contents[FIRST])).toBe(true);
  });

  /** The verdict after a change to the map of its first floor. */
  async function edited(change) {
    const contents = contentsOf(await exportLevel(twoFloors(), `out/map.${format}`));
    const map = await readDrawing(FIRST, memoryFiles(contents));
    const layer = (name) => map.layers.find((each) => each.name === name);
    const wallOf = (name) => layer(name === "collision" ? name : "walls").tiles[0];
    const paint = (name, x, y, tile = wallOf(name)) => layer(name).tiles.set([tile], y * map.width + x);
    const move = (name, x, y) =>
      Object.assign(
        allObjects(map.layers).find((each) => each.name === name),
        { x: x * map.tileWidth + 3, y: y * map.tileHeight - 2 },
      );
    change({ map, layer, paint, move });
    return verifyExported(FIRST, memoryFiles({ ...contents, ...contentsOf(await writeDrawing(map, FIRST)) }));
  }

  const told = ({ findings }) => findings.map(({ message }) => message).join("\n");

  test.each([
    [5, "#...+#..+..#"],
    [4, "#...#...+..#"],
  ])("a wall painted in the collision layer at %i,1 cuts the level in two", async (x, row) => {
    const verdict = await edited(({ paint }) => paint("collision", x, 1));
    expect([verdict.ok, rowsOf(verdict.level.floors[0])[1]]).toEqual([false, row]);
    expect(told(verdict)).toContain(`stopped by nothing that can be seen at ${x},1 on floor 1.`);
  });

  test.each([
    [{ shape: "rectangle", x: 5, y: 1, width: 1, height: 1 }, false],
    [{ shape: "rectangle", x: 5.1, y: 0, width: 0.1, height: 3 }, false],
    [
      {
        shape: "polyline",
        x: 5.5,
        y: 0,
        points: [
          { x: 0, y: 0 },
          { x: 0, y: 48 },
        ],
      },
      false,
    ],
    [{ shape: "rectangle", x: 0, y: 0, width: 12, height: 1 }, true],
    [{ shape: "point", x: 5.5, y: 1.5 }, true],
  ])("a shape in an object layer called collision stops the player in some games: %j", async (drawn, ok) => {
    const verdict = await edited(({ map, layer }) => {
      const [x, y, width, height] = ["x", "y", "width", "height"].map((key) => (drawn[key] ?? 0) * map.tileWidth);
      const object = { id: 999, name: "", class: "", rotation: 0, visible: true, properties: [] };
      const objects = [{ ...object, ...drawn, x, y, width, height }];
      map.layers.push({ ...layer("doors"), id: 999, name: "Collision", objects });
    });
    expect([verdict.ok, /second layer "collision" at 5,1/.test(told(verdict))]).toEqual([ok, !ok]);
  });

  test.each([
    [({ paint }) => paint("walls", 5, 1), "walks through what looks solid at 5,1 on"],
    [({ map, paint }) => map.layers.push(createTileLayer("Walls 2", map)) && paint("Walls 2", 5, 1), "solid at 5,1 on"],
    [({ paint }) => paint("walls", 8, 2, 0), "stopped by nothing that can be seen at 8,2 on"],
    [({ layer }) => Object.assign(layer("walls"), { offset: { x: 16, y: 0 } }), "looks solid at 1,1; 1,2; 5,2;"],
    [
      ({ paint }) => paint("collision", 1, 3, 0),
      'is solid, but the layer "collision" lets the player through it at 1,3',
    ],
  ])("an edit that leaves the way as it was is only named: %#", async (change, note) => {
    const verdict = await edited(change);
    expect(verdict.ok).toBe(true);
    expect(told(verdict)).toContain(note);
  });

  test("a gap in the art does not make up for a door that was walled up", async () => {
    const verdict = await edited(({ paint }) => [
      paint("walls", 4, 1),
      paint("collision", 4, 1),
      paint("walls", 4, 2, 0),
    ]);
    expect(verdict.ok).toBe(false);
    expect(verdict.findings.filter(({ rule }) => rule === "art")).toMatchObject([{ at: { floor: 0, x: 4, y: 2 } }]);
  });

  test.each([
    ["erased", () => 0],
    ["a floor swatch", (layer) => layer("collision").tiles[0] + 1],
    ["a tile that only some games collide with", (layer) => layer("ground").tiles.find(Boolean)],
  ])("a wall whose collision is %s lets the player round the lock", async (_, tileOf) => {
    const verdict = await edited(({ paint, layer }) => paint("collision", 8, 2, tileOf(layer)));
    expect(verdict.ok).toBe(false);
    expect(told(verdict)).toContain("can be walked round");
  });

  /** Two more rows, with nothing in them. */
  function enlarge(map) {
    map.height += 2;
    for (const layer of map.layers.filter(({ tiles }) => tiles))
      Object.assign(layer, {
        height: map.height,
        tiles: Uint32Array.of(...layer.tiles, ...Array(2 * map.width).fill(0)),
      });
  }

  test("the margin of a map that was made larger counts only once a player can walk out into it", async () => {
    expect(await edited(({ map }) => enlarge(map))).toMatchObject({ ok: true, findings: [] });
    const breached = await edited(({ map, paint }) => {
      enlarge(map);
      for (const x of [6, 9]) for (const y of [3, 4]) paint("collision", x, y, 0);
    });
    expect(told(breached)).toContain("can be walked round");
  });

  test("a link must work both by its other end and by its properties", async () => {
    const moved = await edited(({ move }) => move("link-1", 9, 1));
    expect([moved.ok, moved.findings[0].rule]).toEqual([true, "link"]);
    const walled = await edited(({ move, paint }) => [move("link-1", 9, 1), paint("collision", 10, 2)]);
    expect(told(walled)).toMatch(/goes by the map's properties: The link at 10,2 on floor 1 is not on a cell/);
  });

  test("a tile object is moved by its tileset's offset", async () => {
    const { level } = await edited(({ map, layer }) => {
      const [key] = layer("keys").objects;
      Object.assign(key, { shape: "tile", tile: layer("walls").tiles[0], y: key.y + key.height });
      map.tilesets[0].offset = { x: 48, y: 0 };
    });
    expect(level.floors[0].things.at(-1)).toMatchObject({ id: "key-1", x: 6, y: 2 });
  });

  test("the collision tile of a thing that has gone is a wall until it is erased", async () => {
    const withoutChest = ({ layer }) => layer("things").objects.pop();
    const rowAfter = async (change) => rowsOf((await edited(change)).level.floors[0])[3];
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
    [
      "collision offset by a part of a cell",
      ({ layer }) => Object.assign(layer("collision"), { offset: { x: 5, y: 5 } }),
      false,
    ],
    ["a locked door moved off the map", ({ move }) => move("door-0-8-1", 60, 1), false],
    ["the start deleted", ({ layer }) => layer("start").objects.pop(), false],
    ["the art hidden", ({ layer }) => Object.assign(layer("walls"), { visible: false }), true],
  ])("%s", async (_, change, ok) => {
    expect((await edited(change)).ok).toBe(ok);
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
  expect(await verifyExported("map.tmx", memoryFiles({ "map.tmx": mapXml(1, 1) }))).toBeUndefined();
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

import { expect, test } from "vitest";
import { FACINGS, orientBox, orientSide } from "../../src/core/geometry.ts";
import { createTileLayer, FLIP_X, FLIP_Y, TRANSPOSE } from "../../src/drawing/drawing.ts";
import { orientationsOf, prefabOf } from "../../src/drawing/prefab.ts";
import { sketchOf } from "../../src/drawing/sketch-of.ts";
import { generate } from "../../src/index.ts";
import { createFloor, createLevel } from "../../src/level/level.ts";
import { buildMesh, SOLID, thingsOfTiles } from "../../src/mesh/index.ts";
import { disk } from "../../src/node/disk.ts";
import { loadRecipe } from "../../src/node/index.ts";
import { exportLevel, loadArt } from "../../src/project/index.ts";
import { openEdges } from "./support.ts";

const SIZE = { width: 8, height: 7 };
const [GROUND, WALL] = [62, 63];
const tile = (id, properties = {}, more = {}) => ({
  id,
  properties: Object.entries(properties).map(([name, value]) => ({ name, type: "string", value })),
  ...more,
});

/** A walled room on a sheet of eight by eight tiles. `placed` are x, y, a tile's id and its flags. */
function roomOf(tiles, placed, { solid = true } = {}) {
  const [ground, furniture] = [createTileLayer("ground", SIZE), createTileLayer("furniture", SIZE)];
  for (let cell = 0; cell < ground.tiles.length; cell++) {
    const [x, y] = [cell % SIZE.width, Math.floor(cell / SIZE.width)];
    ground.tiles[cell] = 1 + (x % (SIZE.width - 1) && y % (SIZE.height - 1) ? GROUND : WALL);
  }
  for (const [x, y, id, flags = 0] of placed) furniture.tiles[y * SIZE.width + x] = (id + 1) | flags;
  if (solid) furniture.properties = tile(0, { solid: true }).properties;
  const grid = { tileWidth: 16, tileHeight: 16, margin: 0, spacing: 0, columns: 8, tileCount: 64 };
  const image = { path: "mine.png", width: 128, height: 128 };
  const all = [...tiles, tile(WALL, { solid: true })];
  const tileset = { firstNumber: 1, name: "mine", ...grid, image, tiles: all, wangSets: [], properties: [] };
  const layers = [ground, furniture];
  return {
    orientation: "orthogonal",
    ...SIZE,
    tileWidth: 16,
    tileHeight: 16,
    tilesets: [tileset],
    layers,
    properties: [],
  };
}

function levelOf(drawing, orientation = { turn: 0, mirror: false }) {
  const prefab = prefabOf(sketchOf(drawing, "room.tmx"), orientation);
  const floor = createFloor(prefab, undefined, prefab.cells);
  floor.stamps.push({ asset: 0, of: "room", x: 0, y: 0, ...orientation });
  return createLevel([floor]);
}

const found = (drawing, theme) =>
  thingsOfTiles(levelOf(drawing), 0, { drawings: [drawing], theme }).map(
    ({ variant, x, y, width, height }) => `${variant} ${x},${y} ${width}x${height}`,
  );

test("a tile stands for a thing by its property, its class, or LDtk's tag or text", () => {
  const tiles = [
    tile(0, { Thing: " Stone Idol " }),
    tile(2, {}, { class: "Weapon-Rack" }),
    tile(4, { Cosy: true, Barrel: true }, { class: "Cosy" }),
    tile(6, { data: "thing: altar\r\nsize = 2x1" }),
    tile(16, {}, { class: "Mossy" }),
    tile(18, {}, { class: "key" }),
  ];
  const placed = [0, 2, 4, 6, 7].map((id, at) => [at + 1, 2, id]);
  expect(found(roomOf(tiles, [...placed, [1, 4, 16], [2, 4, 18]]))).toEqual([
    "stone_idol 1,2 1x1",
    "weapon_rack 2,2 1x1",
    "barrel 3,2 1x1",
    "altar 4,2 2x1",
  ]);
});

test("tiles that lie as they do in the sheet are one thing, however flipped, and variants stay apart", () => {
  const tiles = [
    ...[0, 1, 8, 9].map((id) => tile(id, { thing: "coffin" })),
    ...[4, 5].map((id) => tile(id, { thing: "barrel" })),
  ];
  const placed = [
    [1, 1, 0],
    [2, 1, 1],
    [1, 2, 8],
    [2, 2, 9],
    [4, 1, 8, FLIP_Y],
    [4, 2, 0, FLIP_Y],
    [1, 4, 8, TRANSPOSE | FLIP_X],
    [2, 4, 0, TRANSPOSE | FLIP_X],
    [4, 4, 4],
    [5, 4, 5],
  ];
  expect(found(roomOf(tiles, placed)).sort()).toEqual([
    "barrel 4,4 1x1",
    "barrel 5,4 1x1",
    "coffin 1,1 1x2",
    "coffin 1,4 2x1",
    "coffin 2,1 1x2",
    "coffin 4,1 1x2",
  ]);
});

test("a tile that the theme draws a thing with stands for it", () => {
  const drawing = roomOf(
    [],
    [
      [2, 2, 10],
      [3, 2, 11],
    ],
  );
  const patches = { items: [{ x: 0, y: 0, width: 2, height: 1, tiles: [111, 112] }], upTo: [1] };
  const things = { table: { width: 2, height: 1, byFacing: FACINGS.map(() => patches) } };
  const theme = { tilesets: [{ ...drawing.tilesets[0], firstNumber: 101 }], things, models: {} };
  expect([found(drawing), found(drawing, theme)]).toEqual([[], ["table 2,2 2x1"]]);
});

test.each(orientationsOf({ turn: true, mirror: true }))("a thing goes with its room: %o", (orientation) => {
  const tiles = [
    tile(0, { thing: "pew", size: "2x1", facing: "north" }),
    tile(4, { thing: "bookcase" }),
    tile(6, { thing: "torch" }),
  ];
  const drawing = roomOf(tiles, [
    [2, 3, 0],
    [3, 3, 1],
    [6, 2, 4],
    [3, 0, 6],
  ]);
  const mesh = buildMesh(levelOf(drawing, orientation), 0, { drawings: [drawing] });
  const placedAs = (model) => mesh.things.find((each) => each.model === model);
  const facing = (side) => FACINGS[orientSide(FACINGS.indexOf(side), orientation)];
  const pew = orientBox({ x: 2, y: 3, width: 2, height: 1 }, SIZE, orientation);
  expect(placedAs("pew")).toMatchObject({ thing: { ...pew, facing: facing("north") }, scale: [1, 1, 1] });
  expect(placedAs("bookcase").thing.facing).toBe(facing("west"));
  const torch = orientBox({ x: 3, y: 1, width: 1, height: 1 }, SIZE, orientation);
  expect(placedAs("torch")).toMatchObject({ at: [torch.x + 0.5, 0, torch.y + 0.5], light: expect.anything() });
  // The solid tiles are neither walls nor columns, and the room's own walls are whole.
  expect(mesh.zoneByCell.filter((zone) => zone !== SOLID).length).toBe(6 * 5);
  expect([mesh.dressing, openEdges(mesh.shell)]).toEqual([[], []]);
});

test.each([
  ["crypt", ["sarcophagus", "bookcase", "weapon_rack"]],
  ["valley", ["cot", "fence", "crypt_gate", "oak"]],
])("%s is furnished by our own tiles, each thing once, in the GLB too", async (name, wanted) => {
  const recipe = await loadRecipe(name);
  const [{ level }, art] = [generate(recipe, { seed: 1 }), await loadArt(recipe, disk)];
  const before = structuredClone(level);
  const mesh = buildMesh(level, 0, art);
  const models = mesh.things.map(({ model }) => model.split(".")[0]);
  expect(models).toEqual(expect.arrayContaining(wanted));
  expect(
    [...models, ...mesh.dressing.map(({ model }) => model)].filter((each) => /^(column|prop|unknown)$/.test(each)),
  ).toEqual([]);
  expect(new Set(mesh.things.map(({ model, at }) => `${model} ${at}`)).size).toBe(mesh.things.length);
  expect(level).toEqual(before);
  if (name !== "crypt") return;
  const [{ bytes }] = await exportLevel(level, "crypt.glb", { art });
  expect(new TextDecoder().decode(bytes)).toContain('"variant":"sarcophagus"');
});

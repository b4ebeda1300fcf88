import { expect, test } from "vitest";
import { InputError } from "../../src/core/input-error.ts";
import { allObjects, valuesOf } from "../../src/drawing/drawing.ts";
import { sketchOf } from "../../src/drawing/sketch-of.ts";
import { exportLevel } from "../../src/project/export/outputs.ts";
import { mapPathsOf, readDrawing, writeDrawing } from "../../src/project/load/drawings.ts";
import { rasterize } from "../../src/render/raster/rasterize.ts";
import { renderFloor } from "../../src/render/raster/render-floor.ts";
import { BUSY_IMAGES, BUSY_MAP, contentsOf, readMap } from "../support/maps.ts";
import { memoryFiles } from "../support/recipes.ts";
import { mutations } from "./mutations.ts";
import { twoFloors } from "./two-floors.ts";

const samePixels = (a, b) => Buffer.from(a.pixels).equals(b.pixels);

test("an exported level comes back with its picture, its walls and its entities", async () => {
  const level = twoFloors();
  const files = memoryFiles(contentsOf(await exportLevel(level, "out/game.ldtk")));
  expect(await mapPathsOf("out/game.ldtk", files)).toEqual(["out/game.ldtk#Floor_1", "out/game.ldtk#Floor_2"]);
  const drawing = await readDrawing("out/game.ldtk#floor_1", files);
  expect(samePixels(await rasterize(drawing), await renderFloor(level, 0))).toBe(true);
  expect(sketchOf(drawing, "").markers.find(({ type }) => type === "key")).toMatchObject({
    x: 3,
    y: 2,
    properties: { id: "key-1", body: true },
  });
  expect([...drawing.layers.find(({ name }) => name === "collision").tiles].map(Boolean)).toEqual(
    // The chest is at 1,3.
    [...level.floors[0].cells].map((cell, at) => cell === 0 || at === 3 * 12 + 1),
  );
  expect(allObjects(drawing.layers).map(({ name }) => name)).toContain(level.floors[0].rooms[0].name);
});

test("turned, oversized and loose tiles look the same in LDtk, and references hold", async () => {
  const drawing = await readMap(BUSY_MAP, BUSY_IMAGES);
  Object.assign(allObjects(drawing.layers)[0], {
    class: "Tür & Tor",
    properties: [{ name: "leads to", type: "object", value: 2 }],
  });
  const again = await readDrawing(
    "map.ldtk",
    memoryFiles({ ...BUSY_IMAGES, ...contentsOf(await writeDrawing(drawing, "map.ldtk")) }),
  );
  expect(samePixels(await rasterize(again), await rasterize(drawing))).toBe(true);
  const [door, other] = again.layers.find(({ name }) => name === "Things").objects;
  expect(valuesOf(door.properties)).toEqual({ class: "Tür & Tor", leads_to: other.id });
});

const tile = (px, src, more = {}) => ({ px, src, ...more });
const layer = (__identifier, __type, more) => ({
  __identifier,
  __type,
  __cWid: 2,
  __cHei: 1,
  __gridSize: 8,
  layerDefUid: 1,
  __tilesetDefUid: 2,
  ...more,
});
const HALL = {
  identifier: "Hall",
  pxWid: 16,
  pxHei: 8,
  layerInstances: [
    layer("Things", "Entities", {
      entityInstances: [
        {
          __identifier: "Guard",
          px: [12, 8],
          __pivot: [0.5, 1],
          width: 8,
          height: 8,
          fieldInstances: [{ __identifier: "path", __type: "Array<Point>", __value: [{ cx: 0, cy: 0 }] }],
        },
      ],
    }),
    layer("Map", "IntGrid", {
      intGridCsv: [5, 0],
      autoLayerTiles: [
        tile([0, 0], [8, 0]),
        tile([8, 0], [0, 8], { f: 1 }),
        tile([0, 0], [16, 0], { a: 0.5 }),
        tile([3, 1], [0, 0]),
      ],
    }),
  ],
};
const PROJECT = JSON.stringify({
  defs: {
    layers: [
      {
        uid: 1,
        intGridValues: [
          { value: 2, identifier: "water" },
          { value: 5, identifier: "Walls" },
        ],
      },
    ],
    tilesets: [{ uid: 2, identifier: "Sheet", relPath: "sheet.png", pxWid: 32, pxHei: 32, tileGridSize: 8 }],
  },
  worlds: [
    { identifier: "Up", levels: [HALL] },
    { identifier: "Down", levels: [{ identifier: "Hall", externalRelPath: "p/hall.ldtkl" }] },
  ],
});
const filesWith = (project) => memoryFiles({ ...BUSY_IMAGES, "p.ldtk": project, "p/hall.ldtkl": JSON.stringify(HALL) });

test.each(["Up/Hall", "Down-Hall"])(
  "level %s keeps its stacked, faded and stray tiles, its values and its points",
  async (part) => {
    const drawing = await readDrawing(`p.ldtk#${part}`, filesWith(PROJECT));
    expect(drawing.layers).toMatchObject([
      { name: "Map", visible: false },
      { tiles: Uint32Array.of(4, 0x80000007) },
      { tiles: Uint32Array.of(5, 0), opacity: 0.5 },
      { objects: [{ x: 3, y: 9, tile: 3 }] },
      {
        objects: [
          { class: "Guard", x: 8, y: 0 },
          { shape: "point", x: 4, y: 4 },
        ],
      },
    ]);
    expect([...sketchOf(drawing, "").cells]).toEqual([0, 1]);
    expect([...sketchOf(drawing, "", { tiles: { 5: "floor" } }).cells]).toEqual([1, 1]);
  },
);

test.each([
  ["p.ldtk#Hall", PROJECT, /any of 2 levels.*#Up-Hall, #Down-Hall/],
  ["p.ldtk#Up-Hal", PROJECT, /Up-Hall/],
  ["p.ldtk#Up-Hall", PROJECT.replace("[5,0]", "[5]"), /layerInstances.1: layer "Map": it holds 1 cells/],
  ["p.ldtk#Up-Hall", PROJECT.replace('"src":[16,0]', '"src":[64,0]'), /layer "Map", pixel 0,0.*out of range/],
  ["p.ldtk#Down-Hall", PROJECT.replace("p/hall", "p/gone"), /gone.ldtkl: cannot be read/],
])("bad input %#", async (path, project, message) => {
  await expect(readDrawing(path, filesWith(project))).rejects.toThrow(message);
});

test("no damage makes anything but an InputError", async () => {
  const outcomes = await Promise.allSettled(
    mutations(PROJECT, 300).map(async (text) => sketchOf(await readDrawing("p.ldtk#Up-Hall", filesWith(text)), "")),
  );
  const errors = outcomes.filter(({ status }) => status === "rejected").map(({ reason }) => reason);
  expect(errors.filter((error) => !(error instanceof InputError))).toEqual([]);
  expect(errors.length).toBeGreaterThan(50);
});

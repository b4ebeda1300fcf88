import { expect, test } from "vitest";
import { orientBox, orientSize } from "../../src/core/geometry.ts";
import { streamFor } from "../../src/core/random.ts";
import { stampDrawings } from "../../src/drawing/stamp.ts";
import { readDrawing, writeDrawing } from "../../src/project/index.ts";
import { rasterize } from "../../src/render/raster/rasterize.ts";
import {
  blankDrawing,
  contentsOf,
  layerXml,
  mapXml,
  ORIENTATIONS,
  readMap,
  sheetPng,
  sheetXml,
} from "../support/maps.ts";
import { memoryFiles, seeds } from "../support/recipes.ts";

const [WIDTH, HEIGHT] = [7, 6];
const TILESETS = [
  sheetXml(),
  '<tileset firstgid="17" name="big" tilewidth="16" tileheight="16"><image source="sheet.png"/></tileset>',
  '<tileset firstgid="21" name="tall" tilewidth="8" tileheight="16"><tileoffset x="2" y="-1"/><image source="sheet.png"/></tileset>',
];

/** Plain, large and offset tiles in a heap on one layer, under a heap of tile objects, in any render order. */
function heap(seed) {
  const rng = streamFor(String(seed), "heap");
  const tiles = Array.from({ length: WIDTH * HEIGHT }, () =>
    rng.chance(0.5) ? rng.between(10, 28) + rng.below(8) * 2 ** 29 : 0,
  );
  const objects = seeds(4).map(
    (id) =>
      `<object id="${id}" gid="${16 + id}" x="${rng.below(16)}" y="${rng.between(16, 30)}" width="16" height="16"/>`,
  );
  const order = ["right-down", "left-up", "right-up", "left-down"][seed % 4];
  const layers = [
    layerXml(
      "ground",
      tiles.map(() => 1),
    ),
    layerXml("rugs", tiles),
    `<objectgroup name="crates">${objects.join("")}</objectgroup>`,
  ];
  return readMap(mapXml(WIDTH, HEIGHT, ...TILESETS, ...layers).replace("<map ", `<map renderorder="${order}" `));
}

function turned(picture, orientation) {
  const { width } = orientSize(picture, orientation);
  const pixels = new Uint8Array(picture.pixels.length);
  for (let from = 0; from < pixels.length / 4; from++) {
    const pixel = { x: from % picture.width, y: Math.floor(from / picture.width), width: 1, height: 1 };
    const { x, y } = orientBox(pixel, picture, orientation);
    pixels.set(picture.pixels.subarray(4 * from, 4 * from + 4), 4 * (y * width + x));
  }
  return Buffer.from(pixels);
}

function stamped(drawing, orientation) {
  const { width, height } = orientSize(drawing, orientation);
  const target = blankDrawing(width, height);
  stampDrawings(target, [{ drawing, x: 0, y: 0, ...orientation }]);
  return target;
}

test.each(ORIENTATIONS)("what lies on top stays on top, in the picture and in every map: %o", async (orientation) => {
  for (const seed of seeds(4)) {
    const drawing = await heap(seed + 4 * orientation.turn);
    const wanted = turned(await rasterize(drawing), orientation);
    const target = stamped(drawing, orientation);
    expect(wanted.equals((await rasterize(target)).pixels), `seed ${seed}`).toBe(true);
    const path = `out.${["tmx", "tmj"][seed % 2]}`;
    const files = memoryFiles({ "sheet.png": sheetPng(32, 32), ...contentsOf(await writeDrawing(target, path)) });
    expect(wanted.equals((await rasterize(await readDrawing(path, files))).pixels), path).toBe(true);
  }
});

test.each(ORIENTATIONS)("and in LDtk, which keeps each sheet on a layer of its own: %o", async (orientation) => {
  const rugs = layerXml("rugs", "3,4,0,0, 17,5,6,0, 0,18,7,0, 0,0,0,0");
  const drawing = await readMap(mapXml(4, 4, ...TILESETS, layerXml("ground", Array(16).fill(1)), rugs));
  const written = await writeDrawing(stamped(drawing, orientation), "out.ldtk");
  const back = await readDrawing("out.ldtk", memoryFiles({ "sheet.png": sheetPng(32, 32), ...contentsOf(written) }));
  expect(turned(await rasterize(drawing), orientation).equals((await rasterize(back)).pixels)).toBe(true);
});

test.each(ORIENTATIONS)("an image that repeats fills its stamp, and no more: %o", async (orientation) => {
  const moss =
    '<imagelayer name="moss" offsetx="3" offsety="-5" repeatx="1" repeaty="1"><image source="sheet.png"/></imagelayer>';
  const drawing = await readMap(mapXml(9, 5, moss));
  const target = stamped(drawing, orientation);
  expect(turned(await rasterize(drawing), orientation).equals((await rasterize(target)).pixels)).toBe(true);
  const beyond = await rasterize(target, { box: { x: target.width, y: 0, width: 1, height: target.height } });
  expect(beyond.pixels.some(Boolean)).toBe(false);
});

test("large tiles that do not overlap stay on one layer", async () => {
  const drawing = await readMap(mapXml(4, 2, ...TILESETS, layerXml("rugs", "0,0,0,0,17,0,18,0")));
  for (const orientation of ORIENTATIONS) expect(stamped(drawing, orientation).layers).toHaveLength(1);
});

import fc from "fast-check";
import { decode } from "fast-png";
import { expect, test } from "vitest";
import { createObject, createObjectLayer, createTileLayer, TRANSPOSE } from "../../src/drawing/drawing.ts";
import { NODE_ZLIB } from "../../src/node/zlib.ts";
import { encodePng } from "../../src/render/images.ts";
import { PORTABLE_ZLIB } from "../../src/render/png/chunks.ts";
import { rasterOf } from "../../src/render/raster/rasterize.ts";

const imageOf = (width, height) => {
  const words = Uint32Array.from({ length: width * height }, (_, at) => Math.imul(at + 1, 0x9e3779b1));
  return { path: "any.png", width, height, pixels: new Uint8Array(words.buffer) };
};

/** So wide that a band is a few cells high, with tiles that reach far out of their cells. */
function wideDrawing({ side, lift, shift, renderorder }) {
  const size = { width: 2048, height: 12 };
  const grid = { tileWidth: side, tileHeight: 9, margin: 0, spacing: 0, columns: 1, tileCount: 1 };
  const tileset = { firstNumber: 1, ...grid, image: imageOf(side, 9), offset: { x: 0, y: lift }, tiles: [] };
  const tiles = { ...createTileLayer("tiles", size), offset: { x: 0, y: shift } };
  for (let row = 0; row < size.height; row++) tiles.tiles.set([1, 0, 1 + TRANSPOSE], row * size.width + (row % 3));
  const object = { ...createObject(1, "tile", { x: 20, y: 80, width: 30, height: 70 }), tile: 1, rotation: 20 };
  const backdrop = { ...createObjectLayer("sky"), kind: "image", image: imageOf(7, 13), extra: { repeaty: true } };
  const layers = [backdrop, tiles, createObjectLayer("objects", [object])];
  const cells = { ...size, tileWidth: 8, tileHeight: 8 };
  return { orientation: "orthogonal", ...cells, tilesets: [tileset], layers, extra: { renderorder } };
}

test("a picture that is drawn in bands is the picture that is drawn whole", async () => {
  const shapes = fc.record({
    side: fc.integer({ min: 8, max: 50 }),
    lift: fc.integer({ min: -30, max: 30 }),
    shift: fc.integer({ min: -20, max: 20 }),
    renderorder: fc.constantFrom("right-down", "left-up"),
  });
  const property = fc.asyncProperty(shapes, fc.constantFrom(7, 8, 11), async (shape, scale) => {
    const raster = await rasterOf(wideDrawing(shape), { scale });
    const bands = Array.from(raster.bands(), ({ pixels }) => pixels.slice());
    expect(bands.length).toBeGreaterThan(1);
    expect(Buffer.concat(bands).equals(raster.whole().pixels)).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 15 });
});

test.each([PORTABLE_ZLIB, NODE_ZLIB])("a PNG is whole when its last band outgrows the palette", async (zlib) => {
  const [width, height] = [1024, 1100];
  const words = new Uint32Array(width * height).map((_, at) => (at >> 10) % 251);
  words.set(new Uint32Array(imageOf(300, 1).pixels.buffer), words.length - 300);
  const pixels = new Uint8Array(words.buffer);
  const { data } = decode(await encodePng({ width, height, pixels }, zlib), { checkCrc: true });
  expect(Buffer.from(data).equals(pixels)).toBe(true);
});

import { readFileSync } from "node:fs";
import { crc32, inflateSync } from "node:zlib";
import fc from "fast-check";
import { decode } from "fast-png";
import { expect, test } from "vitest";
import { joined } from "../../src/core/bytes.ts";
import { disk } from "../../src/node/disk.ts";
import { NODE_ZLIB } from "../../src/node/zlib.ts";
import { readTileset } from "../../src/project/load/drawings.ts";
import { bitmapOf, encodePng } from "../../src/render/images.ts";
import { chunksIn, PORTABLE_ZLIB } from "../../src/render/png/chunks.ts";
import { pagesOfSheet, SHIPPED_SHEET } from "../../src/render/png/shipped-sheet.ts";

const wordsOf = async (bytes) => (await bitmapOf({ path: "any.png", bytes, width: 0, height: 0 })).words;
const isSame = (a, b) => Buffer.from(a.buffer).equals(Buffer.from(b.buffer));

test("a PNG holds every pixel, and has a palette just where 256 colours are enough", async () => {
  const colors = fc.constantFrom(1, 2, 255, 256, 257, 300).chain((count) => {
    const color = fc.integer({ min: 0, max: 0xffffffff });
    return fc.uniqueArray(color, { minLength: count, maxLength: count });
  });
  const property = fc.asyncProperty(colors, fc.constantFrom(PORTABLE_ZLIB, NODE_ZLIB), async (used, zlib) => {
    const words = Uint32Array.from({ length: 23 * 17 }, (_, at) => used[at % used.length]);
    const png = await encodePng({ width: 23, height: 17, pixels: new Uint8Array(words.buffer) }, zlib);
    expect(decode(png, { checkCrc: true }).channels).toBe(used.length <= 256 ? 1 : 4);
    expect(await wordsOf(png)).toEqual(words);
    expect(PORTABLE_ZLIB.crc32(png) >>> 0).toBe(crc32(png));
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test("the shipped sheet is read, and cut into pages, as a PNG library reads it", async () => {
  const bytes = new Uint8Array(readFileSync("presets/tiles/undercroft.png"));
  const { width, height, data } = decode(bytes, { checkCrc: true });
  expect(isSame((await bitmapOf({ path: SHIPPED_SHEET, bytes, width, height }, NODE_ZLIB)).words, data)).toBe(true);
  const pages = pagesOfSheet(bytes, { width, height });
  expect(isSame(joined(pages.map((page) => decode(page, { checkCrc: true }).data)), data)).toBe(true);
  // Node's zlib checks the sum at the end of a stream.
  for (const png of [bytes, ...pages]) expect(() => inflateSync(joined(chunksIn(png, "IDAT")))).not.toThrow();
});

test("the shipped tileset is read as any other copy of it is", async () => {
  const [quick, usual] = await Promise.all(
    [SHIPPED_SHEET.replace(".png", ".tsx"), "presets/tiles/renamed.tsx"].map(async (path) => {
      const files = { read: (name) => disk.read(name.replace("renamed", "undercroft")) };
      const { tiles, wangSets, tileCount } = await readTileset(path, files);
      return JSON.stringify({ tiles, wangSets, tileCount });
    }),
  );
  expect(quick === usual).toBe(true);
});

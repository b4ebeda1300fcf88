import { encode } from "fast-png";
import { expect, test } from "vitest";
import { readDrawing } from "../../src/project/load/drawings.ts";
import { rasterize } from "../../src/render/raster/rasterize.ts";
import { memoryFiles } from "../support/recipes.ts";

const pngOf = (...data) => encode({ width: data.length / 4, height: 1, data: Uint8Array.from(data) });
const [BELOW, TOP] = [
  [51, 102, 204, 255],
  [204, 51, 102, 255],
];
const tiles = (gid, more = "") =>
  `<layer name="l" width="1" height="1" ${more}><data encoding="csv">${gid}</data></layer>`;

async function pixelOf(layers) {
  const tileset = '<tileset firstgid="1" name="a" tilewidth="1" tileheight="1"><image source="a.png"/></tileset>';
  const files = {
    "a.tmx": `<map width="1" height="1" tilewidth="1" tileheight="1">${tileset}${layers}</map>`,
    "a.png": pngOf(...BELOW, ...TOP),
    "top.png": pngOf(...TOP),
  };
  return [...(await rasterize(await readDrawing("a.tmx", memoryFiles(files)))).pixels];
}

test.each(
  Object.entries({
    normal: [204, 51, 102],
    add: [255, 153, 255],
    multiply: [41, 20, 82],
    screen: [214, 133, 224],
    overlay: [82, 41, 194],
    darken: [51, 51, 102],
    lighten: [204, 102, 204],
    "color-dodge": [255, 128, 255],
    "color-burn": [0, 0, 128],
    "hard-light": [173, 41, 163],
    "soft-light": [89, 65, 196],
    difference: [153, 51, 102],
    exclusion: [173, 112, 143],
  }),
)("a layer in the mode %s", async (mode, color) => {
  const pixel = await pixelOf(tiles(1) + tiles(2, `mode="${mode}"`));
  for (const [channel, value] of [...color, 255].entries()) expect(Math.abs(pixel[channel] - value)).toBeLessThan(2);
  expect(await pixelOf(tiles(2, `mode="${mode}"`))).toEqual(TOP);
});

test.each([
  '<imagelayer mode="multiply"><image source="top.png"/></imagelayer>',
  '<objectgroup mode="multiply"><object id="1" gid="2" x="0" y="1"/></objectgroup>',
  `<group mode="multiply">${tiles(2)}</group>`,
])("%s is blended too", async (layer) => {
  expect(await pixelOf(tiles(1) + layer)).toEqual([41, 20, 82, 255]);
});

test("opacity weakens a blend, and an unknown mode is named", async () => {
  expect(await pixelOf(tiles(1) + tiles(2, 'mode="multiply" opacity="0.5"'))).toEqual([46, 61, 143, 255]);
  await expect(pixelOf(tiles(2, 'mode="multiplied"'))).rejects.toThrow(/blend mode "multiplied"/);
});

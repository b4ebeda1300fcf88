// Makes docs/pictures/dig-presets.png: the four dig presets, two by two, in flat colours.
import { writeFileSync } from "node:fs";
import { defineRecipe, generate } from "../../src/index.ts";
import { encodePng, renderFloor } from "../../src/render/index.ts";

const PRESETS = ["mines", "labyrinth", "great-halls", "keep"];
const [COLUMNS, ROWS, SCALE] = [112, 80, 4];
const [tileWidth, tileHeight] = [COLUMNS * SCALE, ROWS * SCALE];
const sheet = { width: 2 * tileWidth, height: 2 * tileHeight, pixels: new Uint8Array(16 * tileWidth * tileHeight) };

for (const [index, preset] of PRESETS.entries()) {
  const recipe = defineRecipe({ extends: preset, size: `${COLUMNS}x${ROWS}`, furnish: null, populate: null });
  const { pixels } = await renderFloor(generate(recipe, { seed: 1 }).level!, 0, { flat: true, scale: SCALE });
  for (let y = 0; y < tileHeight; y++) {
    const at = ((index >> 1) * tileHeight + y) * sheet.width + (index & 1) * tileWidth;
    sheet.pixels.set(pixels.subarray(4 * y * tileWidth, 4 * (y + 1) * tileWidth), 4 * at);
  }
}
writeFileSync("docs/pictures/dig-presets.png", await encodePng(sheet));

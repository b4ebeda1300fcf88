// Makes docs/pictures/caverns.png, a sheet of the preset's first twelve seeds, and cave.png, one of them in full.
import { writeFileSync } from "node:fs";
import { generate } from "../../src/index.ts";
import { loadRecipe } from "../../src/node/index.ts";
import { encodePng, renderFloor } from "../../src/render/index.ts";

const [COLUMNS, ROWS, SCALE, GAP] = [3, 4, 8, 8];
const recipe = await loadRecipe("caverns");
const draw = (seed, scale) => renderFloor(generate(recipe, { seed }).level!, 0, { scale });

const pictures = await Promise.all(Array.from({ length: COLUMNS * ROWS }, (_, index) => draw(index + 1, SCALE)));
const [across, down] = [pictures[0].width + GAP, pictures[0].height + GAP];
const [width, height] = [COLUMNS * across - GAP, ROWS * down - GAP];
const sheet = { width, height, pixels: new Uint8Array(4 * width * height) };
for (const [index, picture] of pictures.entries()) {
  for (let y = 0; y < picture.height; y++) {
    const row = picture.pixels.subarray(4 * y * picture.width, 4 * (y + 1) * picture.width);
    sheet.pixels.set(row, 4 * ((Math.floor(index / COLUMNS) * down + y) * width + (index % COLUMNS) * across));
  }
}
writeFileSync("docs/pictures/caverns.png", await encodePng(sheet));
writeFileSync("docs/pictures/cave.png", await encodePng(await draw(1, 16)));

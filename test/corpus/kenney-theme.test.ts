import { expect, test } from "vitest";
import { TILE_NUMBER } from "../../src/drawing/drawing.ts";
import { generate } from "../../src/index.ts";
import { loadArt } from "../../src/project/load/assets.ts";
import { drawFloor, renderFloor } from "../../src/render/index.ts";
import { WORLD, wordsOf } from "../support/pictures.ts";
import { memoryFiles, recipeFrom, shared } from "../support/recipes.ts";

const THEME = `
tilesets:
  kenney: ${shared("corpus/tiled/dottiled-kenney/world-tileset.tsx")}
cells:
  grassland: [{ tile: 5, weight: 3 }, 62]
  forest: [5, 62]
  water: { wang: Water, under: grassland }
  road: { wang: Brown path, under: grassland }
things:
  oak: { tile: 583, above: 1 }
  pine: { tile: 586, above: 1 }
  bush: 532
`;

const files = { "kenney.yaml": THEME };
const recipe = await recipeFrom(`${WORLD}theme: kenney.yaml`, files);
const { level, report } = generate(recipe, { seed: 1 });
const art = await loadArt(level, memoryFiles(files));
const { width, height, cells, legend } = level.floors[0];

test("open water and straight shores take the tiles that the sheet's Wang set has for them", () => {
  const { tiles } = drawFloor(level, 0, art).layers.find(({ offset }) => offset);
  // The layer is shifted, so a tile lies over its own cell and those to its south and east.
  const idByShape = { 1111: 60, "0011": 3, 1100: 117, "0101": 59, 1010: 61 };
  const seen = new Set();
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1; x < width - 1; x++) {
      const names = [0, 1].flatMap((dy) => [0, 1].map((dx) => legend[cells[(y + dy) * width + x + dx]].name));
      const id = idByShape[names.map((name) => Number(name === "water" || name === "river")).join("")];
      if (id === undefined || names.includes("bridge")) continue;
      expect((tiles[y * width + x] & TILE_NUMBER) - 1).toBe(id);
      seen.add(id);
    }
  }
  expect(seen.size).toBe(5);
});

test("what the theme leaves out is drawn in the default art, and is on the work list", async () => {
  const wanted = report.workList.map((item) => item.wanted);
  expect(wanted).toContain("boulder");
  expect(wanted.filter((name) => ["grassland", "water", "oak"].includes(name))).toEqual([]);
  expect(wordsOf(await renderFloor(level, 0, { art })).every((color) => color >>> 24 === 255)).toBe(true);
});

import { readFileSync } from "node:fs";
import { decode } from "fast-png";
import { expect, test } from "vitest";
import { designerTiles } from "../../scripts/designer-tiles.ts";
import { disk } from "../../src/node/disk.ts";
import { readTileset } from "../../src/project/load/drawings.ts";
import { PRESET_NAMES } from "../../src/recipe/generated/preset-names.ts";
import { SOURCE } from "../../src/render/art/art-source.ts";
import { Sheet } from "../../src/render/art/sheet.ts";
import { createBitmap } from "../../src/render/bitmap.ts";
import { differences, FURNISHED, WORLD } from "../support/pictures.ts";
import { recipeFrom } from "../support/recipes.ts";

test("the shipped tileset is current: if not, run `npm run -s embed && npx tsx scripts/tiles.ts`", () => {
  const { image, tsx, places, figures } = designerTiles();
  expect(readFileSync("content/tiles/figures.yaml", "utf8")).toBe(figures);
  expect(readFileSync("content/art/places.yaml", "utf8")).toBe(places);
  expect(readFileSync("presets/tiles/undercroft.tsx", "utf8")).toBe(tsx);
  const { width, data } = decode(readFileSync("presets/tiles/undercroft.png"));
  expect(differences(image, { width, pixels: data })).toBe(0);
});

test("new art moves no tile that has been shipped", () => {
  const shipped = new Sheet(SOURCE.places).addPicture("barrel south 0", createBitmap(16, 16));
  const sheet = new Sheet(SOURCE.places);
  const added = sheet.addPicture("anvil of the future", createBitmap(32, 32));
  expect(sheet.addPicture("barrel south 0", createBitmap(16, 16))).toEqual(shipped);
  expect(Object.values(SOURCE.places).filter((id) => added.includes(id + 1))).toEqual([]);
});

test("the shipped tileset has whole Wang sets, and says what is solid", async () => {
  const { wangSets, tiles } = await readTileset("presets/tiles/undercroft.tsx", disk);
  const shapesOf = (name) =>
    new Set(wangSets.find((set) => set.name === name).tiles.map(({ wangId }) => wangId.join())).size;
  expect(["wall", "tile_roof", "grassland", "fence"].map(shapesOf)).toEqual([47, 47, 15, 15]);
  const says = (art, name) =>
    tiles
      .filter(({ properties }) => properties[0].value === art)
      .map(({ properties }) => properties.some((each) => each.name === name));
  expect(new Set(says("wall", "solid"))).toEqual(new Set([true]));
  expect(new Set(says("paving", "solid"))).toEqual(new Set([false]));
  expect(says("house_door", "door")).toEqual([true]);
});

test.each([...PRESET_NAMES.map((name) => `extends: ${name}`), FURNISHED, WORLD])(
  "the default art lacks nothing for %j",
  async (yaml) => {
    expect((await recipeFrom(yaml)).missingArt).toBeUndefined();
  },
);

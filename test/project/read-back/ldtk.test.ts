import { expect, test } from "vitest";
import { exportLevel } from "../../../src/project/export/outputs.ts";
import { loadArt } from "../../../src/project/load/assets.ts";
import { readDrawing, writeDrawing } from "../../../src/project/load/drawings.ts";
import { verifyExported } from "../../../src/project/read-back/verify-exported.ts";
import { generate } from "../../../src/recipe/generate.ts";
import { twoFloors } from "../../formats/two-floors.ts";
import { contentsOf, layerXml, mapXml, sheetPng, sheetXml } from "../../support/maps.ts";
import { memoryFiles, recipeFrom } from "../../support/recipes.ts";

const contents = contentsOf(await exportLevel(twoFloors(), "map.ldtk"));

function edited(change) {
  const project = JSON.parse(new TextDecoder().decode(contents["map.ldtk"]));
  const layer = (name) => project.levels[0].layerInstances.find((each) => each.__identifier === name);
  change({ project, layer });
  return verifyExported("map.ldtk", memoryFiles({ ...contents, "map.ldtk": JSON.stringify(project) }));
}

test("an LDtk export reads back as the level that it was", async () => {
  const { ok, findings, level } = await edited(() => {});
  expect([ok, findings]).toEqual([true, []]);
  expect(level).toEqual(twoFloors());
});

test.each([
  [({ layer }) => layer("collision").intGridCsv.fill(1, 17, 18), /stopped by nothing that can be seen at 5,1 on/],
  [({ layer }) => layer("collision").intGridCsv.fill(0, 32, 33), /through what looks solid at 8,2 on floor 1/],
  [({ layer }) => Object.assign(layer("keys"), { __pxTotalOffsetX: 1600 }), /key-1 .* lies off the floor/],
  [({ layer }) => Object.assign(layer("collision"), { __pxTotalOffsetY: 16 }), /is offset by 0,16 pixels/],
])("an edit in LDtk that spoils the level is found: %#", async (change, message) => {
  const { ok, findings } = await edited(change);
  expect(ok).toBe(false);
  expect(findings.map((each) => each.message).join("\n")).toMatch(message);
});

test.each([
  [({ project }) => project.levels.pop(), /0 of its levels have the field "floor" set to 1/],
  [({ project }) => project.levels.map(({ fieldInstances }) => fieldInstances.shift()), /export it again/],
])("a project that lacks part of the level is explained: %#", async (change, message) => {
  await expect(edited(change)).rejects.toThrow(message);
});

test("a Tiled export that was converted to LDtk is refused, and not misjudged", async () => {
  const tiled = contentsOf(await exportLevel(twoFloors(), "map.tmj"));
  const converted = contentsOf(await writeDrawing(await readDrawing("map-1.tmj", memoryFiles(tiled)), "map.ldtk"));
  await expect(verifyExported("map.ldtk", memoryFiles({ ...tiled, ...converted }))).rejects.toThrow(/not an IntGrid/);
});

test("a tall wall tile, which LDtk has in pieces, is not taken for an edit", async () => {
  const tall = sheetXml().replace('tileheight="8"', 'tileheight="16"');
  const walls = layerXml("walls", "1,1,1,1, 1,0,0,1, 1,0,0,1, 1,1,1,1");
  const own = {
    "sheet.png": sheetPng(32, 32),
    "room.tmx": mapXml(4, 4, tall, layerXml("ground", Array(16).fill(2)), walls),
  };
  const yaml = "{ layout: assemble, assemble: { rooms: 1 }, templates: { room: { file: room.tmx } } }";
  const { level } = generate(await recipeFrom(yaml, own));
  const written = contentsOf(await exportLevel(level, "map.ldtk", { art: await loadArt(level, memoryFiles(own)) }));
  expect((await verifyExported("map.ldtk", memoryFiles({ ...own, ...written }))).findings).toEqual([]);
});

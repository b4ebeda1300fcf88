import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { portableExport } from "../../src/editor/portable-export.ts";
import { unpack } from "../../src/editor/unpack.ts";
import { generateEntrance } from "../../src/project/entrance.ts";
import { LEVEL_EXTENSIONS } from "../../src/project/export/outputs.ts";
import { loadArt } from "../../src/project/load/assets.ts";
import { readDrawing } from "../../src/project/load/drawings.ts";
import { generate } from "../../src/recipe/generate.ts";
import { contentsOf, sheetPng } from "../support/maps.ts";
import { memoryFiles, recipeFrom } from "../support/recipes.ts";
import { objectXml, tiledRoom } from "./project.ts";

const WORLD = `layout: world
size: 24x24
world: { sea: 0, roads: false }
prefabs:
  hut: { file: maps/hut.tmx, fewest: 1, most: 1, entrance: below/cellar.yaml }
`;
const fileProperty = (name) => `<property name="${name}" type="file" value="../words/${name}.json"/>`;
const SIGN = `<objectgroup name="things">${objectXml(1, "npc", 1, 1, `<properties>${fileProperty("sign")}${fileProperty("lost")}</properties>`)}</objectgroup>`;
const PROJECT = {
  "maps/hut.tmx": tiledRoom(["####", "#..#", "#+##"], SIGN, "../art/sheet.png"),
  "words/sign.json": "{}",
  "art/sheet.png": sheetPng(32, 32),
  "below/cellar.yaml": "extends: base.yaml\n",
  "below/base.yaml": "layout: floorplan\nsize: 24x20\n",
  "notes.txt": "nobody else's business",
};

test("an export brings the project's files that it leads to, and no others", async () => {
  const files = memoryFiles(PROJECT);
  const { level } = generate(await recipeFrom(WORLD, PROJECT), { seed: "1" });
  const art = await loadArt(level, files);
  for (const extension of LEVEL_EXTENSIONS.filter((each) => ![".schem", ".nbt"].includes(each))) {
    const outputs = await portableExport(level, `out${extension}`, { art }, files);
    const brought = outputs.map(({ path }) => path).filter((path) => path in PROJECT);
    const elsewhere = memoryFiles(contentsOf(outputs));
    if (extension === ".json") {
      expect(brought.sort()).toEqual([
        "art/sheet.png",
        "below/base.yaml",
        "below/cellar.yaml",
        "maps/hut.tmx",
        "words/sign.json",
      ]);
      await loadArt(level, elsewhere);
      expect((await generateEntrance(level.floors[0].structures[0], elsewhere)).ok).toBe(true);
    } else if ([".tmx", ".tmj", ".ldtk"].includes(extension)) {
      expect(brought, extension).toEqual(["art/sheet.png", "words/sign.json"]);
      await readDrawing(`out${extension}`, elsewhere);
    } else expect(outputs, extension).toHaveLength(1);
  }
});

test("a zipped project is unpacked without what does not belong in one, and a data pack stays whole", () => {
  const zipOf = (...names) => ({
    path: "a.zip",
    bytes: zipSync(Object.fromEntries(names.map((name) => [name, new Uint8Array(1)]))),
  });
  const project = zipOf("p/recipe.yaml", "p\\a.png", "p/.DS_Store", "__MACOSX/p/x", "../up.yaml", "/top.yaml");
  expect(unpack(project).map(({ path }) => path)).toEqual(["p/recipe.yaml", "p/a.png"]);
  const pack = zipOf("pack.mcmeta", "data/a/structure/b.nbt");
  expect(unpack(pack)).toEqual([pack]);
});

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { disk } from "../../src/node/disk.ts";
import { saveFiles } from "../../src/node/save.ts";
import { exportLevel } from "../../src/project/export/outputs.ts";
import { readDrawing } from "../../src/project/load/drawings.ts";
import { readExported } from "../../src/project/read-back/read-exported.ts";
import { twoFloors } from "../formats/two-floors.ts";
import { scratchFolder, undercroft } from "../support/cli.ts";
import { layerXml, mapXml, sheetPng, sheetXml } from "../support/maps.ts";
import { pictureOf, pixelsThatDiffer, rasterize, saveInTiled } from "../support/tiled.ts";

/** A world with a drawn prefab, turned and mirrored; and a floor whose default sheet is cut down. */
const FILES = {
  "large.yaml": "{ extends: offices, size: 40x30, theme: large-theme.yaml }",
  "large-theme.yaml": "tileSize: 48x48",
  "huts.yaml":
    "{ layout: world, size: 96x96, prefabs: { hut: { file: hut.tmx, fewest: 4, turn: true, mirror: true } } }",
  "hut.tmx": mapXml(3, 2, sheetXml(), layerXml("Floor", "1,2,3,4,5,6"), layerXml("Walls", "7,8,9,0,0,0")),
  "sheet.png": sheetPng(32, 32),
};

/** Tiled draws the outlines of shapes into its picture. */
function withShapesHidden(map: string): string {
  if (map.startsWith("<")) return map.replace(/<object (?![^>]*\b(gid|visible)=)/g, '<object visible="0" ');
  const hide = (key, value) =>
    key === "objects" ? value.map((each) => (each.gid ? each : { ...each, visible: false })) : value;
  return JSON.stringify(JSON.parse(map, hide));
}

test.each(["lab-wing", "crypt", "valley", "huts.yaml", "large.yaml"])(
  "our picture of %s is Tiled's picture of its exports",
  async (preset) => {
    const folder = scratchFolder();
    for (const [name, content] of Object.entries(FILES)) writeFileSync(join(folder, name), content);
    const made = undercroft(
      ["generate", preset, "--seed", "3", ...["png", "tmx", "tmj"].flatMap((format) => ["--out", `map.${format}`])],
      folder,
    );
    expect(made.status, made.stderr).toBe(0);
    const maps = readdirSync(folder).filter((name) => /^map.*\.tm[xj]$/.test(name));
    expect(maps.length).toBeGreaterThan(1);
    for (const name of maps) {
      const path = join(folder, name);
      writeFileSync(path, withShapesHidden(readFileSync(path, "utf8")));
      const theirs = await rasterize(path, join(folder, "tiled.png"));
      expect(pixelsThatDiffer(pictureOf(readFileSync(path.replace(/tm.$/, "png"))), theirs), name).toBe(0);
      const { layers } = await readDrawing(path, disk);
      expect(new Set(layers.map((layer) => layer.name)).size, "each layer has a name of its own").toBe(layers.length);
    }
  },
);

test.each(["tmx", "tmj"])(
  "a level that Tiled has saved as %s is the same level, and is not overwritten",
  async (format) => {
    const folder = scratchFolder();
    const [level, path] = [twoFloors(), join(folder, `map-1.${format}`)];
    // Tiled 1.8 empties a class that no project declares.
    level.floors[0].rooms[0].properties = { music: "drip & <echo>" };
    const outputs = await exportLevel(level, join(folder, `map.${format}`));
    await saveFiles(outputs);
    await saveInTiled(path, path);
    expect(await readExported(path, disk)).toEqual({ level, findings: [] });
    await expect(saveFiles(outputs)).rejects.toThrow(/has been edited since/);
    expect(undercroft(["verify", path]).status).toBe(0);
  },
);

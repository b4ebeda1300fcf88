import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { bytesOf } from "../../../src/core/files.ts";
import { allLayers, allObjects } from "../../../src/drawing/drawing.ts";
import { cellsOfBase64 } from "../../../src/formats/tiled/cells-in.ts";
import { CellRows } from "../../../src/formats/tiled/cells-out.ts";
import { packed } from "../../../src/formats/tiled/cells-packed.ts";
import { fillMap } from "../../../src/project/fill/fill-map.ts";
import { readDrawing } from "../../../src/project/load/drawings.ts";
import { hutTmx, TILES_PNG } from "../../layouts/world/drawn.ts";
import { contentsOf } from "../../support/maps.ts";
import { memoryFiles, recipeFrom } from "../../support/recipes.ts";

const RECIPE = "layout: world\nsize: 24x16\nworld: { sea: 0 }\nprefabs: { hut: { file: hut.tmx, fewest: 1 } }";
const ART = { "hut.tmx": hutTmx(), "tiles.png": TILES_PNG };
const cells = (first) => deflateSync(new Uint32Array(24 * 16).fill(first, 0, 1)).toString("base64");

const TMX = `\ufeff<?xml version="1.0" encoding="UTF-8"?>
<!-- café 🏰 -->
<map version="1.11" tiledversion="1.11.2" orientation='orthogonal' compressionlevel="9" tool="mine" width="24" height="16" tilewidth="16" tileheight="16"
  nextlayerid="20" nextobjectid='50'>
 <editorsettings>
  <export target="game.tmj" format="json"/>
 </editorsettings>
 <tileset firstgid="1" name="mine" tilewidth="16" tileheight="16"><image source="./tiles.png"/></tileset>
 <plugin a="1">text<entry/><entry b="2"/></plugin>
 <layer id="7" name="ground" width="24" height="16" locked="1" mine="a &gt; b">
  <data encoding="base64" compression="zlib">${cells(0)}</data>
 </layer>
 <group id="12" name="own"><layer id="3" name="sketch" width="24" height="16"><data encoding="base64" compression="zlib"> ${cells(2)} </data></layer></group>
 <objectgroup id="5" name="notes">
  <object id="8" name="gone" x="340" y="20"/>
  <!-- between -->
  <object id="9" name="stays" x="1.50" y="2" odd="yes"><note/></object>
 </objectgroup>
 <objectgroup id="6" name="things"/>
</map>
`.replaceAll("\n", "\r\n");

const size = { width: 24, height: 16 };
const packing = { encoding: "base64", compression: "zlib" };
const TMJ = JSON.stringify(
  {
    editorsettings: { export: { target: "game.tmx" } },
    tool: { nested: [1, { a: null }] },
    ...size,
    tilewidth: 16,
    tileheight: 16,
    nextlayerid: 20,
    nextobjectid: 50,
    tilesets: [{ firstgid: 1, name: "mine", tilewidth: 16, tileheight: 16, image: "./tiles.png" }],
    layers: [
      { id: 7, type: "tilelayer", name: "ground", ...size, data: cells(0), ...packing, mine: true },
      {
        id: 12,
        type: "group",
        name: "own",
        layers: [{ id: 3, type: "tilelayer", name: "sketch", ...size, data: cells(2), ...packing }],
      },
      {
        id: 5,
        type: "objectgroup",
        name: "notes",
        objects: [
          { id: 8, name: "gone", x: 340, y: 20 },
          { id: 9, name: "stays", x: 1.5, y: 2, odd: "yes" },
        ],
      },
      { id: 6, type: "objectgroup", name: "things", objects: [] },
    ],
    type: "map",
  },
  null,
  "\t",
);

async function fill(path, text, options) {
  const contents = { ...ART, [path]: text };
  const { files } = await fillMap(await recipeFrom(RECIPE, ART), path, memoryFiles(contents), options);
  const map = await readDrawing(path, memoryFiles({ ...contents, ...contentsOf(files) }));
  return { map, text: Buffer.from(files[0].bytes).toString() };
}

/** The lines of `before` that `after` lacks, less any comma at their end. */
function lostLines(before, after) {
  const linesOf = (text) => text.split("\n").map((line) => line.replace(/,$/, ""));
  const kept = new Set(linesOf(after));
  return linesOf(before)
    .filter((line) => !kept.has(line))
    .map((line) => /\w+/.exec(line)[0]);
}

test.each([
  ["map.tmx", TMX, ["nextlayerid", "data", "objectgroup"]],
  ["map.tmj", TMJ, ["nextlayerid", "nextobjectid", "data", "objects"]],
])("filling %s changes only the lines that it must", async (path, before, changed) => {
  const { map, text } = await fill(path, before);
  expect(lostLines(before, text)).toEqual(changed);
  expect(text.includes("\r")).toBe(!/[^\r]\n/.test(text));
  const layers = allLayers(map.layers);
  expect(text.match(/zlib/g)).toHaveLength(layers.filter(({ kind }) => kind === "tiles").length);
  expect(layers.find(({ name }) => name === "ground").tiles.filter(Boolean).length).toBeGreaterThan(300);

  const ids = layers.map(({ extra }) => extra.id);
  expect(ids.filter((id) => id < 20)).toEqual([7, 12, 3, 5, 6]);
  expect([new Set(ids).size, map.extra.nextlayerid]).toEqual([ids.length, Math.max(...ids) + 1]);
  const objectIds = allObjects(map.layers).map(({ id }) => id);
  expect(objectIds.filter((id) => id < 50)).toEqual([8, 9]);
  expect(map.extra.nextobjectid).toBe(Math.max(...objectIds) + 1);
});

test.each([
  ["map.tmx", TMX],
  ["map.tmj", TMJ],
])("erasing in %s takes out only the objects in the region", async (path, before) => {
  const region = { x: 16, y: 0, width: 8, height: 16 };
  const { map, text } = await fill(path, before, { erase: true, region });
  expect(map.layers.find(({ name }) => name === "notes").objects.map(({ name }) => name)).toEqual(["stays"]);
  expect(text).toMatch(/odd\W+yes/);
  expect(text.includes("between")).toBe(before.includes("between"));
});

test("packed cells are read back as they were", async () => {
  const runs = fc.array(fc.tuple(fc.constantFrom(0, 1, 0x80000101, 0xffffffff), fc.constantFrom(1, 2, 3, 40_000)), {
    minLength: 1,
    maxLength: 6,
  });
  const property = fc.asyncProperty(runs, fc.constantFrom("", "zlib", "gzip", "zstd"), async (list, compression) => {
    const row = Uint32Array.from(list.flatMap(([number, length]) => Array(length).fill(number)));
    const text = packed(new CellRows(row, row.length), { encoding: "base64", compression });
    const read = await cellsOfBase64(bytesOf(text), compression, row.length);
    return read.every((number, at) => number === row[at]);
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test("an LDtk project is not filled, since it would be written back as one level", async () => {
  await expect(fill("world.ldtk", "{}")).rejects.toThrow(/only a Tiled map/);
});

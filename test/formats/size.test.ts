import fc from "fast-check";
import { expect, test } from "vitest";
import { ByteWriter } from "../../src/core/byte-writer.ts";
import { createObject, createObjectLayer, propertiesOf, TILE_NUMBER } from "../../src/drawing/drawing.ts";
import { FLOOR, WALL } from "../../src/level/cells.ts";
import { createFloor, createLevel } from "../../src/level/level.ts";
import { exportLevel } from "../../src/project/export/outputs.ts";
import { loadArt } from "../../src/project/load/assets.ts";
import { readDrawing, writeDrawing } from "../../src/project/load/drawings.ts";
import { levelOf } from "../support/pictures.ts";
import { memoryFiles } from "../support/recipes.ts";
import { twoFloors } from "./two-floors.ts";

const textOf = (bytes) => new TextDecoder().decode(bytes);
const MAP = { orientation: "orthogonal", width: 2, height: 2, tileWidth: 8, tileHeight: 8, infinite: false };
const mapOf = (objects) => ({ ...MAP, tilesets: [], properties: [], layers: [createObjectLayer("marks", objects)] });
const read = (path, content) => readDrawing(path, memoryFiles({ [path]: content }));

test("JSON that is written in pieces is that of the whole", () => {
  const value = fc.oneof(fc.jsonValue(), fc.constant({ a: undefined, list: [[...Array(600).keys()], undefined] }));
  const property = fc.property(value, fc.nat(4), (json, depth) => {
    const out = new ByteWriter();
    out.json(json, depth);
    expect(textOf(out.finish())).toBe(JSON.stringify(json));
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test("a writer stops as soon as it passes its limit", () => {
  const out = new ByteWriter({ file: "a.tmx", advice: "do less", bytes: 1 << 20 });
  out.bytes(new Uint8Array(1 << 20));
  expect(() => out.bytes(new Uint8Array(1))).toThrow("a.tmx: this file would be over the limit of 1 MB; do less");
});

test.each([
  ["tmx", 500_001, /over the limit of 500000 for Tiled/],
  ["tmj", 500_001, /over the limit of 500000 for Tiled/],
  ["ldtk", 210_000, /over the limit of 160 MB/],
  ["glb", 150_001, /over the limit of 150000 for a .glb/],
  ["json", 2_300_000, /over the limit of 256 MB/],
])("a level that is too large for a .%s is refused before it is drawn", async (format, count, message) => {
  const level = twoFloors();
  level.floors[0].things = new Array(count).fill(level.floors[0].things[0]);
  await expect(exportLevel(level, `map.${format}`)).rejects.toThrow(message);
});

test("a floor with too many walls for a tabletop is refused before it is drawn", async () => {
  const side = 1025;
  const cells = Uint8Array.from({ length: side * side }, (_, cell) => (cell % 2 ? FLOOR : WALL));
  const level = createLevel([createFloor({ width: side, height: side }, undefined, cells)]);
  await expect(exportLevel(level, "map.uvtt")).rejects.toThrow("straight walls, over the limit of 2000000");
});

test("an export names the shipped tiles that it uses, and says of all which are solid", async () => {
  const level = await levelOf("extends: crypt");
  const art = await loadArt(level, memoryFiles({}));
  const { tilesets, layers } = JSON.parse(textOf((await exportLevel(level, "a.tmj", { art }))[0].bytes));
  const { firstgid, tiles } = tilesets.find(({ name }) => name === "undercroft");
  const whole = art.drawings[0].tilesets[0].tiles;
  const gidsIn = ({ data = [], objects = [] }) => [...data, ...objects.map(({ gid }) => gid)];
  const used = new Set(layers.flatMap(gidsIn).map((gid) => (gid & TILE_NUMBER) - firstgid));
  const idsWith = (list, name) =>
    list.filter((tile) => tile.properties?.some((each) => each.name === name)).map(({ id }) => id);
  expect(idsWith(tiles, "art")).toEqual(idsWith(whole, "art").filter((id) => used.has(id)));
  expect(idsWith(tiles, "solid")).toEqual(idsWith(whole, "solid"));
});

test("plain objects are read as the parser and the schema read them", async () => {
  const text = fc.string({ unit: fc.constantFrom(..."a <>&\"'\n\t;é地😀", "&amp;", "<object ", "-->") });
  const pixels = fc.oneof(fc.integer({ min: -99, max: 99 }), fc.constantFrom(0.25, 1e-7, 123456789));
  const object = fc.record({
    name: text,
    class: text,
    x: pixels,
    width: pixels,
    rotation: fc.constantFrom(0, 0, 0, 90),
    properties: fc.dictionary(text, fc.oneof(text, pixels, fc.boolean()), { maxKeys: 3 }).map(propertiesOf),
  });
  const property = fc.asyncProperty(fc.array(object, { maxLength: 5 }), async (fields) => {
    const objects = fields.map((own, at) => ({ ...createObject(at + 1, "rectangle", { y: 1, height: 0 }), ...own }));
    const [tmx, tmj] = await Promise.all(
      ["a.tmx", "a.tmj"].map(async (path) => textOf((await writeDrawing(mapOf(objects), path))[0].bytes)),
    );
    // A second space, or a key of another name, is enough to send an object to the parser and the schema.
    const unusual = [tmx.replaceAll("<object ", "<object  "), tmj.replaceAll('"rotation":', '"class":"","rotation":')];
    for (const content of [tmx, tmj, ...unusual])
      expect((await read("a.tmx", content)).layers[0].objects).toEqual(objects);
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test("a fault after plain objects has its own line, and an object in a comment is none", async () => {
  const plain = '<object id="1" x="0" y="0">\n<properties>\n<property name="a" value="b"/>\n</properties>\n</object>\n';
  const xmlOf = (last) =>
    `<map width="1" height="1" tilewidth="8" tileheight="8"><objectgroup>\n${plain}${plain}${last}\n</objectgroup></map>`;
  await expect(read("a.tmx", xmlOf('<object id="3" x="left" y="0"/>'))).rejects.toThrow(/^a.tmx:12\b/);
  expect((await read("a.tmx", xmlOf(`<!-- ${plain} -->`))).layers[0].objects).toHaveLength(2);
});

test.each([
  ["a.tmj", () => `[${"[],".repeat(12_000_000)}0]`, /12000000 lists and objects/],
  ["a.tmx", () => `<map>${'<a b=""/>'.repeat(2_000_001)}</map>`, /4000000 XML tags/],
  [
    "a.tmj",
    () => `{"width":1,"height":1,"tilewidth":8,"tileheight":8,"layers":[{"objects":[${"{},".repeat(1_000_000)}{}]}]}`,
    /at most 1000000 objects/,
  ],
])("%s that would fill the memory is refused", async (path, textOfFile, message) => {
  await expect(read(path, textOfFile())).rejects.toThrow(message);
});

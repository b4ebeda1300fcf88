import { deflateSync, gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { InputError } from "../../src/core/input-error.ts";
import { allObjects, footprintOf, propertiesOf, valuesOf } from "../../src/drawing/drawing.ts";
import { mapPathsOf, readDrawing, readTileset, writeDrawing } from "../../src/project/load/drawings.ts";
import { BUSY_IMAGES, BUSY_MAP, contentsOf, layerXml, mapXml, readMap, sheetPng, sheetXml } from "../support/maps.ts";
import { memoryFiles } from "../support/recipes.ts";
import { mutations } from "./mutations.ts";

const CELLS = [1, 0, 16, 0x80000002, 0xe0000003, 9];
const WORDS = Buffer.from(Uint32Array.from(CELLS).buffer);
/** One raw block. */
const zstd = (bytes) =>
  Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0x20, bytes.length, (bytes.length << 3) | 1, 0, 0, ...bytes]);
const withData = (attributes, body) =>
  mapXml(3, 2, sheetXml(), `<layer name="Ground"><data ${attributes}>${body}</data></layer>`);
const packed = (compression, bytes) =>
  withData(`encoding="base64" compression="${compression}"`, `\n  ${bytes.toString("base64")}\n`);
const tmj = (fields) => JSON.stringify({ width: 3, height: 2, tilewidth: 8, tileheight: 8, layers: [], ...fields });
const tmjWith = (layer) =>
  tmj({
    tilesets: [{ firstgid: 1, tilewidth: 8, tileheight: 8, image: "sheet.png" }],
    layers: [{ type: "tilelayer", name: "Ground", ...layer }],
  });

describe("every encoding gives the same cells", () => {
  test.each([
    ["CSV", withData('encoding="csv"', CELLS)],
    ["CSV with spaces and Windows line ends", withData('encoding="csv"', `\r\n${CELLS.join(" ,&#13;\r\n ")}\r\n`)],
    ["CSV round a comment", withData('encoding="csv"', `<!-- <data> -->${CELLS}`)],
    ["elements", withData("", CELLS.map((gid) => (gid ? `\n <tile gid="${gid}"/>` : "<tile />")).join(""))],
    ["elements written at length", withData("", CELLS.map((gid) => `<tile gid = '${gid}'></tile>`).join(""))],
    ["base64 in lines", withData('encoding="base64"', WORDS.toString("base64").replace(/.{7}/g, "$&\n"))],
    ["zlib", packed("zlib", deflateSync(WORDS))],
    ["gzip", packed("gzip", gzipSync(WORDS))],
    ["zstd", packed("zstd", zstd(WORDS))],
    ["a byte-order mark and accents", `\ufeff<!-- é 😀 -->${withData('encoding="csv"', CELLS)}`],
    ["a JSON array, signed", tmjWith({ data: CELLS.map((cell) => cell | 0) })],
    ["JSON zlib", tmjWith({ encoding: "base64", compression: "zlib", data: deflateSync(WORDS).toString("base64") })],
  ])("%s", async (_, text) => {
    expect([...(await readMap(text)).layers[0].tiles]).toEqual(CELLS);
  });
});

describe("bad input names the file, the place and the cause", () => {
  test.each([
    [
      mapXml(1, 1, '<tileset firstgid="1" source="sets/gone.tsx"/>'),
      /sets\/gone.tsx: cannot be read.*\nmap.tmx:2: the tileset is named here/,
    ],
    [
      mapXml(1, 1, sheetXml().replace("sheet.png", "gone.png")),
      /gone.png: cannot be read.*\nmap.tmx:2: the image is named here/,
    ],
    [mapXml(1, 1, sheetXml().replace("sheet.png", "map.tmx.png")), /map.tmx.png: this is not an image/],
    [
      mapXml(1, 2, sheetXml(), layerXml("A", "\n1,\n1\n"), layerXml("B", "1,17")),
      /^map.tmx:7: layer "B", cell 0,1: tile 17 is out of range/,
    ],
    [withData('encoding="csv"', "1,2,3"), /^map.tmx:3: layer "Ground": it holds 3 cells, but its size calls for 6/],
    [withData('encoding="csv"', "1,2,3,4,5,-6"), /CSV data holds "-"/],
    [withData('encoding="csv"', "1,2,3,,4,5,6"), /CSV data holds ","/],
    [tmjWith({ data: [1] }), /^map.tmx: layers.0: layer "Ground": it holds 1 cells/],
    [packed("zlib", deflateSync(Buffer.alloc(1 << 26))), /inflates to more than the 6 cells/],
    [packed("zstd", Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0xa0, 1, 0, 0])), /inflates to more than/],
    [packed("zstd", zstd(Buffer.alloc(28))), /inflates to more than/],
    [packed("gzip", gzipSync(WORDS).subarray(0, 20)), /gzip data is damaged/],
    [mapXml(100000, 5), /^map.tmx:1: width: a map is at most 4096 cells/],
    [
      mapXml(1, 1, '<objectgroup><object id="4" gid="9"/></objectgroup>'),
      /map.tmx:2: object 4: tile 9 is in no tileset/,
    ],
    [mapXml(1, 1, "<group>".repeat(50000) + "</group>".repeat(50000)), /nested more than/],
    [mapXml(1, 1, "<layer>"), /^map.tmx:3: this is not valid XML/],
    [sheetXml(), /this is a Tiled tileset, not a map/],
    [
      tmjWith({ chunks: [0, 1e6].map((x) => ({ x, y: x, width: 1, height: 1, data: [1] })) }),
      /this layer spans 1000001x1000001/,
    ],
  ])("%#", async (text, message) => {
    await expect(readMap(text, { "map.tmx.png": "text" })).rejects.toThrow(message);
  });

  test("no damage makes anything but an InputError", async () => {
    const drawing = await readMap(BUSY_MAP, BUSY_IMAGES);
    const [json] = await writeDrawing(drawing, "map.tmj");
    const samples = [
      BUSY_MAP,
      new TextDecoder().decode(json.bytes),
      packed("zlib", deflateSync(WORDS)),
      packed("zstd", zstd(WORDS)),
    ];
    let refused = 0;
    for (const text of samples.flatMap((sample) => mutations(sample, 150))) {
      try {
        await writeDrawing(await readMap(text, BUSY_IMAGES), "out.tmx");
      } catch (error) {
        expect(error, text).toBeInstanceOf(InputError);
        refused++;
      }
    }
    expect(refused).toBeGreaterThan(100);
  });
});

const ODD = 'Tom\'s "<b>" & 地下室\n\tline 😀';

test.each(["tmx", "tmj"])("everything survives a trip through %s in another folder", async (format) => {
  const drawing = await readMap(BUSY_MAP, BUSY_IMAGES);
  const [object] = allObjects(drawing.layers);
  Object.assign(object, { name: ODD, class: ODD, extra: { opacity: 0.5 } });
  object.properties = [
    ...propertiesOf({ [ODD]: ODD, stats: { hits: 3, deep: { brave: true } }, loot: ["a", 2.5] }),
    { name: "next", type: "object", value: 2 },
    { name: "sound", type: "file", value: "sounds/creak.ogg" },
  ];
  Object.assign(drawing.layers[0], {
    name: ODD,
    class: "Base",
    tint: "#80ff0000",
    opacity: 0.5,
    visible: false,
    extra: { parallaxx: 2 },
  });
  const path = `out/deep/map.${format}`;
  const written = await writeDrawing(drawing, path);
  expect(await readDrawing(path, memoryFiles({ ...BUSY_IMAGES, ...contentsOf(written) }))).toMatchObject({
    ...drawing,
    path,
  });
  expect(new TextDecoder().decode(written[0].bytes)).toContain("../../sounds/creak.ogg");
});

test("an infinite map is measured from its tiles, and stays infinite", async () => {
  const chunks = [
    { x: -2, y: -1, width: 2, height: 1, data: [0, 5] },
    { x: 30, y: 4, width: 1, height: 2, data: [6, 0] },
  ];
  const drawing = await readMap(JSON.stringify({ ...JSON.parse(tmjWith({ chunks })), infinite: true }));
  const again = await readMap((await writeDrawing(drawing, "map.tmx"))[0].bytes);
  for (const each of [drawing, again]) expect(footprintOf(each)).toEqual({ x: -1, y: -1, width: 32, height: 6 });
});

test("a template's tile is numbered against the template's own tileset; TMX keeps the link and TMJ does not", async () => {
  const others = {
    "sheet.png": sheetPng(32, 32),
    "t/set.tsx": sheetXml().replace("sheet.png", "../sheet.png"),
    "t/chest.tx": `<template><tileset firstgid="5" source="set.tsx"/><object name="chest" gid="7" width="8" height="8">
      <properties><property name="gold" type="int" value="1"/><property name="trap" value="no"/></properties></object></template>`,
  };
  const instance =
    '<object id="1" template="t/chest.tx" x="3" y="8"><properties><property name="gold" type="int" value="9"/></properties></object>';
  const drawing = await readMap(mapXml(1, 1, sheetXml(), `<objectgroup>${instance}</objectgroup>`), others);
  for (const format of ["tmx", "tmj"]) {
    const [object] = allObjects(
      (await readMap((await writeDrawing(drawing, `map.${format}`))[0].bytes, others)).layers,
    );
    expect(object).toMatchObject({ name: "chest", tile: 19, x: 3, width: 8 });
    expect(valuesOf(object.properties)).toEqual({ gold: 9, trap: "no" });
    expect(object.template?.path).toBe(format === "tmx" ? "t/chest.tx" : undefined);
  }
});

test("the Tiled project says which members of a JSON class refer to objects", async () => {
  const files = memoryFiles({
    "game/maps/a.tmj": tmj({
      properties: [{ name: "lever", type: "class", propertytype: "Lever", value: { opens: 4, uses: 4 } }],
    }),
    "game/game.tiled-project": JSON.stringify({
      propertyTypes: [{ name: "Lever", members: [{ name: "opens", type: "object" }] }],
    }),
  });
  const { properties } = await readDrawing("game/maps/a.tmj", files);
  expect(properties[0].value.map(({ type }) => type)).toEqual(["object", "int"]);
});

test("old terrains and packed Wang ids become Wang sets", async () => {
  const old = `<terraintypes><terrain name="sand" tile="0"/><terrain name="sea" tile="1"/></terraintypes><tile id="2" terrain="0,1,,0"/>
    <wangsets><wangset name="w"><wangcornercolor name="a"/><wangcornercolor name="b"/><wangtile tileid="1" wangid="0x10101020"/></wangset></wangsets>`;
  const { wangSets } = await readTileset(
    "set.tsx",
    memoryFiles({ "set.tsx": sheetXml(old), "sheet.png": sheetPng(32, 32) }),
  );
  expect(wangSets).toMatchObject([
    { type: "corner", tiles: [{ tile: 1, wangId: [0, 2, 0, 1, 0, 1, 0, 1] }] },
    {
      type: "corner",
      tiles: [{ tile: 2, wangId: [0, 2, 0, 1, 0, 0, 0, 1] }],
      colors: [{ name: "sand" }, { name: "sea" }],
    },
  ]);
});

test("an image inside a map is written out beside it", async () => {
  const image = `<image format="png"><data encoding="base64">\n${Buffer.from(sheetPng(8, 8)).toString("base64")}</data></image>`;
  const [, beside] = await writeDrawing(
    await readMap(mapXml(1, 1, `<imagelayer>${image}</imagelayer>`)),
    "out/map.tmj",
  );
  expect(beside).toEqual({ path: expect.stringMatching(/^out\/embedded-.*\.png$/), bytes: sheetPng(8, 8) });
});

test("a folder stands for its maps, and not for its tilesets, hidden files or other JSON", async () => {
  const names = {
    "r/b.TMX": "",
    "r/sub/a.json": tmj({}),
    "r/set.json": '{"type":"tileset"}',
    "r/._b.tmx": "",
    "r/list.json": "[]",
  };
  expect(await mapPathsOf("r", memoryFiles(names))).toEqual(["r/b.TMX", "r/sub/a.json"]);
});

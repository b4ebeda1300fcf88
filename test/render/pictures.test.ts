import { encode } from "fast-png";
import jpeg from "jpeg-js";
import { describe, expect, test } from "vitest";
import { streamFor } from "../../src/core/random.ts";
import { COMMON_LEGEND, DOOR, FLOOR } from "../../src/level/cells.ts";
import { createFloor, createLevel, createRoom } from "../../src/level/level.ts";
import { spansOfBox } from "../../src/level/spans.ts";
import { exportLevel } from "../../src/project/export/outputs.ts";
import { canSpell, paintText } from "../../src/render/art/lettering.ts";
import { bitmapOf } from "../../src/render/images.ts";
import { defaultTheme, drawFloor, rasterize, renderFloor, roomSheet } from "../../src/render/index.ts";
import { layerXml, mapXml, readMap, sheetXml } from "../support/maps.ts";
import { differences, FURNISHED, layerNamed, levelOf, WORLD, wordsOf } from "../support/pictures.ts";

const furnished = await levelOf(FURNISHED);
const world = await levelOf(WORLD);

function oneRoom(room = {}, things = []) {
  const floor = createFloor({ width: 9, height: 7 });
  floor.rooms = [{ ...createRoom("room-1", spansOfBox({ x: 1, y: 1, width: 7, height: 5 })), ...room }];
  for (let y = 1; y < 6; y++) floor.cells.fill(FLOOR, y * 9 + 1, y * 9 + 8);
  const plain = { type: "prop", width: 1, height: 1, facing: "south", mount: "floor", solid: true, room: "room-1" };
  floor.things = things.map((thing, index) => ({ id: `thing-${index}`, ...plain, ...thing }));
  return createLevel([floor]);
}
const printOf = async (level, options) => wordsOf(await renderFloor(level, 0, options)).join();

describe("a window has the pixels of the whole", () => {
  const route = [2, 3, 4, 5].map((x) => ({ floor: 0, x, y: 9 }));
  const refusals = [{ floor: 0, x: 20, y: 20, width: 9, height: 6, rule: "slope" }];
  test.each([
    ["a floor", furnished, { scale: 16, lighting: true, captions: true, route }],
    ["a floor, shrunk", furnished, { scale: 5 }],
    ["a world", world, { scale: 8, refusals }],
    ["flat colours", world, { scale: 3, flat: true }],
  ])("%s", async (name, level, options) => {
    const whole = await renderFloor(level, 0, options);
    const rng = streamFor("windows", name);
    const { width, height } = level.floors[0];
    for (let i = 0; i < 25; i++) {
      const box = { x: rng.below(width - 14), y: rng.below(height - 9), width: 15, height: 10 };
      const part = await renderFloor(level, 0, { ...options, box });
      expect(differences(part, whole, { x: box.x * options.scale, y: box.y * options.scale })).toBe(0);
    }
  });
});

test("a region of a world is drawn as that part of the whole, away from its own border", async () => {
  const floor = world.floors[0];
  const cut = (grid) =>
    Uint8Array.from({ length: 40 * 40 }, (_, at) => grid[(50 + Math.floor(at / 40)) * 128 + 30 + (at % 40)]);
  const region = {
    ...createFloor({ width: 40, height: 40 }, floor.legend, cut(floor.cells)),
    things: floor.things.map((thing) => ({ ...thing, x: thing.x - 30, y: thing.y - 50 })),
    outdoors: { origin: { x: 30, y: 50 }, elevation: cut(floor.outdoors.elevation) },
  };
  const part = await renderFloor(createLevel([region]), 0, { box: { x: 4, y: 4, width: 32, height: 32 } });
  const same = await renderFloor({ ...world, start: null }, 0, { box: { x: 34, y: 54, width: 32, height: 32 } });
  expect(differences(part, same)).toBe(0);
});

test("walls lie exactly on the cells that block the way, and what a game changes has its own layer", () => {
  const drawing = drawFloor(furnished, 0);
  const { cells, legend, things, width } = furnished.floors[0];
  expect([...layerNamed(drawing, "walls").tiles].map(Boolean)).toEqual(
    [...cells].map((type) => !legend[type].walkable),
  );
  for (const [type, layer] of Object.entries({ key: "bodies", monster: "monsters", chest: "chests" })) {
    const ofType = things.filter((thing) => thing.type === type);
    expect(ofType.length).toBeGreaterThan(0);
    for (const { x, y } of ofType) expect(layerNamed(drawing, layer).tiles[y * width + x]).not.toBe(0);
  }
  expect(new Set(drawing.layers.map(({ name }) => name)).size).toBe(drawing.layers.length);
});

test("every kind has a floor of its own, and steps and rock show", async () => {
  const rooms = [
    {},
    { step: -1 },
    { step: 1 },
    { rough: true },
    ...Object.keys(defaultTheme().kinds).map((kind) => ({ kind })),
  ];
  expect(new Set(await Promise.all(rooms.map((room) => printOf(oneRoom(room))))).size).toBe(rooms.length);
});

test("sixty-four locks all look different, and each key has its lock's colour and mark", () => {
  const floor = createFloor({ width: 130, height: 4 }, COMMON_LEGEND);
  for (let lock = 0; lock < 64; lock++) {
    const [x, id] = [1 + 2 * lock, `key-${lock}`];
    floor.cells[x] = DOOR;
    floor.doors.push({ id: `door-${lock}`, cells: [[x, 0]], key: id });
    floor.things.unshift({
      id,
      type: "key",
      x,
      y: 3,
      width: 1,
      height: 1,
      facing: "south",
      mount: "floor",
      room: null,
    });
  }
  const { layers } = drawFloor(createLevel([floor]), 0);
  const namesAt = (x, y) => {
    const tiles = layers.map((layer) => layer.tiles[y * 130 + x]).filter(Boolean);
    return Object.entries(defaultTheme().things)
      .filter(
        ([name, { byFacing }]) =>
          /^(key|lock)_(mark_)?\d/.test(name) && byFacing[2].items[0].tiles.some((tile) => tiles.includes(tile)),
      )
      .map(([name]) => name.replace(/^(key|lock)_/, ""))
      .join();
  };
  const locks = floor.doors.map(({ cells: [[x]] }) => namesAt(x, 0));
  expect(new Set(locks).size).toBe(64);
  expect(floor.doors.map(({ cells: [[x]] }) => namesAt(x, 3))).toEqual(locks);
});

test("a thing with no art takes its stand-in, then its type, then a placeholder", async () => {
  const print = (thing, standIns = {}) => printOf({ ...oneRoom({}, [{ x: 3, y: 3, ...thing }]), standIns });
  expect(await print({ variant: "keg" }, { things: { keg: ["cask", "barrel"] } })).toBe(
    await print({ variant: "barrel" }),
  );
  expect(await print({ type: "chest", variant: "constructor" })).toBe(await print({ type: "chest" }));
  expect(await print({ type: "gizmo" })).toBe(await print({ variant: "unknown" }));
  expect(await print({ variant: "barrel", drawn: true })).toBe(await printOf(oneRoom()));
});

test("a stamp replaces the theme but for its openings, at its own tile size", async () => {
  const csv = Array(9 * 7).fill(1);
  const drawing = await readMap(mapXml(9, 7, sheetXml(), layerXml("ground", csv.join())));
  const level = oneRoom();
  level.floors[0].cells[4] = DOOR;
  const openings = [{ x: 4, y: 0, width: 1, height: 1 }];
  level.floors[0].stamps = [{ asset: 0, of: "room-1", x: 0, y: 0, turn: 0, mirror: false, openings }];
  const art = { drawings: [drawing] };
  const [ours, theirs] = [await renderFloor(level, 0, { art }), await rasterize(drawing)];
  const changed = differences(ours, theirs);
  expect(changed).toBeGreaterThan(0);
  expect(changed).toBeLessThanOrEqual(drawing.tileWidth * drawing.tileHeight);
  expect(layerNamed(drawFloor(level, 0, art), "doors").tiles[4]).not.toBe(0);
  const part = await renderFloor(level, 0, { art, box: { x: 3, y: 0, width: 4, height: 3 } });
  expect(differences(part, ours, { x: 3 * drawing.tileWidth })).toBe(0);
  await expect(renderFloor(level)).rejects.toThrow("pass the art from loadArt");
});

test("lighting darkens a room by its lamp level, and a lamp brightens it", async () => {
  const brightness = async (light, things) =>
    (await renderFloor(oneRoom({ light }, things), 0, { lighting: true })).pixels.reduce((sum, byte) => sum + byte, 0);
  const lamp = { type: "lamp", x: 4, y: 3 };
  expect(await brightness(0.1)).toBeLessThan(await brightness(0.9));
  expect(await brightness(0.1, [lamp])).toBeLessThan(await brightness(0.1, [{ ...lamp, light: 4 }]));
});

test("captions show accents, however they are encoded", () => {
  const print = (text) => paintText(text, 0xffffffff).words.join();
  expect(new Set(["cafe", "café", "cafè", "cafê", "çafe"].map(print)).size).toBe(5);
  expect(print("café".normalize("NFD"))).toBe(print("café"));
  expect([canSpell("Größe Øl Łódź"), canSpell("神社")]).toEqual([true, false]);
});

test("a picture too large for the art is flat, and one too large for anything is refused", async () => {
  const huge = createLevel([createFloor({ width: 2000, height: 600 })]);
  const { width, pixels } = await renderFloor(huge);
  expect([width, new Set(wordsOf({ pixels: pixels.subarray(0, 64_000) })).size]).toEqual([4000, 1]);
  await expect(renderFloor(huge, 0, { scale: 16 })).rejects.toThrow("the largest scale that fits is 7");
  await expect(renderFloor(huge, 0, { scale: 0 })).rejects.toThrow("whole number");
  await expect(renderFloor(huge, 1)).rejects.toThrow("no floor 1");
});

test("a PNG holds the picture", async () => {
  const [file] = await exportLevel(oneRoom(), "map.png", { picture: { scale: 32 } });
  const { width, height, words } = await bitmapOf(file);
  const data = new Uint8Array(words.buffer);
  expect([width, height]).toEqual([288, 224]);
  expect(differences(await renderFloor(oneRoom(), 0, { scale: 32 }), { width, pixels: data })).toBe(0);
});

test("the sheet has one room of each kind", async () => {
  const [shrine, cave] = [oneRoom({ kind: "shrine" }), oneRoom({ kind: "cave" })];
  const one = await roomSheet([shrine, shrine]);
  expect((await roomSheet([shrine, cave])).width).toBeGreaterThan(1.8 * one.width);
  expect((await roomSheet([shrine], {}, { captions: false })).height).toBeLessThan(one.height);
  await expect(roomSheet([oneRoom()])).rejects.toThrow("no room has a kind");
});

test.each([
  ["grey", { channels: 1, data: Uint8Array.of(0, 255) }, [0xff000000, 0xffffffff]],
  ["grey with alpha", { channels: 2, data: Uint8Array.of(16, 128, 255, 255) }, [0x80101010, 0xffffffff]],
  ["16 bits", { channels: 3, depth: 16, data: Uint16Array.of(65535, 0, 0, 0, 0, 65535) }, [0xff0000ff, 0xffff0000]],
  [
    "a palette",
    {
      channels: 1,
      palette: [
        [1, 2, 3],
        [4, 5, 6],
      ],
      data: Uint8Array.of(1, 0),
    },
    [0xff060504, 0xff030201],
  ],
])("a PNG in %s is read", async (_, png, words) => {
  const bytes = encode({ width: 2, height: 1, ...png });
  expect([...(await bitmapOf({ path: "a.png", width: 2, height: 1, bytes })).words]).toEqual(words);
  await expect(bitmapOf({ path: "a.png", width: 2, height: 1, bytes: bytes.slice(0, 40) })).rejects.toThrow("a.png: ");
});

test("a JPEG is read, and an image of another sort is refused", async () => {
  const image = { path: "a.jpg", width: 8, height: 8 };
  const bytes = jpeg.encode({ ...image, data: new Uint8Array(256).fill(255) }, 100).data;
  expect(new Set((await bitmapOf({ ...image, bytes })).words)).toEqual(new Set([0xffffffff]));
  await expect(bitmapOf({ ...image, bytes: new TextEncoder().encode("GIF89a") })).rejects.toThrow("save it as a PNG");
});

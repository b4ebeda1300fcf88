import { encode } from "fast-png";
import { expect, test } from "vitest";
import { InputError } from "../../src/core/input-error.ts";
import { streamFor } from "../../src/core/random.ts";
import { FLIP_X, TRANSPOSE } from "../../src/drawing/drawing.ts";
import { generate } from "../../src/index.ts";
import { FLOOR } from "../../src/level/cells.ts";
import { createFloor, createLevel } from "../../src/level/level.ts";
import { readTheme } from "../../src/project/load/theme.ts";
import { strayNames } from "../../src/render/art/missing-art.ts";
import { drawFloor, rasterize, renderFloor } from "../../src/render/index.ts";
import { drawExport } from "../../src/render/tiles/draw-export.ts";
import { mapXml } from "../support/maps.ts";
import { differences, FURNISHED, layerNamed } from "../support/pictures.ts";
import { memoryFiles, recipeFrom } from "../support/recipes.ts";

const wangTiles = (first, slots) =>
  Array.from({ length: 16 }, (_, bits) => {
    const wangId = [0, 1, 2, 3, 4, 5, 6, 7].map((slot) =>
      slots.includes(slot) ? (bits >> slots.indexOf(slot)) & 1 : 0,
    );
    return `<wangtile tileid="${first + bits}" wangid="${wangId}"/>`;
  }).join("");
const FILES = {
  "sheet.png": encode({ width: 256, height: 256, data: new Uint8Array(256 * 256 * 4).fill(255) }),
  "set.tsx": `<tileset name="set" tilewidth="32" tileheight="32" tilecount="64" columns="8">
    <image source="sheet.png" width="256" height="256"/><tile id="60" type="Keg"/><wangsets>
    <wangset name="Edges" type="edge" tile="-1"><wangcolor name="Brick" color="#f00"/>${wangTiles(16, [0, 2, 4, 6])}</wangset>
    <wangset name="Corners" type="corner" tile="-1"><wangcolor name="Moss" color="#0f0"/>${wangTiles(32, [1, 3, 5, 7])}</wangset>
    </wangsets></tileset>`,
  "keg.glb": "glTF and the rest",
};
const HEAD = "tilesets: { set: set.tsx }\n";
const read = (yaml) => readTheme("theme.yaml", memoryFiles({ ...FILES, "theme.yaml": yaml }));

function hall(side, things = []) {
  const floor = createFloor({ width: side + 2, height: side + 2 });
  for (let y = 1; y <= side; y++) floor.cells.fill(FLOOR, y * floor.width + 1, y * floor.width + side + 1);
  floor.things = things.map((thing) => ({
    id: "a",
    type: "prop",
    width: 1,
    height: 1,
    mount: "floor",
    room: null,
    ...thing,
  }));
  return createLevel([floor]);
}
const idsOf = async (yaml, level, layer) =>
  [...layerNamed(drawFloor(level, 0, { theme: await read(HEAD + yaml) }), layer).tiles].map((tile) => tile - 1);

test("variants follow their weights", async () => {
  const ids = await idsOf("cells: { floor: [{ tile: 1, weight: 3 }, 2, { tile: 3, weight: 0 }] }", hall(60), "ground");
  const count = (id) => ids.filter((each) => each === id).length;
  expect(count(1) / count(2)).toBeCloseTo(3, 0);
  expect(count(3)).toBe(0);
});

test("edge and corner Wang sets join up", async () => {
  const walls = await idsOf("cells: { wall: { wang: brick } }", hall(3), "walls");
  expect([walls[0], walls[2], walls[10]].map((id) => id - 16)).toEqual([0b1111, 0b1011, 0b1101]);
  const level = hall(5);
  const ground = await idsOf("cells: { floor: { wang: Corners, under: tunnel }, wall: 0 }", level, "ground blend");
  expect([ground[0], ground[2], ground[16]].map((id) => id - 32)).toEqual([0b0010, 0b0110, 0b1111]);
});

test("a prop of several tiles is laid in each facing", async () => {
  const at = async (yaml, thing, layer = "props") => {
    const ids = await idsOf(`things: { table: ${yaml} }`, hall(4, [{ variant: "table", x: 2, y: 2, ...thing }]), layer);
    return ids.filter((id) => id >= 0);
  };
  expect(await at("{ tile: 1, size: 2x1, above: 1 }", { facing: "south", width: 2 })).toEqual([9, 10]);
  expect(await at("{ tile: 1, size: 2x1, above: 1 }", { facing: "south", width: 2 }, "fringe")).toEqual([1, 2]);
  expect(await at("{ tile: 1, size: 2x1 }", { facing: "east", height: 2 })).toEqual([TRANSPOSE + 1, TRANSPOSE + 2]);
  expect(await at("{ tile: 1, east: 5, size: 2x1 }", { facing: "west", height: 2 })).toEqual([FLIP_X + 5, FLIP_X + 13]);
  expect(await at("keg", { facing: "north" })).toEqual([60]);
});

test("what a theme leaves out is the default art at the theme's size", async () => {
  const theme = await read(HEAD);
  const level = hall(4, [{ variant: "barrel", x: 2, y: 2, facing: "south" }]);
  expect(differences(await renderFloor(level, 0, { art: { theme } }), await renderFloor(level, 0, { scale: 32 }))).toBe(
    0,
  );
});

test("the work list names what is missing, who wants it and how often", async () => {
  const theme = `${HEAD}cells: { floor: 1, wall: 2 }\nthings: { crate: 3, chest: 4 }`;
  const recipe = await recipeFrom(`${FURNISHED}theme: theme.yaml`, { ...FILES, "theme.yaml": theme });
  const { level, report } = generate(recipe, { seed: 1 });
  const listed = new Map(report.workList.map((item) => [item.wanted, item]));
  const { things, rooms } = level.floors[0];
  const lamps = things.filter(({ variant }) => variant === "lamp");
  const kinds = new Set(lamps.flatMap((lamp) => rooms.find(({ id }) => id === lamp.room)?.kind ?? []));
  expect(listed.get("lamp")).toEqual({
    wanted: "lamp",
    standIn: "the default lamp",
    kinds: [...kinds].sort(),
    count: lamps.length,
  });
  expect(listed.get("corridor").standIn).toBe("floor");
  expect(["floor", "wall", "crate", "chest"].filter((name) => listed.has(name))).toEqual([]);
});

test("a theme's monster stands in for every shipped one", async () => {
  const level = hall(2, [{ type: "monster", variant: "ghoul", x: 1, y: 1, facing: "south" }]);
  expect(await idsOf("things: { Monster: 7 }", level, "monsters")).toContain(7);
});

test("names that the recipe does not have are pointed out", async () => {
  const theme = await read(`${HEAD}kinds: { shrin: 1, Lab: 1 }\nthings: { barel: 2, tree: 2, keg: 2, xylophone: 3 }`);
  expect(strayNames({ things: { cask: ["keg"] } }, theme)).toEqual([
    'The theme maps kinds that this recipe does not have: "shrin" (did you mean "shrine"?).',
    'The theme maps things that this recipe does not have: "barel" (did you mean "barrel"?), "xylophone".',
  ]);
});

test("loading a recipe points out a misspelt name, and refuses rooms of another tile size", async () => {
  const files = { ...FILES, "theme.yaml": `${HEAD}things: { barel: 2 }` };
  const { doubts } = await recipeFrom(`${FURNISHED}theme: theme.yaml`, files);
  expect(doubts.map(({ message }) => message).join()).toContain('"barel" (did you mean "barrel"?)');
  const world = "{ layout: world, theme: theme.yaml, prefabs: { hut: { file: hut.tmx } } }";
  await expect(recipeFrom(world, { ...files, "hut.tmx": mapXml(1, 1) })).rejects.toThrow(
    "those of theme.yaml are 32x32",
  );
});

test("once the work list is done, an export carries none of the default art", async () => {
  const sheetsWith = async (theme) => {
    const recipe = await recipeFrom(`${FURNISHED}theme: theme.yaml`, { ...FILES, "theme.yaml": theme });
    const { level, report } = generate(recipe, { seed: 1 });
    const { tilesets } = drawExport(level, 0, { theme: await read(theme) });
    return [tilesets.map(({ name }) => name), report.workList.map(({ wanted }) => `${wanted}: 1`)];
  };
  const [before, wanted] = await sheetsWith(HEAD);
  const all = `{ ${[...new Set(wanted)].join(", ")} }`;
  expect(before).toEqual(["set", "undercroft-32x32"]);
  expect(await sheetsWith(`${HEAD}cells: ${all}\nkinds: ${all}\nthings: ${all}`)).toEqual([["set"], []]);
});

test("a default sheet too large for a texture is cut down, and draws the same", async () => {
  const art = { theme: await read("tileSize: 64x64") };
  const level = hall(4, [{ variant: "barrel", x: 2, y: 2, facing: "south" }]);
  const drawing = drawExport(level, 0, art);
  expect(drawing.tilesets[0].image.height).toBeLessThan(1024);
  expect(differences(await rasterize(drawing), await renderFloor(level, 0, { art }))).toBe(0);
});

test("shipped names are known in any letter case", async () => {
  const theme = await read(`${HEAD}cells: { Floor: 1 }\nkinds: { Pipe-Gallery: 2 }`);
  expect([theme.cells.floor.tiles[0].items, theme.kinds.pipe_gallery.floor.tiles[0].items]).toEqual([[2], [3]]);
});

test("the short forms say the same as the long ones", async () => {
  const short = await read("tileSize: 32\ntilesets: set.tsx\ncells: { floor: 1-3, wall: brick }");
  expect(short).toEqual(await read(`${HEAD}cells: { floor: [1, 2, 3], wall: { wang: Brick } }`));
});

test("a bare image and a model are read", async () => {
  const theme = await read(
    "tileSize: 8x8\ntilesets: { a: sheet.png }\ncells: { floor: 1023 }\nthings: { keg: { model: keg.glb } }",
  );
  expect([theme.tileWidth, theme.cells.floor.tiles[0].items, theme.models.keg.length]).toEqual([8, [1024], 17]);
});

test.each([
  [`${HEAD}cells:\n  floor: 64`, "theme.yaml:3:3: cells.floor: set has no tile 64"],
  [`${HEAD}cells: { wall: { wang: Brik } }`, 'did you mean "Brick"?'],
  [`${HEAD}cells: { wall: { tile: 1, under: flor } }`, 'did you mean "floor"?'],
  [`${HEAD}cells: { wall: "sett:1" }`, 'unknown tileset "sett"'],
  [`${HEAD}things: { table: { tile: 7, size: 2x1 } }`, "run off the edge"],
  [`${HEAD}things: { table: { model: set.tsx } }`, "not a .glb"],
  [`${HEAD}tileSize: 48\ncells: { floor: 1 }`, "too small to fill"],
  [`${HEAD}cells: { floor: 3-1 }`, "goes upwards"],
  [`${HEAD}thing: {}`, 'did you mean "things"?'],
  ["tilesets: { a: set.tsx, b: set.tsx }\ncells: { floor: 1 }", "say which tileset"],
  ["tilesets: { a: sheet.png }", "needs the theme's tileSize"],
  ["tilesets: { a: nowhere.tsx }", "theme.yaml:1:13: tilesets.a: named here"],
])("%j is refused", (yaml, message) => expect(read(yaml)).rejects.toThrow(message));

test("a damaged theme is drawn or refused, and never crashes", async () => {
  const whole = `${HEAD}cells:\n  floor: [1, { tile: 2, weight: 3 }]\n  door: 4\n  wall: { wang: Brick, under: floor }
kinds:\n  lab: { floor: 3, wall: 5 }\nthings:\n  barrel: { tile: 9, east: 2, size: 2x1, above: 1 }\n`;
  const rng = streamFor("themes");
  const level = hall(3, [{ variant: "barrel", x: 1, y: 1, facing: "west" }]);
  for (let round = 0; round < 200; round++) {
    const at = rng.below(whole.length);
    const yaml = whole.slice(0, at) + "09:{}[], -x\n"[rng.below(12)] + whole.slice(at + rng.below(4));
    const outcome = await read(yaml)
      .then((theme) => drawFloor(level, 0, { theme }))
      .catch((error) => error);
    if (outcome instanceof Error) expect(outcome, yaml).toBeInstanceOf(InputError);
  }
});

import { readFileSync, renameSync } from "node:fs";
import fc from "fast-check";
import { encode } from "fast-png";
import { expect, test } from "vitest";
import { TILE_NUMBER } from "../../src/drawing/drawing.ts";
import { generate } from "../../src/index.ts";
import { DOOR, FLOOR, WALL } from "../../src/level/cells.ts";
import { createFloor, createLevel } from "../../src/level/level.ts";
import { disk, saveLevel } from "../../src/node/index.ts";
import { exportLevel } from "../../src/project/export/outputs.ts";
import { loadArt } from "../../src/project/load/assets.ts";
import { readDrawing, writeDrawing } from "../../src/project/load/drawings.ts";
import { readTheme } from "../../src/project/load/theme.ts";
import { readExported } from "../../src/project/read-back/read-exported.ts";
import { drawFloor, renderFloor } from "../../src/render/index.ts";
import { scratchFolder, undercroft } from "../support/cli.ts";
import { contentsOf } from "../support/maps.ts";
import { layerNamed } from "../support/pictures.ts";
import { memoryFiles, recipeFrom } from "../support/recipes.ts";
import { edgesOf, gridOf } from "../support/wang.ts";

const INK = `${import.meta.dirname}/../../examples/ink`;
const MOSS = { symbol: "m", name: "moss", walkable: true };
const WATER = { symbol: "~", name: "water", walkable: false };
const inkTheme = await readTheme(
  "theme.yaml",
  memoryFiles({
    "theme.yaml": `tilesets: ${INK}/ink.tsx\ncells: { floor: Paper, wall: Rock, moss: Moss, water: Water }`,
  }),
);

function levelOf(width, types) {
  const floor = createFloor({ width, height: types.length / width }, undefined, Uint8Array.from(types));
  floor.legend = [...floor.legend, MOSS, WATER];
  return createLevel([floor]);
}
const noise = (types) => fc.array(fc.constantFrom(...types), { minLength: 144, maxLength: 144 });

/** A set of 8-pixel tiles with these Wang ids, and a theme for it. */
function themeOf(type, ids, cells, { more = "", colors = ["Sand", "Brick", "Road"] } = {}) {
  const set = `<tileset name="set" tilewidth="8" tileheight="8" tilecount="64" columns="8">${more}
    <image source="sheet.png" width="64" height="64"/><wangsets><wangset name="Set" type="${type}" tile="-1">
    ${colors.map((name) => `<wangcolor name="${name}" color="#f00"/>`).join("")}
    ${ids.map((id, tile) => `<wangtile tileid="${tile}" wangid="${[...id]}"/>`).join("")}</wangset></wangsets></tileset>`;
  const sheet = encode({ width: 64, height: 64, data: new Uint8Array(64 * 64 * 4).fill(255) });
  const files = { "set.tsx": set, "sheet.png": sheet, "theme.yaml": `tilesets: set.tsx\ncells: ${cells}` };
  return readTheme("theme.yaml", memoryFiles(files));
}

test("on any cells at all, every edge agrees and the middle of each cell shows whether it can be walked on", async () => {
  const check = async (types) => {
    const level = levelOf(12, types);
    expect(edgesOf(drawFloor(level, 0, { theme: inkTheme }), "Ground").disagree).toBe(0);
    const { pixels, width } = await renderFloor(level, 0, { art: { theme: inkTheme } });
    // Rock and its hatching have less green than paper, its shade and moss.
    const greenOf = (at) => pixels[4 * ((32 * Math.floor(at / 12) + 17) * width + 32 * (at % 12) + 19) + 1];
    expect(types.map((_, at) => greenOf(at) <= 180 && greenOf(at) !== 168)).toEqual(types.map((type) => type === WALL));
  };
  await fc.assert(fc.asyncProperty(noise([WALL, FLOOR, 6]), check), { seed: 1, numRuns: 12 });
});

test("any part is drawn as it is in the whole", () => {
  const types = fc.sample(fc.constantFrom(WALL, FLOOR, 6, 6, 6, 7), { seed: 2, numRuns: 1600 });
  const level = levelOf(40, types);
  const whole = layerNamed(drawFloor(level, 0, { theme: inkTheme }), "ground blend").tiles;
  const part = layerNamed(
    drawFloor(level, 0, { theme: inkTheme }, { x: 17, y: 14, width: 6, height: 9 }),
    "ground blend",
  );
  expect([...part.tiles]).toEqual(
    Array.from(part.tiles, (_, at) => whole[(14 + Math.floor(at / 6)) * 40 + 17 + (at % 6)]),
  );
});

test("a secret door is wall until its layer is cleared", () => {
  const level = levelOf(3, [FLOOR, FLOOR, FLOOR, WALL, DOOR, WALL, FLOOR, FLOOR, FLOOR]);
  const plain = layerNamed(drawFloor(level, 0, { theme: inkTheme }), "ground blend").tiles;
  level.floors[0].doors.push({ id: "secret", cells: [[1, 1]], key: null, secret: true });
  const drawing = drawFloor(level, 0, { theme: inkTheme });
  expect(layerNamed(drawing, "ground blend").tiles).toEqual(plain);
  expect(layerNamed(drawing, "false walls blend").tiles.filter(Boolean)).toHaveLength(4);
});

test("six tiles are a whole set of corners if they may be turned, and are never turned if they may not", async () => {
  const ids = ["01010101", "02010101", "02020101", "02010201", "02020201", "02020202"];
  const level = levelOf(12, fc.sample(noise([WALL, FLOOR]), { seed: 3, numRuns: 1 })[0]);
  const drawn = async (more) =>
    drawFloor(level, 0, { theme: await themeOf("corner", ids, "{ floor: Sand, wall: Brick }", { more }) });
  expect(edgesOf(await drawn('<transformations hflip="0" vflip="0" rotate="1"/>'), "Set").disagree).toBe(0);
  const unturned = await drawn("");
  expect(edgesOf(unturned, "Set").disagree).toBeGreaterThan(0);
  expect(layerNamed(unturned, "ground blend").tiles.every((tile) => tile <= TILE_NUMBER)).toBe(true);
});

test("a colour that cannot be outlined is drawn with its full tile, and one that can is outlined", async () => {
  const straight = ["01010000", "00010100", "00000101", "01000001", "01010101"];
  const outer = [...straight, "01000000", "00010000", "00000100", "00000001"];
  const types = Array.from({ length: 49 }, (_, at) => (at > 14 && at < 34 && at % 7 > 1 && at % 7 < 5 ? 6 : FLOOR));
  const drawn = async (ids, cells) => drawFloor(levelOf(7, types), 0, { theme: await themeOf("corner", ids, cells) });
  for (const drawing of [await drawn(straight, "{ moss: Sand }"), await drawn(outer, "{ floor: Sand }")]) {
    expect(layerNamed(drawing, "ground blend")).toBeUndefined();
    expect(layerNamed(drawing, "ground").tiles).toContain(5);
  }
  expect(edgesOf(await drawn(outer, "{ moss: Sand }"), "Set")).toEqual({ changing: 12, disagree: 0 });
});

test.each(["tmx", "tmj"])(
  "verify names the cells of a .%s where the brush has moved a wall, and collision has not",
  async (format) => {
    const ids = ["01010101", "02010101", "02020101", "02010201", "02020201", "02020202"];
    const more = '<transformations hflip="1" vflip="1" rotate="1"/>';
    const theme = await themeOf("corner", ids, "{ floor: Sand, wall: Brick }", { more });
    const [before, after] = fc.sample(noise([WALL, FLOOR]), { seed: 4, numRuns: 2 });
    const [files, repainted] = await Promise.all(
      [before, after].map(async (types) => ({
        "sheet.png": theme.tilesets[0].image.bytes,
        ...contentsOf(await exportLevel(levelOf(12, types), `map.${format}`, { art: { theme } })),
      })),
    );
    const namedIn = async (contents) =>
      (await readExported(`map.${format}`, memoryFiles(contents))).findings.flatMap(({ message }) =>
        message.match(/\d+, ?\d+/g),
      );
    expect(await namedIn(files)).toEqual([]);
    const [map, other] = await Promise.all(
      [files, repainted].map((each) => readDrawing(`map.${format}`, memoryFiles(each))),
    );
    layerNamed(map, "ground blend").tiles = layerNamed(other, "ground blend").tiles;
    const named = await namedIn({ ...files, ...contentsOf(await writeDrawing(map, `map.${format}`)) });
    const moved = before.flatMap((type, at) => (type === after[at] ? [] : `${at % 12},${Math.floor(at / 12)}`));
    expect(named.sort()).toEqual(moved.sort());
  },
);

test("tiles that fit alike follow their probabilities", async () => {
  const more = '<tile id="1" probability="3"/><tile id="2" probability="0"/>';
  const theme = await themeOf("corner", ["01010101", "01010101", "01010101", "01010202"], "{ floor: Sand }", { more });
  const { tiles } = layerNamed(drawFloor(levelOf(60, Array(3600).fill(FLOOR)), 0, { theme }), "ground blend");
  const [one, three, never] = [1, 2, 3].map((number) => tiles.filter((tile) => tile === number).length);
  expect([Math.round(three / one), never]).toEqual([3, 0]);
});

test("a set of edges in several colours keeps each line within its own cells", async () => {
  const lines = (color) =>
    Array.from({ length: 16 }, (_, bits) => [0, 1, 2, 3].map((side) => `${(bits >> side) & 1 ? color : 1}0`).join(""));
  const theme = await themeOf("edge", [...lines(2), ...lines(3).slice(1)], "{ floor: Sand, wall: Brick, moss: Road }");
  const types = Array.from({ length: 49 }, (_, at) => (at % 7 === 2 ? WALL : at % 7 === 3 ? 6 : FLOOR));
  const drawing = drawFloor(levelOf(7, types), 0, { theme });
  const [tileset] = drawing.tilesets;
  const row = [...layerNamed(drawing, "ground blend").tiles.slice(22, 26)];
  expect(row.map((tile) => gridOf(tileset, tileset.wangSets[0], tile)[0][1])).toEqual([1, 2, 3, 1]);
  expect(edgesOf(drawing, "Set").disagree).toBe(0);
});

test("the work list names two colours that have no tiles between them, and the export still verifies", async () => {
  const files = { "theme.yaml": `tilesets: ${INK}/ink.tsx\ncells: { floor: Paper, wall: Rock, anteroom: Moss }` };
  const { level, report } = generate(await recipeFrom("extends: mines\ntheme: theme.yaml", files));
  expect(report.workList).toContainEqual(
    expect.objectContaining({
      wanted: expect.stringMatching(/^tiles between (Moss and Rock|Rock and Moss)/),
      standIn: "a strip of Paper",
    }),
  );
  expect(edgesOf(drawFloor(level, 0, await loadArt(level, memoryFiles(files))), "Ground").disagree).toBe(0);
  const folder = scratchFolder();
  await saveLevel(generate(await recipeFrom(`extends: ${INK}/recipe.yaml`)).level, `${folder}/map.tmx`);
  const { status, stderr } = undercroft(["verify", "map.tmx"], folder);
  expect([status, stderr.includes("collision")]).toEqual([0, false]);
});

test("init writes a theme from the names in a tileset, or in a map that holds one", async () => {
  const folder = scratchFolder();
  undercroft(["generate", `${INK}/recipe.yaml`, "--out", "drawn.tmx"], folder);
  undercroft(["convert", "drawn.tmx", "--out", "drawn.tmj"], folder);
  renameSync(`${folder}/drawn.tmj`, `${folder}/drawn.json`);
  for (const [name, art] of [
    ["a", `${INK}/ink.tsx`],
    ["b", "drawn.tmx"],
    ["c", "drawn.json"],
  ]) {
    expect(undercroft(["init", name, "--from", "mines", "--art", art], folder).status).toBe(0);
    expect(readFileSync(`${folder}/${name}/recipe.yaml`, "utf8")).toContain("theme: theme.yaml");
    const { cells, things } = await readTheme(`${folder}/${name}/theme.yaml`, disk);
    expect([cells.floor, cells.wall].map(({ wang }) => wang.palette.names[wang.color - 1])).toEqual(["Paper", "Rock"]);
    expect(Object.keys(things)).toEqual(expect.arrayContaining(["door", "chest", "monster"]));
  }
}, 30_000);

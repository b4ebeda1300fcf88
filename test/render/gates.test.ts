import { expect, test } from "vitest";
import { generate } from "../../src/index.ts";
import { WALL } from "../../src/level/cells.ts";
import { loadArt } from "../../src/project/load/assets.ts";
import { drawFloor, renderFloor } from "../../src/render/index.ts";
import { EVERY_GATE, hallOfGates } from "../support/gated.ts";
import { sheetPng } from "../support/maps.ts";
import { memoryFiles, recipeFrom } from "../support/recipes.ts";

const pixelsOf = async (level, options) =>
  Buffer.from((await renderFloor(level, 0, options)).pixels).toString("base64");

test.each([false, true])(
  "each gate looks unlike the others, and unlike itself facing back (turned: %s)",
  async (turned) => {
    const gates = [...EVERY_GATE, {}, { opensFrom: "away" }, { oneWay: "toward" }];
    const box = { ...(turned ? { x: 4, y: 2 } : { x: 2, y: 4 }), width: 1, height: 1 };
    const looks = await Promise.all(gates.map((gate) => pixelsOf(hallOfGates([gate], { turned }), { box })));
    expect(new Set(looks).size).toBe(gates.length);
  },
);

test.each([false, true])("a secret door is its wall to the pixel, but for the overlay (turned: %s)", async (turned) => {
  const [secret, walled] = [0, 1].map(() => hallOfGates([{ secret: true }], { turned, wide: 2 }));
  const [floor] = walled.floors;
  for (const [x, y] of floor.doors.pop().cells) floor.cells[y * floor.width + x] = WALL;
  expect((await pixelsOf(secret, { lighting: true })) === (await pixelsOf(walled, { lighting: true }))).toBe(true);
  expect((await pixelsOf(secret, { gates: true })) === (await pixelsOf(walled, { gates: true }))).toBe(false);
});

test("a theme maps any gate, its own locked door stands in for the rest, and its walls hide a secret", async () => {
  const theme = `{ tilesets: sheet.png, tileSize: 8, cells: { floor: 0, wall: 1 },
    things: { door_locked: 2, portcullis: 3, door_bomb: 4, door_switch_open: 5, one_way: 6, lever_pulled: 7, door_hookshot: 8 } }`;
  const files = { "theme.yaml": theme, "sheet.png": sheetPng(32, 32) };
  const recipe = await recipeFrom("{ extends: offices, theme: theme.yaml }", files);
  const { layers } = drawFloor(hallOfGates(), 0, await loadArt(recipe, memoryFiles(files)));
  const idAt = (name, x, y = 4) => layers.find((layer) => layer.name === name).tiles[y * 45 + x] - 1;
  expect([2, 6, 14, 42].map((x) => idAt("doors", x))).toEqual([2, 4, 3, 8]);
  expect([idAt("worked", 18), idAt("at rest", 22), idAt("worked", 20, 7)]).toEqual([5, 5, 7]);
  expect([idAt("false walls", 34), idAt("walls", 34), idAt("ground", 34)]).toEqual([1, -1, 0]);
});

test("a key's label does not hide the door below it", async () => {
  const legend = "{ k: { thing: key, contents: [iron] }, L: { door: { key: iron } } }";
  const map = JSON.stringify("#########\n#.......#\n#@..k...#\n####L####\n#...>...#\n#########");
  const { level } = generate(await recipeFrom(`layout: drawn\ndrawn: { legend: ${legend}, map: ${map} }`), { seed: 1 });
  const box = { x: 4, y: 3, width: 1, height: 1 };
  const middleOf = async (gates) => {
    const { pixels } = await renderFloor(level, 0, { box, gates, scale: 32 });
    return String(pixels.subarray(4 * 32 * 8, 4 * 32 * 24));
  };
  expect(await middleOf(true)).toBe(await middleOf(false));
});

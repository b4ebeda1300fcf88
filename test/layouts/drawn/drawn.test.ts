import { spawnSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { ask, defineLayout, defineRecipe, generate, replay, toLevelFile } from "../../../src/index.ts";
import { DOOR, VOID } from "../../../src/level/cells.ts";
import { areaOf } from "../../../src/level/spans.ts";
import { Game, verify } from "../../../src/play/index.ts";
import { drawFloor } from "../../../src/render/tiles/draw-floor.ts";
import { layerXml, mapXml, propertyXml, readMap, sheetPng, sheetXml } from "../../support/maps.ts";
import { recipeFrom, seeds } from "../../support/recipes.ts";
import { rotMap } from "../../support/rot-maps.ts";

const STAGES = { mix: { cave: 2, store: 1 }, goal: "farthest", locks: { count: 3 }, furnish: {}, populate: {} };
const STYLES = ["digger", "uniform", "cellular", "joined"];
const TWO_ROOMS = ["###########", "#...###...#", "#.........#", "#...###...#", "###########"].join("\n");
const FROM_FILE = "layout: drawn\ndrawn: { file: map.txt }";

const run = (drawn, others = {}, seed = 1) => generate(defineRecipe({ layout: "drawn", drawn, ...others }), { seed });
const floorOf = (drawn, others) => run(drawn, others).level.floors[0];
const doorColumns = (drawn) => floorOf(drawn).doors.map(({ cells }) => cells[0][0]);
const textOf = (level) => toLevelFile(level).floors[0].rows.join("\n");
const withRow = (row) => TWO_ROOMS.replace("#.........#", row);

function expectLockedAndWon({ ok, level, report }) {
  expect(ok, JSON.stringify(report.findings)).toBe(true);
  expect(new Set(level.floors[0].doors.flatMap(({ key }) => key ?? [])).size).toBe(3);
  expect(ask(level).path(level.start, level.goal, { keys: [] })).toBeNull();
  const game = new Game(level);
  for (const action of verify(level).walkthrough) game.act(action);
  expect(game.atGoal).toBe(true);
}

describe.each(STYLES)("a %s map by rot-js", (style) => {
  it("comes through whole, with locks", () => {
    for (const seed of seeds(6)) {
      const { text } = rotMap(style, seed);
      const result = run({ map: text }, STAGES, seed);
      expectLockedAndWon(result);
      expect(textOf(result.level).replaceAll("+", ".")).toBe(text);
    }
  });

  it("gets rooms and locks as a game's own layout", () => {
    const rows = rotMap(style, 7).text.split("\n");
    const own = defineLayout("own", ({ open }) => {
      for (const [y, row] of rows.entries()) for (const { index } of row.matchAll(/\./g)) open(index, y);
    });
    expectLockedAndWon(generate(defineRecipe({ layout: "own", ...STAGES }, { layouts: [own] })));
  });
});

describe("the drawn layout", () => {
  it("adds doors only to a map that marks none, unless it is asked to", () => {
    expect(doorColumns({ map: TWO_ROOMS })).toEqual([4, 6]);
    expect(doorColumns({ map: TWO_ROOMS, doorWidth: 0 })).toEqual([]);
    const map = "...#...#...\n...+.......\n...#...#...";
    expect(doorColumns({ map })).toEqual([3]);
    expect(doorColumns({ map, doorWidth: 1 })).toEqual([3, 7]);
  });

  it("takes the start, the goal and the things that are marked, and puts no door on them", () => {
    const legend = { "💰": { thing: "chest", tier: 2 } };
    const { level } = run({ map: withRow("#>..@.💰...#"), legend });
    expect([level.start, level.goal]).toMatchObject([
      { x: 4, y: 2 },
      { x: 1, y: 2 },
    ]);
    expect(level.floors[0]).toMatchObject({ width: 11, doors: [] });
    expect(level.floors[0].things).toMatchObject([
      { type: "stairs", x: 1, room: "room-1" },
      { type: "chest", x: 6, tier: 2, contents: [expect.any(String)], room: null },
    ]);
    expect(level.floors[0].things.some(({ drawn }) => drawn)).toBe(false);
  });

  it("starts at the other end from a marked goal", () => {
    for (const seed of seeds(4)) expect(run({ map: withRow("#>........#") }, {}, seed).level.start.x).toBe(8);
  });

  it("leaves a sealed part empty and says so, or joins it when asked", () => {
    const map = withRow("#.....#...#");
    const { ok, level, report } = run({ map }, { populate: {} });
    expect([ok, level.floors[0].rooms.length, areaOf(level.floors[0].decorative)]).toEqual([true, 1, 9]);
    expect(report.findings).toContainEqual(expect.objectContaining({ severity: "note", rule: "sealed" }));
    const joined = run({ map }, { connect: {} });
    expect([joined.ok, joined.level.floors[0].rooms.length, joined.level.floors[0].decorative]).toEqual([
      true,
      2,
      undefined,
    ]);
  });

  it("reads a file as people save it, and fills out short rows", async () => {
    const saved = `\ufeff\r\n${TWO_ROOMS.replaceAll("\n", " \t\r\n")}\r\n\r\n`;
    expect(generate(await recipeFrom(FROM_FILE, { "map.txt": saved })).level.floors).toEqual([
      floorOf({ map: TWO_ROOMS }),
    ]);
    expect(floorOf({ map: "....\n.." }).cells.at(-1)).toBe(VOID);
    expect(floorOf({ map: "  X\n  X", legend: { " ": {}, X: { cell: "wall" } } }).width).toBe(3);
  });

  it("replays to its own cells", () => {
    const events = [];
    const recipe = defineRecipe({ layout: "drawn", drawn: { map: rotMap("cellular", 1).text }, connect: {} });
    const { level } = generate(recipe, { trace: (event) => events.push(event) });
    expect(replay(events)[0].cells).toEqual(level.floors[0].cells);
  });

  it("stamps a Tiled map, and draws the doors that it adds over the map's tiles", async () => {
    const csv = [...TWO_ROOMS.replaceAll("\n", "")].map((symbol) => (symbol === "#" ? 2 : 1)).join();
    const tiles = sheetXml(`<tile id="1">${propertyXml("solid", "bool", true)}</tile>`);
    const chest =
      '<objectgroup name="things"><object id="1" type="chest" x="8" y="8" width="8" height="8"/></objectgroup>';
    const map = mapXml(11, 5, tiles, layerXml("ground", csv), chest);
    const files = { "map.tmx": map, "sheet.png": sheetPng(32, 32) };
    const { level } = generate(await recipeFrom("layout: drawn\ndrawn: { file: map.tmx }", files));
    const [floor] = level.floors;
    expect(textOf(level).replaceAll("+", ".")).toBe(TWO_ROOMS);
    expect(floor).toMatchObject({ stamps: [{ asset: 0, x: 0, y: 0 }], things: [{ type: "chest", drawn: true }] });
    const { layers } = drawFloor(level, 0, { drawings: [await readMap(map)] });
    const tilesOn = (cell) => layers.filter((layer) => layer.tiles?.[cell]).length;
    const door = floor.cells.indexOf(DOOR);
    expect(tilesOn(door)).toBeGreaterThan(tilesOn(door + 1));
  });

  it.each([
    ["layout: drawn", "", /recipe.yaml:1:\d+: layout: .*needs drawn.map or drawn.file/],
    ["layout: drawn\ndrawn: { map: '.', file: map.txt }", ".", /not both/],
    [FROM_FILE, "\n  ...\n  .?.", /^map.txt:3:4: this map holds "\?".*legend/],
    [FROM_FILE, "###", /recipe.yaml:2:.*no floor to walk on/],
    [FROM_FILE, "", /no floor to walk on/],
    [FROM_FILE, ".".repeat(4097), /^map.txt: .*4097x1.*at most 4096/],
    [FROM_FILE, "@.#.>", /goal at x 4, y 0 is sealed off.*connect/],
    ["layout: drawn\ndrawn: { map: '.', legend: { ab: {} } }", "", /legend.ab: .*one character/],
    ["layout: drawn\ndrawn: { file: lost.txt }", "", /lost.txt/],
  ])("refuses bad input by its place: %#", async (yaml, text, message) => {
    await expect(recipeFrom(yaml, { "map.txt": text })).rejects.toThrow(message);
  });
});

it("the rot-cave example plays itself to the goal, and sees only part of the cave", () => {
  const { stdout, stderr } = spawnSync(process.execPath, ["examples/rot-cave/play.js", "3"], { encoding: "utf8" });
  expect(stdout, stderr).toMatch(/You have reached the goal\. You carry: .*key-/);
  const seen = stdout.split("\n").slice(0, 36).join("").replaceAll(" ", "").length;
  expect(seen).toBeGreaterThan(200);
  expect(seen).toBeLessThan(0.8 * 78 * 36);
});

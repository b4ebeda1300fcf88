import { expect, test } from "vitest";
import { DX_BY_SIDE, DY_BY_SIDE, FACINGS } from "../../src/core/geometry.ts";
import { gateIn } from "../../src/drawing/gate-options.ts";
import { generate } from "../../src/index.ts";
import { TILE, TILES_PNG, tmx } from "../layouts/world/drawn.ts";
import { ORIENTATIONS } from "../support/maps.ts";
import { recipeFrom, seeds } from "../support/recipes.ts";

const object = (type, name, x, y, properties = {}) => {
  const listed = Object.entries(properties).map(([key, value]) => `<property name="${key}" value="${value}"/>`);
  return `<object type="${type}" name="${name}" x="${x * TILE}" y="${y * TILE}" width="${TILE}" height="${TILE}"><properties>${listed.join("")}</properties></object>`;
};
const PLAN = ["###.#####", "#...#...#", "#.......#", "#...#...#", "#.......#", "#...#...#", "#########"];
const filesWith = (...objects) => {
  const layers = { ground: () => 1, walls: (x, y) => PLAN[y][x] === "#" && 2 };
  const all = [object("door", "", 3, 0), ...objects].join("");
  return { "tiles.png": TILES_PNG, "den.tmx": tmx(9, 7, layers, { objects: all }) };
};
const PUZZLE = [
  object("spawn", "", 2, 3),
  object("door", "", 4, 2, { Key: " small_key ", count: "2", spends: "true", secret: "false" }),
  object("door", "", 4, 4, { "opens from": "East" }),
  object("key", "small_key", 1, 1),
  object("chest", "", 1, 5, { contents: "small_key, rope" }),
  object("lever", "winch", 7, 1),
  object("switch", "", 7, 3, { switch: "crystal" }),
];
const PIT = [object("pit", "", 7, 5, { to: "cellar" }), object("landing", "Cellar", 2, 5)];
const RECIPES = {
  ...Object.fromEntries(
    ORIENTATIONS.map(({ turn, mirror }) => [
      `dig, ${turn} ${mirror}`,
      `layout: dig\nsize: 30x30\ndig: { background: open, drawnRooms: [{ at: [12, 12], file: den.tmx, turn: ${turn}, mirror: ${mirror} }] }`,
    ]),
  ),
  assemble: "layout: assemble\nassemble: { rooms: 1 }\ntemplates: { den: { file: den.tmx } }",
  drawn: "layout: drawn\ndrawn: { file: den.tmx }",
  world: "layout: world\nsize: 64x64\nprefabs: { den: { file: den.tmx, turn: true, fewest: 1, most: 1 } }",
};

test.each(Object.keys(RECIPES))("a drawn room's gates and what opens them come through: %s", async (layout) => {
  const recipe = await recipeFrom(RECIPES[layout], filesWith(...PUZZLE, ...(layout === "world" ? [] : PIT)));
  const { level, report } = generate(recipe, { seed: 2 });
  expect(report.findings.filter(({ severity }) => severity === "error")).toEqual([]);
  const { doors, things } = level.floors[0];
  const ofType = (type) => things.find((thing) => thing.type === type);
  expect(doors.find(({ key }) => key)).toMatchObject({ key: "small_key", count: 2, spends: true });
  expect(["key", "chest", "lever"].map((type) => ofType(type).contents)).toEqual([
    ["small_key"],
    ["small_key", "rope"],
    ["winch"],
  ]);
  expect(ofType("switch").switch).toBe("crystal");
  expect(ofType("key").drawn).toBeUndefined();
  // However the room stands, the shortcut opens from the side that the switch is on.
  const { cells, opensFrom } = doors.find((door) => door.opensFrom);
  const side = FACINGS.indexOf(opensFrom);
  const { x, y } = ofType("switch");
  expect((x - cells[0][0]) * DX_BY_SIDE[side] + (y - cells[0][1]) * DY_BY_SIDE[side]).toBe(3);
  if (layout !== "world")
    expect(level.links).toMatchObject([{ from: { x: ofType("pit").x, y: ofType("pit").y }, oneWay: true }]);
});

test.each([
  [{ count: "many", key: "a" }, /the door "gate" at 4,2: count: /],
  [{ spends: true }, /at 4,2: a door with "spends" needs a "key"/],
  [{ oneWay: "up" }, /at 4,2: oneWay: /],
  [{ oneWay: "north" }, /at 4,2: "oneWay" is north, where there is wall/],
  [{ openWhen: "off" }, /"openWhen" needs a "switch"/],
])("a bad mark is refused on every layout, with its file and place: %o", async (properties, message) => {
  for (const layout of ["dig, 1 true", "assemble", "drawn", "world"]) {
    const error = await recipeFrom(RECIPES[layout], filesWith(object("door", "gate", 4, 2, properties))).catch(
      (e) => e,
    );
    expect(error.message).toMatch(message);
    expect(error.message).toMatch(/den/);
  }
});

test("a key, a switch or a pit that works nothing is named, and a world refuses a pit", async () => {
  const idle = filesWith(object("key", "", 1, 1), object("switch", "", 2, 1), object("pit", "well", 1, 2));
  const { doubts } = await recipeFrom(RECIPES.drawn, idle);
  expect(doubts.map(({ message }) => message).join()).toMatch(/gives nothing.*flips nothing.*landing named "well"/);
  await expect(recipeFrom(RECIPES.world, filesWith(...PIT))).rejects.toThrow(/the pit at 7,5 is a one-way link/);
});

test("the fields that LDtk fills in by default make no gate", () => {
  expect(gateIn({ key: "", count: 0, oneWay: null, opensFrom: "None", colour: "red" })).toEqual({});
});

const assembled = (first, second, hall = '"###\\n#.#\\n#@+\\n###"', end = '"###\\n+.#\\n#.#\\n###"') => `
layout: assemble
assemble: { rooms: 2 }
templates:
  hall: { map: ${hall}, count: 1, depth: 0, connectors: ${JSON.stringify(first)} }
  end: { map: ${end}, count: 1, connectors: ${JSON.stringify(second)} }`;

test("a connector's gate turns with its room, and two that differ stand in a row", async () => {
  const recipe = await recipeFrom(assembled({ east: { secret: true } }, { west: { opensFrom: "west" } }));
  for (const seed of seeds(8)) {
    const { ok, level } = generate(recipe, { seed });
    const [near, far] = level.floors[0].doors;
    const side = FACINGS.indexOf(far.opensFrom);
    expect([ok, near.secret]).toEqual([true, true]);
    expect(near.cells).toEqual([[far.cells[0][0] + DX_BY_SIDE[side], far.cells[0][1] + DY_BY_SIDE[side]]]);
  }
  await expect(recipeFrom(assembled({ east: { oneWay: "north" } }, {}))).rejects.toThrow(/walked through east or west/);
});

test("a way down that is a pit makes a one-way link, with no stairs at its foot", async () => {
  const yaml = assembled({ down: { pit: true } }, {}, '"####\\n#@>#\\n####"', '"####\\n#<.#\\n####"');
  const { level } = generate(await recipeFrom(yaml));
  expect(level.links).toMatchObject([{ from: { floor: 0 }, to: { floor: 1 }, oneWay: true }]);
  expect(level.floors.map(({ things }) => things.map(({ type }) => type))).toEqual([["pit"], []]);
});

import { expect, test } from "vitest";
import { generate, toLevelFile } from "../../../src/index.ts";
import { recipeFrom, seeds } from "../../support/recipes.ts";

const TYPES = { string: "string", number: "float", boolean: "bool" };
const listed = (values = {}) =>
  Object.entries(values).map(([name, value]) => ({ name, type: TYPES[typeof value], value }));

/** A Tiled map from rows of `#`, `.` and `+`, and objects as [class, x, y, properties, name]. */
function tmj(rows, objects = [], properties = {}) {
  const size = { width: rows[0].length, height: rows.length };
  const layer = (name, symbols) => ({
    ...{ type: "tilelayer", name, x: 0, y: 0, visible: true, opacity: 1, ...size },
    data: [...rows.join("")].map((symbol) => Number(symbols.includes(symbol))),
  });
  const shapes = objects.map(([type, x, y, values, name = ""], index) => ({
    ...{ id: index + 1, type, name, x: 16 * x, y: 16 * y, width: 16, height: 16, rotation: 0, visible: true },
    properties: listed(values),
  }));
  const tiles = { tilewidth: 16, tileheight: 16 };
  return JSON.stringify({
    ...{ type: "map", version: "1.10", orientation: "orthogonal", infinite: false, ...size, ...tiles },
    tilesets: [{ firstgid: 1, name: "plain", ...tiles, tilecount: 1, columns: 0, tiles: [{ id: 0 }] }],
    layers: [
      ...[layer("ground", "#.+"), layer("walls", "#"), layer("doors", "+")],
      { type: "objectgroup", name: "marks", visible: true, opacity: 1, x: 0, y: 0, objects: shapes },
    ],
    properties: listed(properties),
  });
}

const BOX = ["#####", "#...#", "#...#", "#...#", "#####"];
const files = {
  "rooms/gate.tmj": tmj(
    BOX,
    [
      ["connector", 2, 0, { Allow: "great-hall: 2" }, "front"],
      ["spawn", 1, 1, { facing: "East" }],
    ],
    { depth: "0" },
  ),
  "rooms/great hall.tmj": tmj(["##+##", "#...#", "+...+", "#...#", "##+##"], [["statue", 2, 2]], {
    Weight: 3,
    music: "organ",
  }),
  "rooms/passage.tmj": tmj(["#.#", "#.#", "#.#"]),
  "rooms/vault.tmj": tmj(BOX, [["connector", 0, 2]], { count: "2", note: "a treasury", deny: "" }),
};
const RECIPE = "layout: assemble\nassemble: { folder: rooms, rooms: 14, turn: true }\n";
const levelOf = async (more = "", others = {}, seed = 1) =>
  generate(await recipeFrom(RECIPE + more, { ...files, ...others }), { seed }).level;
const countOf = ({ pieces }, name) => pieces.filter(({ template }) => template === name).length;

test("a folder of maps brings its rooms, connectors and rules", async () => {
  const level = await levelOf();
  const [gate, second] = level.pieces;
  expect([gate.template, second.template, level.joins[0].connectors[0]]).toEqual(["gate", "great-hall", "front"]);
  expect(level.start.facing).toBe(["east", "south", "west", "north"][gate.turn]);
  expect([level.pieces.length, countOf(level, "vault")]).toEqual([14, 2]);
  const roomOf = (name) => level.floors[0].rooms.find(({ template }) => template === name);
  expect([roomOf("vault").note, roomOf("great-hall").properties]).toEqual(["a treasury", { music: "organ" }]);
});

test("YAML wins over the drawing", async () => {
  const level = await levelOf(
    "templates:\n  vault: { count: 3 }\n  gate: { connectors: { front: { allow: [passage] } } }\n",
  );
  expect([countOf(level, "vault"), level.pieces[1].template]).toEqual([3, "passage"]);
});

test("each room is stamped, and the theme draws only the connectors that differ from the drawing", async () => {
  const level = await levelOf();
  const { rows, stamps } = toLevelFile(level).floors[0];
  for (const [index, { id, template, min, turn }] of level.pieces.entries()) {
    const { openings = [], asset, ...stamp } = stamps[index];
    expect(stamp).toEqual({ of: id, x: min[0], y: min[1], turn, mirror: false });
    expect(level.assets[asset].path).toBe(`rooms/${template.replace("-", " ")}.tmj`);
    const shown = openings.map(({ x, y }) => rows[y][x]).join("");
    expect(shown).toMatch({ gate: /^\+$/, vault: /^\+$/, "great-hall": /^$/, passage: /^[+#]{2}$/ }[template]);
  }
});

test("stages leave what was drawn alone", async () => {
  for (const seed of seeds(3)) {
    const plain = await levelOf("", {}, seed);
    const dressed = await levelOf(
      "mix: { shrine: 1 }\ngoal: { template: vault }\nlocks: { count: 1 }\nfurnish: {}\npopulate: {}\n",
      {},
      seed,
    );
    expect(toLevelFile(dressed).floors[0].rows).toEqual(toLevelFile(plain).floors[0].rows);
    const { things } = dressed.floors[0];
    expect(things.length).toBeGreaterThan(5);
    for (const { min } of dressed.pieces.filter(({ template }) => template === "great-hall")) {
      const covers = ({ x, y, width, height }) =>
        x <= min[0] + 2 && min[0] + 2 < x + width && y <= min[1] + 2 && min[1] + 2 < y + height;
      expect(things.filter((thing) => thing.mount === "floor" && covers(thing))).toEqual([]);
    }
  }
});

test("stairs are objects, and a room may be one file", async () => {
  const others = {
    "down.tmj": tmj(
      BOX,
      [
        ["connector", 0, 2],
        ["stairs", 2, 2, { direction: "down" }],
      ],
      { count: 1 },
    ),
    "up.tmj": tmj(BOX, [
      ["connector", 0, 2],
      ["stairs", 2, 2, { direction: "Up" }],
    ]),
  };
  const level = await levelOf("templates:\n  down: { file: down.tmj }\n  up: { file: up.tmj }\n", others);
  expect(level.links).toHaveLength(1);
  expect(level.floors).toHaveLength(2);
});

test.each([
  [{ "rooms/odd.tmj": tmj(BOX, [["connector", 2, 2]]) }, /at 2,2 is off the edge.*rooms\/odd\.tmj/],
  [{ "rooms/odd.tmj": tmj(BOX, [["connector", 2, 0]], { count: "<1" }) }, /rooms\/odd\.tmj: count: "<1" is ambiguous/],
  [
    {
      "rooms/odd.tmj": tmj(BOX, [
        ["connector", 2, 0],
        ["connector", 2, 0],
      ]),
    },
    /overlap at 2,0/,
  ],
  [{ "rooms/more/vault.tmj": files["rooms/vault.tmj"] }, /would both be the room "vault"/],
])("a bad drawing is named: %#", async (others, message) => {
  await expect(levelOf("", others)).rejects.toThrow(message);
});

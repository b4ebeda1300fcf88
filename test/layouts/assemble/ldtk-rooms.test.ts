import { expect, test } from "vitest";
import { generate } from "../../../src/index.ts";
import { loadArt } from "../../../src/project/index.ts";
import { drawFloor } from "../../../src/render/index.ts";
import { sheetPng } from "../../support/maps.ts";
import { memoryFiles, recipeFrom, seeds } from "../../support/recipes.ts";

const GRID = 16;
const VALUE_BY_SYMBOL = { "#": 1, C: 1, S: 1, "+": 2 };
const TYPES = { string: "String", number: "Int" };
const fields = (values) =>
  Object.entries(values).map(([__identifier, __value]) => ({ __identifier, __type: TYPES[typeof __value], __value }));
const ENTITY_BY_SYMBOL = {
  "@": { __identifier: "Spawn", fieldInstances: fields({ Facing: "East" }) },
  C: { __identifier: "Connector", fieldInstances: [] },
  S: { __identifier: "Slide", fieldInstances: [] },
  $: { __identifier: "Chest", fieldInstances: fields({ tier: 3 }) },
};

/** A level with an IntGrid of walls and doors, a tile for each `~`, and an entity for each `@`, `C`, `S` and `$`. */
function room(identifier, rules, rows) {
  const [width, height] = [rows[0].length, rows.length];
  const cells = [...rows.join("")].map((symbol, at) => ({
    symbol,
    px: [GRID * (at % width), GRID * Math.floor(at / width)],
  }));
  const layer = (__identifier, __type, layerDefUid, contents) => ({
    ...{ __identifier, __type, layerDefUid, __cWid: width, __cHei: height, __gridSize: GRID },
    ...contents,
  });
  const entityInstances = cells
    .filter(({ symbol }) => symbol in ENTITY_BY_SYMBOL)
    .map(({ symbol, px }) => ({ ...ENTITY_BY_SYMBOL[symbol], px, __pivot: [0, 0], width: GRID, height: GRID }));
  const gridTiles = cells.filter(({ symbol }) => symbol === "~").map(({ px }) => ({ px, src: [GRID, 0] }));
  return {
    ...{ identifier, pxWid: GRID * width, pxHei: GRID * height, fieldInstances: fields(rules) },
    layerInstances: [
      layer("Entities", "Entities", 3, { entityInstances }),
      layer("Rugs", "Tiles", 2, { __tilesetDefUid: 9, gridTiles }),
      layer("Plan", "IntGrid", 1, { intGridCsv: cells.map(({ symbol }) => VALUE_BY_SYMBOL[symbol] ?? 0) }),
    ],
  };
}

const intGridValues = ["Wall", "Door"].map((identifier, index) => ({ value: index + 1, identifier }));
const files = {
  "sheet.png": sheetPng(32, 32),
  "rooms.ldtk": JSON.stringify({
    defs: {
      layers: [{ uid: 1, intGridValues }, { uid: 2 }, { uid: 3 }],
      tilesets: [{ uid: 9, identifier: "Sheet", relPath: "sheet.png", pxWid: 32, pxHei: 32, tileGridSize: GRID }],
    },
    levels: [
      room("Gate", { Depth: "0" }, ["##+##", "#.@.#", "#####"]),
      room("Hall", { Weight: 2 }, ["##C##", "#...#", "C.~.C", "#...#", "##C##"]),
      room("Passage", {}, ["#.#", "#.#", "#.#"]),
      room("Bend", {}, ["#+#", "#.+", "###"]),
      room("Vault", { Count: 1, Depth: "5+" }, ["##+##", "#...#", "#.$.#", "#####"]),
    ],
  }),
};
const recipe = await recipeFrom(
  "layout: assemble\nassemble: { folder: rooms.ldtk, rooms: 20, loops: 1 }\ngoal: { template: Vault }\n",
  files,
);
const piecesOf = ({ pieces }, name) => pieces.filter(({ template }) => template === name);

test("the levels of an LDtk project are rooms, with rules from their fields and markers from their entities", () => {
  for (const seed of seeds(20)) {
    const { level, report } = generate(recipe, { seed });
    expect(report.findings.filter(({ severity }) => severity !== "note")).toEqual([]);
    expect([level.pieces.length, level.joins.length]).toEqual([20, 20]);
    expect(piecesOf(level, "Gate")).toEqual([level.pieces[0]]);
    expect(level.start.facing).toBe(["east", "south", "west", "north"][level.pieces[0].turn]);
    expect(piecesOf(level, "Vault").map(({ depth }) => depth >= 5)).toEqual([true]);
    const { rooms, things } = level.floors[0];
    const vault = rooms.find(({ template }) => template === "Vault");
    expect(things).toMatchObject([{ type: "chest", tier: 3, room: vault.id }]);
  }
});

test("their tiles are stamped where their rooms stand", async () => {
  const { level } = generate(recipe, { seed: 1 });
  const { layers, width } = drawFloor(level, 0, await loadArt(level, memoryFiles(files)));
  const rugs = [...layers.find(({ name }) => name === "Rugs").tiles].flatMap((tile, at) => (tile ? [at] : []));
  const middles = piecesOf(level, "Hall").map(({ min: [x, y] }) => (y + 2) * width + x + 2);
  expect(middles.length).toBeGreaterThan(1);
  expect(rugs).toEqual(middles.sort((a, b) => a - b));
});

test("a door is cut only under a Slide entity, and the IntGrid is opened there", async () => {
  const project = JSON.parse(files["rooms.ldtk"]);
  project.levels = [
    room("Upper", {}, ["#####", "#...#", "##SS#"]),
    room("West", {}, ["#S###", "#...#", "#####"]),
    room("East", {}, ["###S#", "#...#", "#####"]),
  ];
  const own = { ...files, "rooms.ldtk": JSON.stringify(project) };
  const graph = "{ start: a, rooms: { a: { templates: [Upper] }, b: { templates: [West, East] } }, doors: [[a, b]] }";
  const sliding = await recipeFrom(
    `layout: assemble\nassemble: { folder: rooms.ldtk, turn: false }\ngraph: ${graph}`,
    own,
  );
  const columns = new Set();
  for (const seed of seeds(12)) {
    const { level } = generate(sliding, { seed });
    const [{ doors, width }] = level.floors;
    const plan = drawFloor(level, 0, await loadArt(level, memoryFiles(own))).layers.find(({ name }) => name === "Plan");
    columns.add(doors[0].cells[0][0] - level.pieces[0].min[0]);
    expect(doors[0].cells.map(([x, y]) => plan.tiles[y * width + x])).toEqual([0, 0]);
  }
  expect([...columns].sort()).toEqual([2, 3]);
});

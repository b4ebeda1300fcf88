import { expect, test } from "vitest";
import { replay } from "../../../src/core/trace.ts";
import { areaOf, boundsOf } from "../../../src/level/spans.ts";
import { generate } from "../../../src/recipe/generate.ts";
import { laidOut } from "../../support/passes.ts";
import { recipeFrom, seeds } from "../../support/recipes.ts";
import { cellsOf, DESIGN, nameAt, openDesign, piecesOf } from "./support.ts";

const dig = (settings, size = "70x50") => recipeFrom(`layout: dig\nsize: ${size}\ndig: ${JSON.stringify(settings)}`);
const unrepaired = (recipe, seed) => laidOut(recipe.passes[0].run, recipe.plans.layout, seed).floors[0];
const MINER = { type: "tunneler", at: [2, "50%"], facing: "east" };

test("a level is one piece, keeps what the designer fixed, and replays from its trace", async () => {
  const { recipe } = await openDesign(DESIGN);
  for (const seed of seeds(40)) {
    const events = [];
    const { ok, level } = generate(recipe, { seed, trace: (event) => events.push(event) });
    const [floor] = level.floors;
    expect(ok).toBe(true);
    expect(piecesOf(floor)).toBe(1);
    expect(level.start).toEqual({ floor: 0, x: 1, y: 25, facing: "east" });
    expect(floor.rooms.filter((room) => room.preplaced).map((room) => boundsOf(room.spans))).toEqual([
      { x: 13, y: 21, width: 7, height: 5 },
    ]);
    expect([nameAt(floor, 20, 23), nameAt(floor, 8, 40), nameAt(floor, 12, 23)]).toEqual(["door", "column", "wall"]);
    expect(floor.things.filter(({ id }) => id.includes("marker"))).toMatchObject([
      { type: "monster", tier: 3, x: 5, y: 5, room: null },
      { type: "chest", tier: 2, x: 14, y: 22, room: "room-1" },
      { type: "chest", tier: 2, x: 15, y: 22, room: "room-1" },
    ]);
    expect(replay(events)[0].cells.join()).toBe(floor.cells.join());
    expect(events.some(({ builder, generation }) => builder?.startsWith("crawler-") && generation > 0)).toBe(true);
    expect(generate(recipe, { seed }).level.floors[0].cells.join()).toBe(floor.cells.join());
  }
});

test("rooms keep to their sizes, caps and shape, and are entered only by doors", async () => {
  const { recipe } = await openDesign(DESIGN);
  const parts = new Set();
  for (const seed of seeds(40)) {
    const [floor] = generate(recipe, { seed }).level.floors;
    const rooms = floor.rooms.filter((room) => !room.preplaced);
    expect(rooms.filter((room) => room.part === "dungeon" && areaOf(room.spans) >= 60).length).toBeLessThan(2);
    for (const room of rooms) {
      parts.add(room.part);
      const { width, height } = boundsOf(room.spans);
      expect(areaOf(room.spans) >= 10 && areaOf(room.spans) < 140).toBe(true);
      if (room.part === "dungeon") expect(Math.min(width, height) / Math.max(width, height)).toBeGreaterThan(0.549);
      const inside = new Set(cellsOf(room).map(String));
      const around = cellsOf(room).flatMap(([x, y]) => [
        [x - 1, y],
        [x + 1, y],
        [x, y - 1],
        [x, y + 1],
      ]);
      const rim = around.filter((cell) => !inside.has(String(cell))).map(([x, y]) => nameAt(floor, x, y));
      expect(rim.filter((name) => !["wall", "door", "column"].includes(name))).toEqual([]);
    }
  }
  expect([...parts].sort()).toEqual(["dungeon", "labyrinth"]);
});

test("open crawlers cut nothing off, and closed ones do", async () => {
  const border = { per1000: [30, 30, 60, 60, 60, 60] };
  const open = await dig({ background: "open", crawlers: { border } });
  for (const seed of seeds(20)) expect(piecesOf(unrepaired(open, seed))).toBe(1);
  const crawler = {
    type: "crawler",
    at: [0, 20],
    facing: "east",
    closed: true,
    maxAge: 40,
    genes: { turn: 0, twoChildrenStraight: 0 },
  };
  expect(piecesOf(unrepaired(await dig({ background: "open", builders: [crawler] }), 1))).toBe(2);
});

test("tunnels grow no wider than maxWidth, and wide ones have columns", async () => {
  const widestOf = async (maxWidth) => {
    const tunnelers = { wider: [100], narrower: [0], columns: true, maxWidth };
    const recipe = await dig({ builders: [{ ...MINER, genes: { spawnStraight: 70 } }], tunnelers }, "200x200");
    const events = [];
    const [floor] = generate(recipe, { trace: (event) => events.push(event) }).level.floors;
    const stretches = events.filter(({ cells }) => floor.legend[cells]?.name === "tunnel");
    expect(floor.cells.some((cell) => floor.legend[cell].name === "column")).toBe(true);
    return Math.max(...stretches.map(({ width, height }) => Math.min(width, height)));
  };
  expect(await widestOf(7)).toBe(7);
  expect(await widestOf("none")).toBeGreaterThan(7);
});

test("a drawn room is turned, noted, started in and reached through its own door", async () => {
  const room = { at: ["75%", "50%"], map: "#####\n#@..#\n#...#\n##+##", turn: 1, note: "a shrine" };
  const recipe = await dig({ builders: [MINER], drawnRooms: [room] });
  for (const seed of seeds(20)) {
    const { level } = generate(recipe, { seed });
    const [floor] = level.floors;
    expect(floor.rooms[0]).toMatchObject({ preplaced: true, note: "a shrine" });
    expect(boundsOf(floor.rooms[0].spans)).toEqual({ x: 51, y: 24, width: 2, height: 3 });
    expect(level.start).toMatchObject({ x: 52, y: 24 });
    expect([nameAt(floor, 50, 25), piecesOf(floor)]).toEqual(["door", 1]);
  }
});

test("a room drawn in Tiled is stamped, and its chest becomes a thing", async () => {
  const grid = { width: 5, height: 4, visible: true, opacity: 1, x: 0, y: 0 };
  const walls = [...("11111" + "10001" + "10001" + "11011")].map(Number);
  const chest = { id: 1, type: "chest", name: "hoard", x: 16, y: 16, width: 16, height: 16 };
  const map = {
    ...{ type: "map", orientation: "orthogonal", width: 5, height: 4, tilewidth: 16, tileheight: 16 },
    tilesets: [{ firstgid: 1, name: "t", tilewidth: 16, tileheight: 16, tilecount: 1, columns: 0, tiles: [{ id: 0 }] }],
    layers: [
      { ...grid, type: "tilelayer", name: "ground", data: walls.map(() => 1) },
      { ...grid, type: "tilelayer", name: "walls", data: walls },
      { type: "objectgroup", name: "things", objects: [chest, { ...chest, id: 3, type: "sign" }] },
    ],
  };
  const settings = { builders: [MINER], drawnRooms: [{ at: [50, 20], file: "vault.tmj", mirror: true }] };
  const yaml = `layout: dig\nsize: 70x50\ndig: ${JSON.stringify(settings)}`;
  const recipe = await recipeFrom(yaml, { "vault.tmj": JSON.stringify(map) });
  for (const seed of seeds(10)) {
    const [floor] = generate(recipe, { seed }).level.floors;
    expect(floor.stamps).toMatchObject([{ asset: 0, of: "room-1", x: 48, y: 18, mirror: true }]);
    expect(floor.things).toMatchObject([
      { type: "chest", variant: "hoard", x: 51, y: 19, room: "room-1", drawn: true },
    ]);
    expect(nameAt(floor, 50, 22)).toBe("door");
  }
});

test.each(["mines", "labyrinth", "great-halls", "keep"])("%s fills the map at any size", async (preset) => {
  for (const size of [undefined, "72x56", "240x160"]) {
    const recipe = await recipeFrom(`extends: ${preset}\n${size ? `size: ${size}` : ""}`);
    for (const seed of seeds(size ? 2 : 10)) {
      const { ok, level, report } = generate(recipe, { seed });
      expect(ok, JSON.stringify(report.findings)).toBe(true);
      expect(level.floors[0].rooms.length).toBeGreaterThan(level.floors[0].cells.length / 3000);
    }
  }
});

import { expect, test } from "vitest";
import { defineRecipe, generate, toLevelFile } from "../../../../src/index.ts";
import { seeds } from "../../../support/recipes.ts";
import { departures, nodeOf, playsToTheGoal, sidesOf } from "./departures.ts";
import { CORRIDORS, NARROW, settingsOf } from "./graphs.ts";

const GATED = {
  start: "gate",
  goal: "throne",
  rooms: {
    gate: {},
    hub: { switch: "crystal", kind: "shrine", properties: { music: "calm" } },
    armoury: { holds: ["small_key", "seal", "seal"], note: "racks of spears" },
    cell: {},
    vault: {},
    throne: {},
  },
  doors: [
    ["gate", "hub"],
    { between: ["hub", "armoury"], switch: "crystal" },
    { between: ["armoury", "gate"], oneWay: true },
    { between: ["hub", "throne"], key: "small_key", spends: true },
    { between: ["throne", "cell"], key: "seal", count: 2 },
    { between: ["cell", "hub"], shortcut: true },
    { between: ["vault", "cell"], secret: true },
  ],
};

function levelsOf(graph, { corridors = undefined, templates = NARROW, ...more } = {}) {
  const settings = { ...settingsOf([[0, 1]], templates, corridors), graph, ...more };
  const recipe = defineRecipe(settings);
  return seeds(8).map((seed) => {
    const { level, report } = generate(recipe, { seed });
    expect(level, JSON.stringify(report.findings)).toBeDefined();
    expect([departures(settings, level), playsToTheGoal(level)]).toEqual([[], true]);
    return level;
  });
}

const roomOf = (level, node) => level.floors.flatMap(({ rooms }) => rooms).find((room) => nodeOf(level, room) === node);
const thingsOf = (level, node) =>
  level.floors.flatMap(({ things }) => things).filter(({ room }) => room === roomOf(level, node).id);
const OPPOSITE = { north: "south", east: "west", south: "north", west: "east" };

test.each([undefined, CORRIDORS])("each gate stands once, and faces the way that its door was written", (corridors) => {
  for (const level of levelsOf(GATED, { corridors })) {
    const [floor] = level.floors;
    const only = (field) => {
      const doors = floor.doors.filter((door) => door[field]);
      expect(doors).toHaveLength(1);
      return doors[0];
    };
    const nodeOn = (door, side) => nodeOf(level, sidesOf(floor, door)[side]);
    expect(nodeOn(only("oneWay"), OPPOSITE[only("oneWay").oneWay])).toBe("armoury");
    expect(nodeOn(only("opensFrom"), only("opensFrom").opensFrom)).toBe("cell");
    expect(Object.values(sidesOf(floor, only("secret")))).toContain(roomOf(level, "cell"));
    expect([only("spends").key, only("count").key, only("switch").openWhen]).toEqual(["small_key", "seal", "on"]);
    expect(thingsOf(level, "armoury").map(({ contents }) => contents)).toEqual([["small_key"], ["seal"], ["seal"]]);
    expect(thingsOf(level, "hub")).toMatchObject([{ type: "switch", switch: "crystal" }]);
    expect(toLevelFile(level).pieces[0]).toMatchObject({ node: "gate", parent: null, depth: 1 });
  }
});

test("rooms keep their kind, note and properties, and the later stages move no wall", () => {
  const bare = levelsOf(GATED);
  for (const [index, level] of levelsOf(GATED, {
    mix: { armoury: 1, shrine: 1 },
    furnish: {},
    populate: {},
  }).entries()) {
    expect(roomOf(level, "hub")).toMatchObject({ kind: "shrine", properties: { music: "calm" } });
    expect(roomOf(level, "armoury").note).toBe("racks of spears");
    expect(level.floors[0].things.some(({ type }) => type === "prop")).toBe(true);
    expect(level.floors[0].cells).toEqual(bare[index].floors[0].cells);
  }
});

const graphOf = (doors, rooms = {}) => ({
  start: "a",
  goal: "d",
  rooms: { ...Object.fromEntries(doors.flatMap((door) => door.between ?? door).map((name) => [name, {}])), ...rooms },
  doors,
});
const stairs = (from, to, more = {}) => ({ between: [from, to], stairs: true, ...more });

test("stairs lead to the floor directly below, and a pit leads only down", () => {
  for (const level of levelsOf(
    graphOf([["a", "b"], stairs("b", "c"), ["c", "e"], stairs("e", "d"), stairs("a", "e", { oneWay: true })]),
  )) {
    const [, { from, to }, pit] = level.links;
    expect([level.floors.length, from.floor, to]).toEqual([3, 1, { ...from, floor: 2 }]);
    expect([pit.oneWay, pit.from.floor, pit.to]).toEqual([true, 0, { ...pit.from, floor: 1 }]);
    expect(thingsOf(level, "a")).toMatchObject([{ type: "pit" }]);
    expect(thingsOf(level, "d")).toMatchObject([{ variant: "stairs_up", x: to.x, y: to.y }]);
  }
});

test("wings at one height share a floor, and stairs may stay within one", () => {
  for (const level of levelsOf(
    graphOf([["a", "b"], ["b", "f"], stairs("a", "c"), stairs("a", "d"), stairs("b", "e"), stairs("a", "f")]),
  ))
    expect(level.floors.map(({ rooms }) => rooms.length)).toEqual([3, 3]);
});

test("stairs that a template marks are the ones used, and only where the graph has stairs", () => {
  const marked = (glyph) => ({ slide: {}, map: `#######\n#${glyph}....#\n#.....#\n#.....#\n#######` });
  const templates = { closet: NARROW.closet, top: marked(">"), foot: marked("<") };
  for (const level of levelsOf(graphOf([["a", "b"], stairs("b", "c"), ["c", "d"]]), { templates })) {
    expect(level.pieces.map(({ template }) => template)).toEqual(["closet", "top", "foot", "closet"]);
    const [{ from, to }] = level.links;
    expect(to).toEqual({ ...from, floor: 1 });
    expect([1, level.pieces[1].size[0] - 2]).toContain(from.x - level.pieces[1].min[0]);
  }
});

test("a room with no floor left for what it holds is named", () => {
  const templates = { cupboard: { slide: {}, map: "###\n#.#\n###" } };
  const graph = graphOf(
    [
      ["a", "b"],
      ["b", "d"],
    ],
    { b: { holds: ["coin", "gem", "ring"] } },
  );
  const { report } = generate(defineRecipe({ layout: "assemble", templates, graph }));
  expect(report.findings.filter(({ rule }) => rule === "space")).toMatchObject([{ severity: "error", subject: "b" }]);
});

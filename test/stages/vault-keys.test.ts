import { expect, test } from "vitest";
import { defineLayout } from "../../src/index.ts";
import { defineRecipe } from "../../src/recipe/define.ts";
import { generate } from "../../src/recipe/generate.ts";

const legend = {
  I: { door: { key: "iron" } },
  G: { door: { key: "gold" } },
  T: { door: { key: "iron", count: 2 } },
  S: { door: { switch: "red" } },
  E: { door: { oneWay: "east" } },
  W: { door: { oneWay: "west" } },
  i: { thing: "key", contents: ["iron"] },
  g: { thing: "chest", contents: ["gold"] },
  l: { thing: "lever", contents: ["iron"] },
  s: { thing: "switch", switch: "red" },
};
const vault = (row) => ({
  required: true,
  legend,
  map: ["#".repeat(row.length), row, "#".repeat(row.length)].join("\n"),
});
const recipeOf = (from, more) => defineRecipe({ layout: "cave", size: "60x40", vaults: { from }, ...more });

test.each([
  ["I..i#", 'row 2, column 1 needs "iron"'],
  ["+..I..i#", 'row 2, column 4 needs "iron"'],
  ["+..I.g.G.i#", 'row 2, column 4 needs "iron"'],
  ["+i.T..i#", 'row 2, column 4 needs "iron"'],
  ["+..S..s#", 'row 2, column 4 needs the switch "red"'],
])("a vault whose door shuts in what opens it is refused: %s", (row, fault) => {
  expect(() => recipeOf({ safe: vault(row) })).toThrow(`in the vault safe, the door at ${fault}`);
});

test.each(["I...#", "+i.I.g.G..#", "+i.T...#", "+s.S.i.I..#"])("%s can be opened", (row) => {
  expect(generate(recipeOf({ safe: vault(row) }), { seed: 1 }).ok).toBe(true);
});

test("a key may lie behind its door when there is another way in, or another vault has one too", () => {
  expect(() => recipeOf({ safe: vault("I..i.W.+") })).not.toThrow();
  expect(generate(recipeOf({ safe: vault("I..i#"), lodge: vault("+..i#") }), { seed: 1 }).ok).toBe(true);
});

test.each([
  ["+...I", "row 2, column 5"],
  ["+..I..+", "row 2, column 4"],
  ["I...G", "row 2, column 1"],
  ["+.I.G..#", undefined],
  ["I...I", undefined],
  ["+.l.I", undefined],
])("a lock that can be walked round is refused, and no other: %s", (row, place) => {
  const load = () => recipeOf({ lodge: vault(row) });
  if (place) expect(load).toThrow(`the door at ${place} needs "iron", but a player can walk round it`);
  else expect(generate(load(), { seed: 1 }).ok).toBe(true);
});

test("a lock with a way round is accepted when its key shuts something off in another vault", () => {
  expect(generate(recipeOf({ lodge: vault("+...I"), cell: vault("I...#") }), { seed: 1 }).ok).toBe(true);
});

test.each([
  [{ floors: "1-2" }, "holds the goal of floor 3, but its floors are 1-2"],
  [{ floors: 10 }, "holds the goal of floor 3, but its floors are 10"],
  [{ count: 0 }, "it cannot have a count of 0"],
])("a goal in a vault that cannot be there is blamed on the vault: %j", (setting, message) => {
  const from = { lair: { ...vault("+...#"), required: false, ...setting }, other: vault("+..#") };
  const load = () => recipeOf(from, { floors: 3, goal: { template: "lair" } });
  expect(load).toThrow(message);
  expect(load).not.toThrow("unknown template");
});

test("a small key cannot be the prize of a level whose doors spend them", () => {
  const load = (smallKeys) => defineRecipe({ layout: "cave", locks: { smallKeys }, holds: { small_key: 1 } });
  expect(() => load("0-2")).toThrow("holds.small_key: the doors of locks.smallKeys would use this up");
  expect(generate(load(0), { seed: 1 }).ok).toBe(true);
});

test.each([
  ["E...#", /row 2, column 1 cannot get out/],
  ["+..E..#", /row 2, column 4 cannot get out/],
  ["E...W", /cannot get out/],
  ["W...#", /nobody can come to the one-way door at row 2, column 1/],
  ["W...E", /nobody can come/],
])("one-way doors that trap or bar the player are refused: %s", (row, message) => {
  expect(() => recipeOf({ trap: vault(row) })).toThrow(message);
});

test.each(["E...E", "+..W..+"])("one-way doors that lead through a vault are accepted: %s", (row) => {
  expect(generate(recipeOf({ chute: vault(row) }, { goal: "farthest" }), { seed: 1 }).ok).toBe(true);
});

test("a prize finds a place in a locked vault that has no cell to spare", () => {
  const recipe = recipeOf({ cell: vault("I..#") }, { goal: { template: "cell" }, holds: { gem: 1 } });
  const { ok, level } = generate(recipe, { seed: 1 });
  expect(ok).toBe(true);
  const { room } = level.floors[0].things.find(({ type }) => type === "prize");
  expect(level.floors[0].rooms.find(({ id }) => id === room).template).toBe("cell");
});

test("a door that counts on a lock that does not fit is left open, and named", () => {
  const locks = { count: 0, named: [{ key: "iron", guards: { room: "room-999" } }] };
  const { level, report } = generate(recipeOf({ cell: vault("I...#") }, { locks }), { seed: 1 });
  expect(level.floors[0].doors.filter(({ key }) => key !== null)).toEqual([]);
  expect(report.findings.map(({ severity, rule }) => `${severity} ${rule}`)).toContain("shortfall key");
});

test("a vault with a gate is never the only way between two parts of the floor", () => {
  const halves = defineLayout("halves", (floor) => {
    for (let y = 1; y < 8; y++) for (let x = 1; x < 22; x++) if (x < 9 || x > 13) floor.open(x, y);
  });
  const vaults = { from: { chute: vault("E...E") } };
  const recipe = defineRecipe({ layout: "halves", size: "23x9", goal: "farthest", vaults }, { layouts: [halves] });
  for (let seed = 1; seed <= 10; seed++) expect(generate(recipe, { seed }).level, `seed ${seed}`).toBeDefined();
});

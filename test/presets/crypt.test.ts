import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { ask, generate } from "../../src/index.ts";
import { loadRecipe } from "../../src/node/index.ts";
import { seeds } from "../support/recipes.ts";

const recipe = await loadRecipe("crypt");
const results = seeds(100).map((seed) => generate(recipe, { seed }));
const levels = results.map(({ level }) => level);
const roomAt = (level, { floor, x, y }) =>
  level.floors[floor].rooms.find(({ spans }) => spans.some(([row, from, to]) => row === y && from <= x && x <= to));

test("no seed falls short of anything", () => {
  expect(results.flatMap(({ report }) => report.findings.filter(({ severity }) => severity !== "note"))).toEqual([]);
});

test("its rooms are twenty or more Tiled maps, and each of them gets used", () => {
  const maps = readdirSync("presets/crypt").sort();
  const used = new Set(levels.flatMap(({ pieces }) => pieces.map(({ template }) => `${template}.tmx`)));
  expect(maps.length).toBeGreaterThanOrEqual(20);
  expect([...used].sort()).toEqual(maps);
});

test("it leads from the entrance, down the stairs, to the boss", () => {
  for (const level of levels) {
    expect([level.floors.length, level.links.length, level.start.floor, level.goal.floor]).toEqual([2, 1, 0, 1]);
    const [first, last] = [roomAt(level, level.start), roomAt(level, level.goal)];
    expect([first.template, last.template]).toEqual(["entrance", "boss"]);
    expect(level.floors[1].things).toContainEqual(
      expect.objectContaining({ type: "monster", variant: "horror", room: last.id, drawn: true }),
    );
  }
});

test("the boss is behind a lock whose key lies elsewhere on that floor", () => {
  for (const level of levels) {
    const boss = roomAt(level, level.goal);
    const { doors, things } = level.floors[1];
    const locked = doors.filter(({ key }) => key !== null);
    expect(new Set(locked.map(({ key }) => key)).size).toBe(1);
    const arrival = level.links[0].to;
    expect(ask(level).path(arrival, level.goal, { keys: [] })).toBeNull();
    expect(things.find(({ id }) => id === locked[0].key).room).not.toBe(boss.id);
  }
});

test("it has two loops", () => {
  for (const { pieces, joins } of levels) expect(joins.length - (pieces.length - 1)).toBe(2);
});

test("no room lies on its side", () => {
  expect(new Set(levels.flatMap(({ pieces }) => pieces.map(({ turn }) => turn)))).toEqual(new Set([0]));
});

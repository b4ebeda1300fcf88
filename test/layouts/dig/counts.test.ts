import { expect, test } from "vitest";
import { areaOf } from "../../../src/level/spans.ts";
import { generate } from "../../../src/recipe/generate.ts";
import { recipeFrom, seeds } from "../../support/recipes.ts";
import { DESIGN, nameAt, openDesign } from "./support.ts";

const counted = ({ things }) => things.filter(({ properties }) => properties?.category !== undefined);

test("the largest room gets the largest and strongest group, and lone monsters their own ground", async () => {
  const { recipe } = await openDesign(DESIGN);
  for (const seed of seeds(20)) {
    const [floor] = generate(recipe, { seed }).level.floors;
    const things = counted(floor);
    const dug = floor.rooms.filter(({ part, preplaced }) => part === "dungeon" && !preplaced);
    const [largest] = dug.sort((a, b) => areaOf(b.spans) - areaOf(a.spans));
    const group = things.filter(({ type, room }) => type === "monster" && room === largest.id);
    expect([group.length, group[0].tier]).toEqual([4, 3]);
    const lone = things.filter(({ room }) => room === null).map(({ x, y }) => nameAt(floor, x, y));
    expect(lone.join()).toMatch(/^(floor,){3}((tunnel|anteroom),?){6}$/);
    expect(things.some(({ room }) => room === "room-1")).toBe(false);
    const doors = floor.doors.flatMap(({ cells }) => cells);
    expect(things.filter(({ x, y }) => doors.some((at) => Math.abs(at[0] - x) + Math.abs(at[1] - y) < 2))).toEqual([]);
  }
});

test("more than fits is a note, and moves no wall and no monster", async () => {
  const usual = generate((await openDesign(DESIGN)).recipe).level.floors[0];
  const set = ["populate.counts.dungeonTreasure.byCategory=[5000]"];
  const { ok, level, report } = generate((await openDesign(DESIGN, { set })).recipe);
  const monstersOf = ({ things }) => things.filter(({ type }) => type === "monster");
  expect(ok).toBe(true);
  expect(report.findings).toContainEqual(expect.objectContaining({ severity: "note", subject: "dungeonTreasure" }));
  expect(level.floors[0].cells.join()).toBe(usual.cells.join());
  expect(monstersOf(level.floors[0])).toEqual(monstersOf(usual));
});

test("counts work among the furniture of another layout", async () => {
  const counts = "{ dungeonMonsters: { byCategory: [5 per 1000] }, passageMonsters: { byCategory: [0, 0, 7] } }";
  const { level } = generate(await recipeFrom(`extends: lab-wing\nsize: 80x50\npopulate: { counts: ${counts} }`));
  expect(counted(level.floors[0]).map(({ tier }) => tier)).toEqual([...Array(20).fill(1), ...Array(7).fill(2)]);
});

import { expect, test } from "vitest";
import { verify } from "../../src/play/index.ts";
import { solveRooms } from "../../src/play/puzzle/rooms.ts";
import { defineRecipe } from "../../src/recipe/define.ts";
import { generate } from "../../src/recipe/generate.ts";
import { randomPlan } from "./random-plans.ts";

/** One plan after another, each with names of its own. The goal of each is joined to the next one's start. */
function chained(plans, joint = {}) {
  const whole = { start: `0/${plans[0].start}`, rooms: {}, doors: [] };
  for (const [index, { start, goal, rooms, doors }] of plans.entries()) {
    const own = (name) => name && `${index}/${name}`;
    for (const [name, { holds = [], switches = [] }] of Object.entries(rooms))
      whole.rooms[own(name)] = { holds: holds.map(own), switches: switches.map(own) };
    for (const door of doors)
      whole.doors.push({ ...door, between: door.between.map(own), key: own(door.key), switch: own(door.switch) });
    if (whole.goal) whole.doors.push({ between: [whole.goal, own(start)], ...joint });
    whole.goal = own(goal);
  }
  return whole;
}

/** The same puzzle, which cannot be taken apart: a door that never opens ties its two ends. */
const tied = (plan) => ({ ...plan, doors: [...plan.doors, { between: [plan.start, plan.goal], key: "nowhere" }] });

test("a puzzle that is solved in parts has the verdict, the reach and the length of loss that it has as one", () => {
  const verdicts = new Set();
  const gist = ({ verdict, unreached, order, isShortest }) => [verdict, unreached, order?.length, isShortest];
  const winnable = Array.from({ length: 200 }, (_, seed) => randomPlan(seed)).filter(
    (plan, seed) => plan.doors.length < 8 && (seed % 8 === 0 || solveRooms(plan).verdict !== "unreachable"),
  );
  for (let first = 0; first + 2 <= winnable.length; first++) {
    const plan = chained(winnable.slice(first, first + 2), { oneWay: first % 3 === 0 });
    const inParts = solveRooms(plan);
    expect(gist(inParts), `plans from ${first}`).toEqual(gist(solveRooms(tied(plan))));
    verdicts.add(inParts.verdict);
  }
  expect(verdicts).toEqual(new Set(["safe", "stuck", "unreachable"]));
});

test("ten floors of small keys, switches and pits are proved, and walked", () => {
  const { ok, level } = generate(defineRecipe({ extends: "temple", floors: 10 }), { seed: 1 });
  expect(ok).toBe(true);
  expect(verify(level)).toMatchObject({ ok: true, walkthrough: expect.arrayContaining([expect.anything()]) });
});

test("a losing order that may not be the shortest says so", () => {
  const gems = (count) => Array.from({ length: count }, (_, index) => `gem-${index}`);
  // Every order of picking up the gems is as short as every other, and all of them come before the trap.
  const trapBehind = (count) => ({
    start: "hall",
    goal: "end",
    rooms: {
      hall: { holds: gems(count) },
      end: {},
      trap: {},
      ...Object.fromEntries(gems(count).map((gem) => [gem, {}])),
    },
    doors: [
      ...gems(count).map((gem, index) => ({ between: [index ? `gem-${index - 1}` : "hall", gem], key: gem })),
      { between: [`gem-${count - 1}`, "trap"], oneWay: true },
      { between: [`gem-${count - 1}`, "end"] },
    ],
  });
  expect(solveRooms(trapBehind(3)).sentence).toMatch(/no way leads to the goal$/);
  expect(solveRooms(trapBehind(20)).sentence).toMatch(/to the goal \(there may be a shorter way to lose\)$/);
});

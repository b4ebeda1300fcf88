import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { defineRecipe, generate } from "../../../src/index.ts";
import { Game, verify } from "../../../src/play/index.ts";
import { flood, keysOf, nameOf } from "../../play/by-hand.ts";
import { recipeFrom, seeds } from "../../support/recipes.ts";
import { expectLockedLevels } from "./expect-locks.ts";

const floorWith = (settings) => defineRecipe({ extends: "lab-wing", ...settings });

test.each([
  ["quarters", { count: 3, order: "open" }, {}],
  ["offices", { count: 4, order: "chained" }, {}],
  ["cold-store", { count: 2, order: "chained" }, { floors: 3 }],
  ["plant-floor", { count: 6, order: "open" }, { goal: "farthest" }],
])("%s with %j", (preset, locks, more) => {
  expectLockedLevels(defineRecipe({ extends: preset, locks, ...more }), locks, seeds(6));
});

test.each(["open", "chained"])("%s locks on assembled floors with wide doors, loops and stairs", async (order) => {
  const tower = fileURLToPath(new URL("tower.yaml", import.meta.url));
  const locks = { count: 2, order };
  const recipe = await recipeFrom(JSON.stringify({ extends: tower, locks }));
  // A floor of two or three rooms has no place for a second lock.
  const roomy = seeds(16).filter((seed) =>
    generate(recipe, { seed }).report.findings.every(({ subject }) => subject !== "locks"),
  );
  expect(roomy.length).toBeGreaterThan(7);
  expectLockedLevels(recipe, locks, roomy);
});

test("the share of bodies changes only who carries a key", () => {
  const recipes = [0, 0.5, 1].map((bodyShare) => floorWith({ locks: { count: 4, bodyShare } }));
  const carried = [0, 0, 0];
  for (const seed of seeds(40)) {
    const [none, ...others] = recipes.map((recipe, i) => {
      const { floors } = generate(recipe, { seed }).level;
      for (const key of floors[0].things.filter(({ type }) => type === "key")) {
        if (key.body) carried[i]++;
        expect(key.contents.slice(-4)).toEqual(key.body ? ["shirt", "trousers", "shoe", key.id] : [key.id]);
        expect(key.variant).toMatch(key.body ? /^body_[123]$/ : /^key_crate$/);
        Object.assign(key, { body: 0, variant: 0, name: 0, contents: 0 });
      }
      return JSON.stringify(floors);
    });
    expect(others.map((other) => other === none)).toEqual([true, true]);
  }
  expect([carried[0], Math.abs(carried[1] - 100) < 20, carried[2]]).toEqual([40, true, 160]);
});

test("a body is named for its room, and keys lie in rooms of their own, mostly off the direct route", () => {
  const recipe = floorWith({ locks: { count: 3, bodyShare: 1 } });
  let onRoute = 0;
  for (const seed of seeds(20)) {
    const { level } = generate(recipe, { seed });
    const [fromStart, fromGoal] = [level.start, level.goal].map((from) => flood(level, () => true, from));
    const keys = keysOf(level);
    expect(new Set(keys.map(({ room }) => room)).size).toBe(3);
    for (const key of keys) {
      const { kind } = level.floors[0].rooms.find(({ id }) => id === key.room);
      expect(recipe.plans.kinds.kinds.find(({ id }) => id === kind).bodies).toContain(key.name);
      if (fromStart.get(nameOf(key)) + fromGoal.get(nameOf(key)) === fromStart.get(nameOf(level.goal))) onRoute++;
    }
  }
  expect(onRoute).toBeLessThan(3);
});

test("too many locks are a shortfall on a level that can still be finished", () => {
  const { ok, level, report } = generate(floorWith({ locks: { count: 200 } }));
  expect(ok).toBe(false);
  expect(report.findings.find(({ rule }) => rule === "count").message).toContain(`Only ${keysOf(level).length} of 200`);
  const game = new Game(level);
  for (const action of verify(level).walkthrough) game.act(action);
  expect(game.atGoal).toBe(true);
});

test("a required room's note can name the goal", () => {
  const { level } = generate(floorWith({ rooms: [{ note: "the old chapel" }], goal: { note: "The Old Chapel" } }));
  const { spans } = level.floors[0].rooms.find(({ note }) => note === "the old chapel");
  expect(spans.some(([y, first, last]) => y === level.goal.y && first <= level.goal.x && level.goal.x <= last)).toBe(
    true,
  );
});

test.each([
  [{ goal: "nearest" }, /farthest/],
  [{ goal: { kind: "sump", room: "room-1" } }, /one of/],
  [{ goal: { kind: "smup" } }, /did you mean "sump"/],
  [{ goal: { note: "attic" } }, /unknown note "attic"/],
  [{ goal: { template: "throne" } }, /floorplan layout has no templates/],
  [{ locks: { count: 1e9 } }, /locks.count/],
  [{ locks: { order: "nested" } }, /locks.order/],
])("%j is refused at load", (settings, message) => {
  expect(() => floorWith(settings)).toThrow(message);
});

test("more locks than a floor could ever hold are named before it is generated", () => {
  const doubtsOf = (count) => floorWith({ size: "80x50", locks: { count } }).doubts;
  expect(doubtsOf(500)).toMatchObject([{ setting: ["locks", "count"], message: expect.stringContaining("500 locks") }]);
  expect(doubtsOf(20)).toEqual([]);
});

test("locks favour the kinds that are worth locking", () => {
  const lockedLabs = (worthLocking) => {
    const recipe = defineRecipe({ extends: "lab-wing", furnish: null, kinds: { lab: { worthLocking } } });
    const rooms = seeds(20).flatMap((seed) => generate(recipe, { seed }).level.floors[0].rooms);
    return rooms.filter(({ kind, lock }) => kind === "lab" && lock).length;
  };
  expect(lockedLabs(20)).toBeGreaterThan(30);
  expect(lockedLabs(0)).toBeLessThan(5);
});

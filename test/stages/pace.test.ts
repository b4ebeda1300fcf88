import { expect, it } from "vitest";
import { distancesFromStart } from "../../src/pipeline/distances.ts";
import { defineRecipe } from "../../src/recipe/define.ts";
import { generate } from "../../src/recipe/generate.ts";
import { seeds } from "../support/recipes.ts";

/** Monsters to a cell of room, in each tenth of the way from the start to the far end. */
function densities(populate) {
  const recipe = defineRecipe({ extends: "offices", furnish: null, locks: null, populate, mix: null });
  const [monsters, cells] = [Array(10).fill(0), Array(10).fill(0)];
  for (const seed of seeds(80)) {
    const { level } = generate(recipe, { seed });
    const [distances] = distancesFromStart(level);
    const tenth = (x, y) => Math.floor((10 * distances.at(x, y)) / (distances.farthest + 1));
    const { rooms, things } = level.floors[0];
    for (const [y, from, to] of rooms.flatMap(({ spans }) => spans))
      for (let x = from; x <= to; x++) cells[tenth(x, y)]++;
    for (const { type, room, x, y } of things) if (type === "monster" && room) monsters[tenth(x, y)]++;
  }
  return monsters.map((count, tenth) => count / cells[tenth]);
}

it("lets danger ebb after a peak, and come back higher", () => {
  const waves = densities({});
  expect(waves[5]).toBeLessThan(0.8 * waves[3]);
  expect(waves[8]).toBeGreaterThan(waves[3]);
  const steady = densities({ ebb: 0 });
  expect(steady[5]).toBeGreaterThan(0.95 * steady[3]);
});

it("puts a boss by the goal, and says so when there is no goal", () => {
  const mines = (more) => defineRecipe({ extends: "mines", populate: { boss: "dragon" }, ...more });
  for (const seed of seeds(5)) {
    const { goal, floors } = generate(mines(), { seed }).level;
    const [boss, ...others] = floors[0].things.filter(({ variant }) => variant === "dragon");
    expect([boss.properties.boss, boss.contents.at(-1), others]).toEqual([true, "ember_heart", []]);
    expect(Math.abs(boss.x - goal.x) + Math.abs(boss.y - goal.y)).toBeLessThan(6);
  }
  const { findings } = generate(mines({ goal: null, locks: null })).report;
  expect(findings).toContainEqual(expect.objectContaining({ severity: "shortfall", subject: "boss" }));
});

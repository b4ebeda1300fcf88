import { expect, test } from "vitest";
import { flood } from "../../../src/grid/flood.ts";
import { defineRecipe, generate } from "../../../src/index.ts";

const BARE = { furnish: null, populate: null, locks: null };
const levelsOf = (settings, count = 12) => {
  const recipe = defineRecipe({ ...BARE, ...settings });
  return Array.from({ length: count }, (_, seed) => generate(recipe, { seed }).level);
};
const roomCellsOf = ({ rooms, width }) =>
  rooms.flatMap(({ spans }) =>
    spans.flatMap(([y, first, last]) => Array.from({ length: last - first + 1 }, (_, i) => y * width + first + i)),
  );

/** The steps to each cell that can be walked to. */
function stepsFrom(floor, starts, shut = []) {
  const steps = new Map();
  flood(floor, starts, (cell, from) => {
    if (!floor.legend[floor.cells[cell]].walkable || shut.includes(cell)) return false;
    return steps.set(cell, (steps.get(from) ?? -1) + 1) !== undefined;
  });
  return steps;
}

/** The share of doors whose two sides are within twelve steps without them. */
function idleShareOf(levels) {
  const idle = levels.flatMap(({ floors: [floor] }) =>
    floor.doors.map(({ cells }) => {
      const door = cells.map(([x, y]) => y * floor.width + x);
      const isOpen = (cell) => floor.legend[floor.cells[cell]].walkable && !door.includes(cell);
      const across = isOpen(door[0] - 1) && isOpen(door[0] + 1) ? 1 : floor.width;
      return stepsFrom(floor, [door[0] - across], door).get(door[0] + across) <= 12;
    }),
  );
  return idle.filter(Boolean).length / idle.length;
}

function meanStepsToRoom(levels) {
  const steps = levels.flatMap(({ floors: [floor] }) => [...stepsFrom(floor, roomCellsOf(floor)).values()]);
  return steps.reduce((sum, each) => sum + each) / steps.filter(Boolean).length;
}

test.each(["mines", "keep", "great-halls", "labyrinth"])("under 2%% of the doors of %s save no walk", (preset) => {
  expect(idleShareOf(levelsOf({ extends: preset }, 6))).toBeLessThan(0.02);
});

test("it is shortestLoop that keeps them out", () => {
  // Rough rooms have no doors, so these have no kinds.
  const doored = { extends: "mines", mix: null, goal: null };
  expect(idleShareOf(levelsOf({ ...doored, dig: { shortestLoop: 0 } }, 6))).toBeGreaterThan(0.04);
  expect(idleShareOf(levelsOf(doored, 6))).toBeLessThan(0.02);
});

test.each(["labyrinth", "keep"])("chambers at least halve the walk to a room in %s", (preset) => {
  const without = meanStepsToRoom(levelsOf({ extends: preset, dig: { chambers: { count: 0 } } }));
  expect(meanStepsToRoom(levelsOf({ extends: preset }))).toBeLessThan(Math.min(20, without / 2));
});

test("the way to the keep goes right round it", () => {
  for (const { floors, start, goal } of levelsOf({ extends: "keep" })) {
    const [floor] = floors;
    for (const [x, y, dx, dy] of [
      [0, floor.height >> 1, 1, 0],
      [floor.width >> 1, 0, 0, 1],
      [floor.width - 1, floor.height >> 1, -1, 0],
    ]) {
      const across = Math.ceil(0.18 * (dx ? floor.width : floor.height));
      const band = Array.from({ length: across }, (_, i) => (y + i * dy) * floor.width + x + i * dx);
      expect(stepsFrom(floor, [start.y * floor.width + start.x], band).has(goal.y * floor.width + goal.x)).toBe(false);
    }
  }
});

test("chambers with no maze to stand in are a shortfall", () => {
  const { ok, report } = generate(defineRecipe({ extends: "mines", dig: { chambers: { count: 2 } } }));
  expect(ok).toBe(false);
  expect(report.findings).toContainEqual(expect.objectContaining({ subject: "chamber", severity: "shortfall" }));
});

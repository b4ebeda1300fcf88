import { describe, expect, it } from "vitest";
import { replay } from "../../../src/core/trace.ts";
import { Regions, regionsLessIslands } from "../../../src/grid/regions.ts";
import { defineRecipe, generate } from "../../../src/index.ts";
import { areaOf } from "../../../src/level/spans.ts";
import { walkableCells } from "../../../src/level/standing-room.ts";

function floorsOf(cave, size = "80x50", seeds = 8) {
  const recipe = defineRecipe({ layout: "cave", size, cave });
  return Array.from({ length: seeds }, (_, seed) => generate(recipe, { seed }).level.floors[0]);
}

const mean = (floors, measure) => floors.reduce((sum, floor) => sum + measure(floor), 0) / floors.length;
const roomArea = ({ rooms }) => rooms.reduce((sum, { spans }) => sum + areaOf(spans), 0);
const islands = (floor) => 1 - regionsLessIslands(walkableCells(floor));

/** Cell sides along the walls of the chambers, for each cell of their floor. */
function raggedness(floor) {
  const open = walkableCells(floor);
  let sides = 0;
  for (const { spans } of floor.rooms)
    for (const [y, first, last] of spans)
      for (let x = first; x <= last; x++) sides += [1, 2, 4, 8].filter((side) => !(open.sidesAt(x, y) & side)).length;
  return sides / roomArea(floor);
}

describe("the cave layout", () => {
  it.each([
    ["80x50", {}],
    ["12x12", {}],
    ["12x200", { winding: 1 }],
    ["60x40", { open: 0.65, chambers: 4, rough: 1, loops: 50 }],
    ["60x40", { open: 0.1, pillars: 1, rough: 0 }],
    ["90x70", { chambers: "30-64", pillars: 1, rough: 1 }],
  ])("digs one piece, whose chambers are rough rooms without doors, at %s with %j", (size, cave) => {
    const recipe = defineRecipe({ layout: "cave", size, cave });
    for (let seed = 0; seed < 10; seed++) {
      const events = [];
      const { ok, level } = generate(recipe, { seed, trace: (event) => events.push(event) });
      const [floor] = level.floors;
      expect(ok).toBe(true);
      expect(new Regions(walkableCells(floor)).count).toBe(1);
      expect(events.filter(({ builder }) => builder === "connect")).toEqual([]);
      expect(floor.doors).toEqual([]);
      expect(floor.rooms.every(({ rough }) => rough)).toBe(true);
      expect(roomArea(floor)).toBe(floor.cells.filter((cell) => floor.legend[cell].name === "floor").length);
      expect(Buffer.from(replay(events)[0].cells).equals(floor.cells)).toBe(true);
    }
  });

  it.each([0.2, 0.4, 0.6])("opens %d of the map", (open) => {
    for (const floor of floorsOf({ open }))
      expect(Math.abs(walkableCells(floor).count() / 4000 - open)).toBeLessThan(0.06);
  });

  it.each([6, 12, 20])("makes chambers about %d cells across", (chambers) => {
    const across = mean(floorsOf({ chambers, pillars: 0 }, "120x80", 3), (floor) =>
      Math.sqrt((4 * roomArea(floor)) / floor.rooms.length / Math.PI),
    );
    expect(Math.abs(across / chambers - 1)).toBeLessThan(0.15);
  });

  it("adds a ring round the rock for each loop", () => {
    const [none, some] = [0, 6].map((loops) => mean(floorsOf({ loops, pillars: 0, rough: 0, winding: 0 }), islands));
    expect(none).toBeLessThan(1);
    expect(some - none).toBeGreaterThan(5);
    expect(some - none).toBeLessThan(7);
  });

  it("is more ragged when it is rough, has longer passages when they wind, and more islands with pillars", () => {
    const gain = (key, measure) =>
      mean(floorsOf({ pillars: 0, [key]: 1 }), measure) / mean(floorsOf({ pillars: 0, [key]: 0 }), measure);
    expect(gain("rough", raggedness)).toBeGreaterThan(1.15);
    expect(gain("winding", (floor) => walkableCells(floor).count() - roomArea(floor))).toBeGreaterThan(1.15);
    expect(gain("pillars", islands)).toBeGreaterThan(2);
  });

  it("says when there is no space for the loops that were asked for", () => {
    const { report } = generate(defineRecipe({ layout: "cave", size: "30x20", cave: { loops: 30 } }));
    expect(report.findings).toContainEqual(expect.objectContaining({ rule: "loops", setting: ["cave", "loops"] }));
  });

  it("has doors only where there are locks", () => {
    const recipe = defineRecipe({ layout: "cave", goal: "farthest", locks: { count: 2 } });
    for (let seed = 0; seed < 10; seed++) {
      const { ok, level } = generate(recipe, { seed });
      expect(ok).toBe(true);
      expect(new Set(level.floors[0].doors.map(({ key }) => key ?? "plain")).size).toBe(2);
    }
  });

  it.each([
    [{ size: "8x50" }, /each side is 12 to 4096/],
    [{ cave: { open: 0.9 } }, /cave\.open/],
    [{ cave: { chambers: "2-9" } }, /4 to 64 cells across/],
    [{ size: "20x20", cave: { chambers: "30-40" } }, /does not fit on a floor of 20x20/],
  ])("refuses %j", (settings, message) => {
    expect(() => defineRecipe({ layout: "cave", ...settings })).toThrow(message);
  });
});

import { describe, expect, test } from "vitest";
import { defineRecipe, generate, toLevelFile } from "../../../src/index.ts";
import { seeds } from "../../support/recipes.ts";
import { brokenRules } from "./broken-rules.ts";
import { BEND, CELL, FORK, GATE, HALL, LANDING, map, PASSAGE, STAIRS_DOWN, settingsWith } from "./rooms.ts";

/** Levels that kept every promise, by the report and by the independent check. */
function levelsOf(settings, count = 25, checked = settings) {
  const recipe = defineRecipe(settings);
  return seeds(count).map((seed) => {
    const { ok, level, report } = generate(recipe, { seed });
    expect(ok, JSON.stringify(report.findings)).toBe(true);
    expect(brokenRules(checked, toLevelFile(level), report)).toEqual([]);
    return level;
  });
}
const named = ({ pieces }, name) => pieces.filter(({ template }) => template === name);
const only = (templates, assemble, rest = {}) => ({ layout: "assemble", assemble, templates, ...rest });

test.each([0, "<=0", "0-0", "2-0"])("a count of %j has no maximum", (count) => {
  const withCount = (count) => settingsWith({ rooms: 40 }, { hall: { map: HALL, weight: 5, count } });
  for (const level of levelsOf(withCount(count), 5, withCount(0)))
    expect(named(level, "hall").length).toBeGreaterThan(4);
});

test("a weight of 0 is placed only to meet a minimum, and the goal is required", () => {
  const more = { shop: { map: CELL, weight: 0, count: "2+" }, boss: { map: CELL, weight: 0 } };
  for (const level of levelsOf(settingsWith({ rooms: 20 }, more, { goal: { template: "boss" } }))) {
    expect([named(level, "shop").length, named(level, "boss").length]).toEqual([2, 1]);
    const { spans } = level.floors[0].rooms.find(({ template }) => template === "boss");
    expect(spans.some(([y, first, last]) => y === level.goal.y && first <= level.goal.x && level.goal.x <= last)).toBe(
      true,
    );
  }
});

test("a room joins a copy of itself only where a connector names it", () => {
  const chain = (passage) =>
    only({ gate: { map: GATE, depth: 0 }, passage: { map: PASSAGE, ...passage } }, { rooms: 12 });
  levelsOf(chain({ connectors: { north: { allow: { passage: 1, gate: 1 } } } }));
  const { ok, level } = generate(defineRecipe(chain({ allow: { passage: 1, gate: 1 } })));
  expect([ok, level.pieces.length]).toEqual([false, 4]);
});

test("minimums that leave no slack are planned, not hoped for", () => {
  const more = {
    key: { map: CELL, count: 1, depth: 2 },
    lobby: { map: PASSAGE, weight: 5, count: 1 },
    boss: { map: CELL, count: 1, depth: "29+", allow: { lobby: 1 } },
  };
  levelsOf(settingsWith({ rooms: 30 }, more));
  levelsOf(settingsWith({ rooms: 60, loops: 2 }, more));
  levelsOf(settingsWith({ style: "branching", rooms: 60 }, more, { goal: { template: "boss" } }));
  levelsOf(settingsWith({ rooms: 600 }, { boss: { map: CELL, count: 1, depth: "500+" } }), 2);
});

test("many required dead ends do not choke the level", () => {
  levelsOf(settingsWith({ rooms: 40 }, { tomb: { map: CELL, count: 14 } }));
  levelsOf(settingsWith({ rooms: 1000 }, { tomb: { map: CELL, count: 100 } }), 2);
  levelsOf(settingsWith({ rooms: 1000 }, { cell: { map: CELL, weight: 8 } }), 2);
});

test("a long main path finds its way out of its own coils, and branches fill a large level", () => {
  levelsOf(settingsWith({ style: "branching", rooms: 1500, path: { length: 600 } }), 1);
});

test("absurd counts end in a report", () => {
  const branches = { spur: { count: "5000-1000000000" } };
  const { report } = generate(defineRecipe(settingsWith({ style: "branching", branches, steps: 100_000 })));
  expect(report.findings).toMatchObject([{ rule: "branches", subject: "spur" }]);
});

test("the least level with a loop is found, and many loops too", () => {
  levelsOf(only({ a: { map: HALL }, b: { map: HALL } }, { rooms: 8, loops: 1 }));
  levelsOf(settingsWith({ rooms: 60, loops: 10 }, { boss: { map: CELL, count: 1, depth: "8+" } }), 10);
});

test("the start stands on the spawn point, and its facing turns with the room", () => {
  const gate = { map: map("#+###", "#..@#", "#####"), depth: 0, spawn: { facing: "west" } };
  for (const { start, floors, pieces } of levelsOf(settingsWith({ mirror: true }, { gate }))) {
    const [dx, dy] = { north: [0, -1], east: [1, 0], south: [0, 1], west: [-1, 0] }[start.facing];
    const { rows } = toLevelFile({ ...generate(defineRecipe(settingsWith())).level, floors, pieces }).floors[0];
    expect([-1, 0, 1, 2, 3].map((step) => rows[start.y + step * dy][start.x + step * dx]).join("")).toBe("#...#");
  }
});

test("without a spawn point the start is a floor cell", () => {
  const ring = map("##+##", "#...#", "+.O.+", "#...#", "#####");
  for (const level of levelsOf(only({ a: { map: ring }, b: { map: ring } }, { rooms: 5 })))
    expect(toLevelFile(level).floors[0].rows[level.start.y][level.start.x]).toBe(".");
});

test("size bounds the level, and floors are cropped to what was built", () => {
  for (const level of levelsOf(settingsWith({ rooms: 25 }, {}, { size: "60x20" }))) {
    const { rows, width, height } = toLevelFile(level).floors[0];
    expect(width <= 60 && height <= 20).toBe(true);
    const rims = [rows[0], rows.at(-1), rows.map((row) => row[0]).join(""), rows.map((row) => row.at(-1)).join("")];
    expect(rims.every((rim) => rim.includes("#"))).toBe(true);
  }
});

test("floor that is sealed on purpose need not be reached", () => {
  const tomb = { map: map("#+###", "#.#.#", "#####"), decorative: true, count: 1 };
  for (const { floors } of levelsOf(settingsWith({}, { tomb }), 5)) expect(floors[0].decorative).toHaveLength(1);
});

test("names may be any word", () => {
  const templates = {
    constructor: { map: GATE, count: 1 },
    toString: { map: HALL },
    crème: { map: FORK, note: "a dairy" },
  };
  const [level] = levelsOf(only(templates, { rooms: 10 }), 1);
  expect(level.floors[0].rooms.find(({ template }) => template === "crème").note).toBe("a dairy");
});

test.each(["sprawl", "branching"])("%s goes down through three floors, by stairs", (style) => {
  const more = { down: { map: STAIRS_DOWN }, landing: { map: LANDING }, boss: { map: CELL, count: 1, floor: 3 } };
  const settings = settingsWith({ style, rooms: "45-50", floors: 3, stairs: "down", loops: 1 }, more, {
    goal: { template: "boss" },
  });
  for (const { start, goal, floors, links } of levelsOf(settings)) {
    expect([start.floor, goal.floor]).toEqual([0, 2]);
    for (const { from, to } of links) {
      const variantAt = ({ floor, x, y }) =>
        floors[floor].things.find((thing) => thing.x === x && thing.y === y).variant;
      const [upper, lower] = [from, to].sort((a, b) => a.floor - b.floor);
      expect([variantAt(lower), variantAt(upper), lower.floor - upper.floor]).toEqual(["stairs_up", "stairs_down", 1]);
    }
  }
});

describe("branching", () => {
  const more = { boss: { map: CELL, count: 1 }, vault: { map: CELL, count: 2, depth: "5+" } };
  const path = { length: "10-12", rooms: ["passage", "hall", "fork"] };
  const branches = {
    treasure: { count: 2, length: "2-3", depth: "4+", rooms: ["passage", "bend"], ends: ["vault"] },
    spur: { count: "1-3", length: 1, ends: ["cell"] },
  };
  const settings = settingsWith({ style: "branching", path, branches }, more, { goal: { template: "boss" } });
  const on = ({ pieces }, branch) => pieces.filter((piece) => piece.branch === branch);

  test("keeps each path's length, rooms, end, count and starting depth", () => {
    const spurCounts = new Set();
    for (const level of levelsOf(settings, 60)) {
      const main = on(level, "main");
      expect(main.map(({ template }) => template).join(" ")).toMatch(/^gate( passage| hall| fork){8,10} boss$/);
      expect(main.map(({ depth }) => depth)).toEqual(seeds(main.length));
      for (const branch of [on(level, "treasure-1"), on(level, "treasure-2")]) {
        expect(branch.map(({ template }) => template).join(" ")).toMatch(/^(passage |bend ){1,2}vault$/);
        expect(main.find(({ id }) => id === branch[0].parent).depth).toBeGreaterThanOrEqual(4);
      }
      const rest = level.pieces.filter(({ branch }) => !/^(main|treasure-[12])$/.test(branch));
      expect(rest.map(({ branch, template }) => `${branch} ${template}`)).toEqual(
        seeds(rest.length).map((n) => `spur-${n} cell`),
      );
      spurCounts.add(rest.length);
    }
    expect(spurCounts).toEqual(new Set([1, 2, 3]));
  });

  test("straightness straightens the path", () => {
    const templates = { gate: { map: GATE, depth: 0 }, a: { map: HALL }, b: { map: HALL }, bend: { map: BEND } };
    const widthsAt = (straightness) =>
      levelsOf(
        only(templates, { style: "branching", path: { length: 10, straightness, ends: ["a", "b"] }, branches: {} }),
      ).map(({ floors: [{ width, height }] }) => Math.min(width, height));
    expect(Math.max(...widthsAt(1))).toBe(5);
    expect(widthsAt(0).filter((width) => width > 5).length).toBeGreaterThan(20);
  });

  test("a goal with a depth limit shortens the usual path", () => {
    const boss = { map: CELL, count: 1, depth: "3-4" };
    levelsOf(settingsWith({ style: "branching", rooms: 40 }, { boss }, { goal: { template: "boss" } }));
  });
});

describe("a room that cannot be placed", () => {
  // Its only connector lies at the bottom of a slot that nothing is narrow enough for.
  const slot = map("###   ###", "#.#   #.#", "#.##+##.#", "#.......#", "#########");
  const templates = {
    gate: { map: GATE, depth: 0 },
    hall: { map: HALL },
    fork: { map: HALL },
    shrine: { map: slot, count: 1 },
  };
  const assemble = { rooms: 12, loops: 1, steps: 100_000 };

  test("is named, with the rule, the counts and the connector that stuck, and the rest is still built", () => {
    const { ok, level, report } = generate(defineRecipe(only(templates, assemble)));
    expect([ok, level.pieces.length, level.joins.length]).toEqual([false, 12, 12]);
    expect(report.findings).toMatchObject([{ severity: "shortfall", rule: "count", subject: "shrine" }]);
    const [{ message, at }] = report.findings;
    expect(message).toMatch(/0 of the 1 required.*overlap \(\d+\).*stuck at the connector "\w+" of piece-\d+/);
    expect(toLevelFile(level).floors[at.floor].rows[at.y][at.x]).toBe("#");
    expect(report.refusals.shrine.overlap).toBeGreaterThan(0);
  });

  test("leaves only a partial layout when it is the goal", () => {
    const { level, partial, report } = generate(
      defineRecipe(only(templates, assemble, { goal: { template: "shrine" } })),
    );
    expect([level, partial.pieces.length, report.findings[0].severity]).toEqual([undefined, 12, "error"]);
  });
});

test("a goal with no count is placed once", () => {
  const settings = settingsWith({}, { boss: { map: CELL, weight: 50 } }, { goal: { template: "boss" } });
  for (const level of levelsOf(settings, 5)) expect(named(level, "boss")).toHaveLength(1);
});

test("rooms that each require two more do not spend the budget that the goal needs", () => {
  const endless = { required: true, allow: { hydra: 1 } };
  const hydra = { map: FORK, connectors: { east: endless, west: endless, north: { allow: { hydra: 1, hall: 1 } } } };
  const more = { hydra, boss: { map: CELL, depth: "6+" } };
  levelsOf(settingsWith({ rooms: 100, loops: 1, steps: 300_000 }, more, { goal: { template: "boss" } }), 5);
});

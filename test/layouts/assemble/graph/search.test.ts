import { expect, test } from "vitest";
import { replay } from "../../../../src/core/trace.ts";
import { defineRecipe, generate } from "../../../../src/index.ts";
import { dataOf } from "../../../../src/recipe/data-of.ts";
import { withCode } from "../../../../src/recipe/with-code.ts";
import { recipeFrom, seeds } from "../../../support/recipes.ts";
import { TILES_PNG, tmx } from "../../world/drawn.ts";
import { departures } from "./departures.ts";
import { CORRIDORS, FIXED, grid, heaped, lattice, NARROW, PLAIN, ring, SHAPED, settingsOf, wheel } from "./graphs.ts";

function levelsOf(settings, count) {
  const recipe = defineRecipe(settings);
  return seeds(count).map((seed) => {
    const { ok, level, report } = generate(recipe, { seed });
    expect(ok, JSON.stringify(report.findings)).toBe(true);
    expect(departures(settings, level)).toEqual([]);
    return level;
  });
}

const withTemplates = (edges, changes, templates = PLAIN) =>
  settingsOf(
    edges,
    Object.fromEntries(Object.entries(templates).map(([name, each]) => [name, { ...each, ...changes[name] }])),
  );
const countOf = (level, name) => level.pieces.filter(({ template }) => template === name).length;

test.each(
  Object.entries({
    "a triangle": settingsOf(ring(3)),
    "a triangle through corridors": settingsOf(ring(3), NARROW, CORRIDORS),
    "a long ring": settingsOf(ring(30), SHAPED),
    "a wheel": settingsOf(wheel(6)),
    "a grid": settingsOf(grid(5, 5), SHAPED),
    "a grid through corridors": settingsOf(grid(3, 3), NARROW, CORRIDORS),
    "fixed connectors": settingsOf(lattice(1, 20, 3), FIXED),
    "fixed connectors and corridors": settingsOf(lattice(2, 20, 3), FIXED, CORRIDORS),
    "corridors with sliding doors": settingsOf(grid(3, 2), NARROW, {
      nook: { slide: {}, map: "#####\n#...#\n#...#\n#####" },
    }),
    "mirrored rooms that may not turn": { ...settingsOf(ring(7), SHAPED), assemble: { turn: false, mirror: true } },
  }),
)("%s: every room once, and exactly its doors", (_, settings) => void levelsOf(settings, 4));

test("random planar graphs are built", () => {
  for (const seed of seeds(6)) {
    levelsOf(settingsOf(heaped(seed, 20, 6)), 1);
    levelsOf(settingsOf(lattice(seed, 30, 6, 0.3), SHAPED), 1);
  }
});

test("seeds give different layouts, and compact ones", () => {
  const levels = levelsOf(settingsOf(lattice(3, 30, 3)), 12);
  const fills = levels.map(
    ({ pieces, floors }) => pieces.reduce((sum, { size }) => sum + size[0] * size[1], 0) / floors[0].cells.length,
  );
  expect(fills.reduce((sum, each) => sum + each) / fills.length).toBeGreaterThan(0.5);
  const quarters = levels.map(
    ({ start, floors: [{ width, height }] }) => `${start.x > width / 2}${start.y > height / 2}`,
  );
  expect(new Set(quarters).size).toBeGreaterThan(2);
  expect(new Set(levels.map(({ floors }) => floors[0].cells.join())).size).toBe(12);
});

test("a template's weight, count, depth and lists hold, and so does the level's size", () => {
  const edges = lattice(4, 16, 2);
  for (const level of levelsOf(withTemplates(edges, { hall: { count: 2 }, closet: { weight: 0 } }), 4))
    expect([countOf(level, "hall"), countOf(level, "closet")]).toEqual([2, 0]);
  for (const { pieces } of levelsOf(withTemplates(edges, { hall: { depth: "4+", weight: 9 } }), 4))
    expect(
      Math.min(
        ...pieces
          .slice(1)
          .filter(({ template }) => template === "hall")
          .map(({ depth }) => depth),
      ),
    ).toBeGreaterThan(3);
  for (const { pieces, joins } of levelsOf(withTemplates(edges, { hall: { deny: ["closet"] } }), 4)) {
    const pairs = joins.map((join) =>
      join.pieces
        .map((id) => pieces.find((each) => each.id === id).template)
        .sort()
        .join(),
    );
    expect(pairs).not.toContain("closet,hall");
  }
  for (const { floors } of levelsOf({ ...settingsOf(edges), size: "90x40" }, 4))
    expect([floors[0].width <= 90, floors[0].height <= 40]).toEqual([true, true]);
  const heavy = levelsOf(withTemplates(edges, { closet: { weight: 8 } }), 10);
  expect(heavy.reduce((sum, level) => sum + countOf(level, "closet"), 0) / 160).toBeGreaterThan(0.6);
});

test("a required connector is used", () => {
  const settings = withTemplates(
    lattice(5, 10, 1),
    { "room-7-11": { weight: 5, connectors: { north: { required: true } } } },
    FIXED,
  );
  for (const { pieces, joins } of levelsOf(settings, 4)) {
    const used = joins.flatMap((join) => join.pieces.filter((_, end) => join.connectors[end] === "north"));
    expect(used).toEqual(
      expect.arrayContaining(pieces.filter(({ template }) => template === "room-7-11").map(({ id }) => id)),
    );
  }
});

test("a drawing is cut only along its marked stretch, however it is turned", async () => {
  const isWall = (x, y) => x % 8 === 0 || y % 8 === 0;
  const objects = '<object id="1" type="slide" x="48" y="0" width="48" height="16"/>';
  const files = {
    "tiles.png": TILES_PNG,
    "cell.tmx": tmx(9, 9, { ground: () => 1, walls: (x, y) => isWall(x, y) && 2 }, { objects }),
  };
  const settings = settingsOf([[0, 1]], { cell: { file: "cell.tmx" }, hall: NARROW.hall });
  settings.graph.rooms = { r0: { templates: ["cell"] }, r1: { templates: ["hall"] } };
  const recipe = await recipeFrom(JSON.stringify(settings), files);
  for (const seed of seeds(12)) {
    const { level } = generate(recipe, { seed });
    const [{ x, y, turn, openings }] = level.floors[0].stamps;
    const cut = [openings[0].x - x, openings[0].y - y];
    expect(cut[(turn + 1) & 1]).toBe([0, 8, 8, 0][turn]);
    expect([3, 4, 5]).toContain(cut[turn & 1]);
  }
});

test("a loop that cannot close is named, and what was placed is kept", () => {
  const settings = settingsOf([...ring(5), [0, 5]], { square: FIXED["room-7-7"] });
  const { ok, partial, report } = generate(defineRecipe({ ...settings, assemble: { steps: 20_000 } }));
  const { rule, message, rooms, at } = report.findings.at(-1);
  expect([ok, rule, rooms.toSorted()]).toEqual([false, "loop", ["r0", "r1", "r2", "r3", "r4"]]);
  expect(message).toMatch(/^The loop (r\d - ){5}r\d does not close at "r\d": .* in 2\d{4} steps/);
  expect(partial.pieces.length).toBeGreaterThan(2);
  expect(at.x).toBeLessThan(partial.floors[0].width);
  expect(report.refusals.square.backtrack).toBeGreaterThan(0);
});

test("a level that is too small for its graph says so", () => {
  const { report } = generate(defineRecipe({ ...settingsOf(grid(9, 1)), size: "20x20", assemble: { steps: 20_000 } }));
  expect(report.findings.at(-1)).toMatchObject({ rule: "fit", message: expect.stringContaining("20x20") });
});

test("a trace replays to the level and moves nothing, and another thread builds the same", () => {
  const recipe = defineRecipe(settingsOf(grid(4, 4), NARROW, CORRIDORS));
  const events = [];
  const { level } = generate(recipe, { seed: 2, trace: (event) => events.push(event) });
  expect(replay(events)[0].cells).toEqual(level.floors[0].cells);
  expect(generate(withCode(structuredClone(dataOf(recipe))), { seed: 2 }).level).toEqual(level);
});

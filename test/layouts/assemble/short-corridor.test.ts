import { expect, test } from "vitest";
import { generate } from "../../../src/index.ts";
import { areaOf } from "../../../src/level/spans.ts";
import { recipeFrom, seeds } from "../../support/recipes.ts";
import { TILES_PNG, tmx } from "../world/drawn.ts";

const HALL = { map: "###+###\n#.....#\n+.....+\n#.....#\n###+###" };
const files = { "tiles.png": TILES_PNG, "gap.tmx": tmx(2, 3, { ground: () => 1, walls: (_, y) => y !== 1 && 2 }) };
const assemble = (templates, more = {}) =>
  recipeFrom(JSON.stringify({ layout: "assemble", assemble: { rooms: 16, mirror: true }, templates, ...more }), files);

test.each([{ map: "#+#\n#+#" }, { file: "gap.tmx" }])("two connectors back to back are a room: %o", async (stub) => {
  const stages = { mix: { shrine: 1 }, goal: "farthest", locks: { count: 1 }, furnish: {}, populate: {} };
  const recipe = await assemble({ hall: HALL, stub, twin: stub }, stages);
  const areas = new Set();
  for (const seed of seeds(25)) {
    const { ok, level, report } = generate(recipe, { seed });
    expect(ok, JSON.stringify(report.findings)).toBe(true);
    for (const { piece, spans, template } of level.floors[0].rooms) {
      if (template === "hall") continue;
      expect(areaOf(spans)).toBe(level.joins.filter(({ pieces }) => pieces.includes(piece)).length);
      areas.add(areaOf(spans));
    }
  }
  expect(areas).toEqual(new Set([1, 2]));
});

test("such a room may be the start, the goal or the whole level", async () => {
  const stub = { map: "#++#\n#++#" };
  for (const rooms of [1, 2]) {
    const recipe = await assemble({ stub, twin: stub }, { assemble: { rooms } });
    for (const seed of seeds(6)) expect(generate(recipe, { seed }).ok).toBe(true);
  }
  const recipe = await assemble({ hall: HALL, other: HALL, stub: { map: "#+#\n#+#" } }, { goal: { template: "stub" } });
  for (const seed of seeds(6)) expect(generate(recipe, { seed }).ok).toBe(true);
});

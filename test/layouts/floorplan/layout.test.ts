import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseRange } from "../../../src/core/range.ts";
import { defineRecipe, generate, replay, toLevelFile } from "../../../src/index.ts";
import { areaOf, boundsOf } from "../../../src/level/spans.ts";
import { seeds } from "../../support/recipes.ts";
import { bannedNeighbours, FLOOR_PRESETS, shippedKinds, stepsFrom } from "./inspect.ts";

const bare = (settings) =>
  defineRecipe({ extends: "lab-wing", locks: null, furnish: null, populate: null, ...settings });
const ofKind = (floor, id) => floor.rooms.filter(({ kind }) => kind === id);
const touches = (room, [x, y]) =>
  room.spans.some(([row, first, last]) => Math.abs(row - y) + Math.max(0, first - x, x - last) === 1);

describe.each(FLOOR_PRESETS)("%s", (preset) => {
  const recipe = defineRecipe({ extends: preset });
  const results = seeds(60).map((seed) => generate(recipe, { seed }));

  test("gives sound buildings", () => {
    for (const { ok, level } of results) {
      expect(ok).toBe(true);
      const [floor] = level.floors;
      expect(bannedNeighbours(floor)).toEqual([]);
      const steps = stepsFrom(floor, level.start);
      expect(steps.filter((step) => step >= 0).length / steps.length).toBeGreaterThan(0.5);
      expect(steps[level.goal.y * floor.width + level.goal.x]).toBeGreaterThan(Math.max(...steps) / 2);
      const [liftHall] = ofKind(floor, "lift_hall");
      expect(floor.doors.filter(({ cells }) => touches(liftHall, cells[0]))).toHaveLength(1);
      const misfits = floor.rooms.filter(({ kind, spans }) => {
        const { min, max } = parseRange(shippedKinds[kind].size);
        const { width, height } = boundsOf(spans);
        const irregular = areaOf(spans) < width * height;
        return (
          Math.min(width, height) < min ||
          Math.max(width, height) > max ||
          irregular !== (shippedKinds[kind].outline === "rough")
        );
      });
      expect(misfits).toEqual([]);
    }
  });

  test("places each kind about as often as its weight asks", () => {
    for (const id of Object.keys(results[0].report.frequencies.kinds)) {
      const asked = results.reduce((sum, { report }) => sum + report.frequencies.kinds[id].asked, 0);
      const placed = results.reduce((sum, { level }) => sum + ofKind(level.floors[0], id).length, 0);
      expect(Math.abs(placed / asked - 1), id).toBeLessThan(0.35);
    }
  });

  test("is unchanged by a kind that its mix does not use", () => {
    const more = defineRecipe({
      extends: preset,
      kinds: { aviary: { size: "20-30", notBeside: ["store", "office"] } },
    });
    expect(toLevelFile(generate(more, { seed: 1 }).level)).toEqual(toLevelFile(results[0].level));
  });
});

test("any size and settings give a playable level, which its trace replays", () => {
  const share = fc.double({ min: 0, max: 1, noNaN: true });
  const settings = fc.record({
    extends: fc.constantFrom(...FLOOR_PRESETS),
    size: fc
      .tuple(fc.integer({ min: 16, max: 90 }), fc.integer({ min: 8, max: 60 }), fc.boolean())
      .map(([a, b, turn]) => (turn ? `${b}x${a}` : `${a}x${b}`)),
    floors: fc.integer({ min: 1, max: 3 }),
    floorplan: fc.record({
      corridorWidth: fc.constantFrom(1, 2, "1-4", 6),
      depth: fc.integer({ min: 1, max: 5 }),
      loops: share,
      notches: share,
    }),
  });
  const playable = (chosen, seed) => {
    const events = [];
    const { level, report } = generate(bare(chosen), { seed, trace: (event) => events.push(event) });
    expect(report.findings.filter(({ severity }) => severity !== "note")).toEqual([]);
    expect(replay(events).map(({ cells }) => cells.join(""))).toEqual(level.floors.map(({ cells }) => cells.join("")));
  };
  fc.assert(fc.property(settings, fc.nat(), playable), { seed: 1, numRuns: 200 });
});

test("floors have a mix each, and the lift arrives where it left", () => {
  const recipe = bare({ floors: [{}, { mix: { cave: 1, burrow: 1 } }, { rooms: ["a crypt"] }] });
  for (const seed of seeds(20)) {
    const { level } = generate(recipe, { seed });
    expect(level.goal.floor).toBe(2);
    expect(level.links).toHaveLength(2);
    for (const { from, to } of level.links) expect(to).toEqual({ ...from, floor: from.floor + 1 });
    expect(level.floors.map((floor) => ofKind(floor, "cave").length > 0)).toEqual([false, true, false]);
    expect(level.floors.map((floor) => ofKind(floor, "tomb").length)).toEqual([0, 0, 1]);
  }
});

test("counts are met, even for a room far larger than the rest", () => {
  const recipe = bare({
    kinds: { hangar: { size: "20-24" } },
    mix: { hangar: { count: 1 }, shrine: { count: 4 }, lab: { weight: 30, count: "<=3" } },
  });
  for (const seed of seeds(40)) {
    const [floor] = generate(recipe, { seed }).level.floors;
    expect([ofKind(floor, "hangar").length, ofKind(floor, "shrine").length]).toEqual([1, 4]);
    expect(ofKind(floor, "lab").length).toBeLessThanOrEqual(3);
  }
});

test("a count that cannot be met is a shortfall that names the kind", () => {
  const { ok, report } = generate(bare({ mix: { hall: { count: 45 } } }));
  expect(ok).toBe(false);
  expect(report.findings).toContainEqual(
    expect.objectContaining({ severity: "shortfall", rule: "count", subject: "hall" }),
  );
});

test.each([
  [{ mix: { shirne: 1 } }, /did you mean "shrine"/],
  [{ size: "10x10" }, /too small/],
  [{ size: "5000x50" }, /too large/],
  [{ kinds: { vast: { size: 60 } }, rooms: [{ kind: "vast" }] }, /vast is 60 cells a side, and cannot fit/],
  [{ mix: { hall: { count: 500 } } }, /required rooms need/],
])("refuses %j", (settings, message) => expect(() => bare(settings)).toThrow(message));

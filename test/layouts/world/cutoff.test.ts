import { expect, test } from "vitest";
import { openWorld } from "../../../src/recipe/world.ts";
import { seeds } from "../../support/recipes.ts";
import { areasOf, cellsOf, DECK, floorOf, HOUSE, nameAt, worldOf, worldRecipe } from "./support.ts";

const ISLES = { size: "128x96", world: { sea: 0.55, island: 0.6, cliffs: 0.4 } };
const walkableAreas = (floor) => areasOf(floor, (at) => floor.legend[floor.cells[at]].walkable).numbers;

/** The structures with a prefab, each with whether its door can be walked to. */
function walkable({ floors: [floor], start }, name) {
  const areas = walkableAreas(floor);
  const isReached = ([x, y]) => areas[y * floor.width + x] === areas[start.y * floor.width + start.x];
  return floor.doors.filter(({ id }) => id.startsWith(`${name}-`)).map(({ cells }) => cells.some(isReached));
}

test.each([
  ["long walls", { density: 12, prefabs: { wall: { spacing: 0, turn: true, map: "#".repeat(24) } } }],
  ["packed houses", { density: 20, prefabs: { hut: { spacing: 0, turn: true, map: HOUSE } } }],
  ["five doors", { density: 20, prefabs: { hall: { spacing: 0, map: "#+#+#+#\n#.....#\n#+###+#" } } }],
])("%s part no land and box in no door", (_, settings) => {
  let refused = 0;
  for (const seed of seeds(8)) {
    const common = { ...ISLES, world: { ...ISLES.world, roads: false } };
    const { level, report } = worldOf({ ...common, ...settings }, seed);
    const [before, after] = [floorOf(common, seed), level.floors[0]].map(walkableAreas);
    const pairs = new Set(Array.from(after, (area, at) => area && `${before[at]} ${area}`).filter(Boolean));
    expect(pairs.size).toBe(new Set([...pairs].map((pair) => pair.split(" ")[0])).size);
    refused += Object.values(report.refusals)[0].cutoff ?? 0;
  }
  expect(refused).toBeGreaterThan(10);
});

test("what has an entrance or a floor can be walked to, and what belongs on an island cannot", () => {
  const prefabs = {
    tomb: { entrance: "below", map: HOUSE },
    hut: { fewest: 3, map: HOUSE },
    hermit: { island: true, map: "###\n#.#\n#+#" },
  };
  const levels = seeds(12).map(
    (seed) => worldOf({ ...ISLES, world: { sea: 0.55, island: 0, scale: 48 }, density: 4, prefabs }, seed).level,
  );
  const verdicts = (name) => new Set(levels.flatMap((level) => walkable(level, name)));
  expect([verdicts("tomb"), verdicts("hut"), verdicts("hermit")]).toEqual(
    [true, true, false].map((is) => new Set([is])),
  );
});

test("when the mainland is full, a bridge is built to other land, or there is a shortfall", () => {
  const world = { sea: 0.6, island: 0, scale: 24, roads: false };
  let bridged = 0;
  for (const seed of seeds(6)) {
    const prefabs = { tomb: { fewest: 12, spacing: 16, map: HOUSE } };
    const { ok, level } = worldOf({ size: "96x96", world, density: 0, prefabs }, seed);
    const [floor] = level.floors;
    expect(walkable(level, "tomb")).not.toContain(false);
    expect(ok).toBe(floor.structures.length === 12);
    if (floor.cells.some((cell) => floor.legend[cell].name === "bridge")) bridged++;
  }
  expect(bridged).toBeGreaterThan(2);
});

test("a streamed world keeps entrances off its islets", () => {
  const prefabs = { tomb: { entrance: "below", map: HOUSE } };
  const recipe = worldRecipe({ size: "8192x4200", density: 4, world: { sea: 0.4, scale: 128 }, prefabs });
  const world = openWorld(recipe);
  const box = { x: Math.max(0, world.start.x - 256), y: Math.max(0, world.start.y - 256), width: 512, height: 512 };
  const [floor] = world.region(box).level.floors;
  const areas = walkableAreas(floor);
  const rim = cellsOf({ x: 0, y: 0, width: 512, height: 512 }).filter(([x, y]) => x % 511 === 0 || y % 511 === 0);
  const leadOut = new Set(rim.map(([x, y]) => areas[y * 512 + x]));
  expect(floor.doors.length).toBeGreaterThan(100);
  expect(floor.doors.filter(({ cells: [[x, y]] }) => !leadOut.has(areas[y * 512 + x]))).toEqual([]);
}, 30_000);

test.each([
  ["from the lottery", {}],
  ["with a floor", { fewest: 2, most: 2 }],
])("a bridge %s has a road at each end", (_, counts) => {
  const prefabs = { hut: { map: HOUSE }, span: { kind: "bridge", turn: true, map: DECK, ...counts } };
  let checked = 0;
  for (const seed of seeds(20)) {
    const floor = floorOf({ density: 2, world: { rivers: 0.7 }, prefabs }, seed);
    for (const { x, y, width, height } of floor.structures.filter(({ prefab }) => prefab === "span")) {
      const ends =
        width > height
          ? [x - 1, x + width].map((end) => ({ x: end, y, width: 1, height }))
          : [y - 1, y + height].map((end) => ({ x, y: end, width, height: 1 }));
      const isRoad = ([column, row]) => ["road", "ramp"].includes(nameAt(floor, column, row));
      expect(ends.map((end) => cellsOf(end).some(isRoad))).toEqual([true, true]);
      checked++;
    }
  }
  expect(checked).toBeGreaterThan(15);
});

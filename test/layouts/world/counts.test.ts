import { expect, test } from "vitest";
import { generate } from "../../../src/recipe/generate.ts";
import { openWorld } from "../../../src/recipe/world.ts";
import { floorOf, HOUSE, worldOf, worldRecipe } from "./support.ts";

const DRY = { sea: 0, lakes: 0, rivers: 0, cliffs: 0, area: "96x64" };

function countsByArea({ structures }, name) {
  const areas = structures
    .filter(({ prefab }) => prefab === name)
    .map(({ x, y, width, height }) =>
      [Math.floor((x + (width >> 1)) / 96), Math.floor((y + (height >> 1)) / 64)].join(),
    );
  return [...new Set(areas)].map((area) => areas.filter((each) => each === area).length);
}

test("each area has its floor and keeps under its ceiling, and spacing holds across their borders", () => {
  const prefabs = {
    tomb: { fewestPerArea: 2, mostPerArea: 2, fewest: 5, spacing: 9, map: HOUSE },
    tower: { mostPerArea: 1, weight: 900, relations: "away tower within 30", map: HOUSE },
    shrine: { mostPerArea: 1, most: 10, weight: 900, map: HOUSE },
    hut: { map: HOUSE },
  };
  const floor = floorOf({ size: "384x256", density: 3, world: DRY, prefabs });
  expect(countsByArea(floor, "tomb")).toEqual(Array(16).fill(2));
  expect(new Set(countsByArea(floor, "tower"))).toEqual(new Set([1]));
  expect(countsByArea(floor, "shrine")).toEqual(Array(10).fill(1));
  const gap = (a, b) => Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height);
  const least = (a, b) => (a.prefab === "tomb" ? 9 : a.prefab === "tower" && b.prefab === "tower" ? 31 : 3);
  const { structures } = floor;
  expect(structures.filter((a) => structures.some((b) => a !== b && gap(a, b) < least(a, b)))).toEqual([]);
});

test("counts by area hold when streaming, and a region reports the areas that it touches", () => {
  const settings = { size: "8192x4200", density: 0, world: DRY };
  const box = { x: 96 * 40, y: 64 * 30, width: 192, height: 128 };
  const regionOf = (tomb) =>
    openWorld(worldRecipe({ ...settings, prefabs: { tomb: { map: HOUSE, ...tomb } } })).region(box);
  expect(countsByArea(regionOf({ fewestPerArea: 3 }).level.floors[0], "tomb")).toEqual([3, 3, 3, 3]);
  const { ok, report } = regionOf({ fewestPerArea: 3, slope: "0.9-1" });
  expect(ok).toBe(false);
  expect(report.findings.map(({ message }) => message)).toContain(
    "tomb: 0 of at least 3 placed in the area 3840,1920,96,64",
  );
}, 30_000);

test("check says when counts for the whole map leave a large one empty", () => {
  const doubtsOf = (size, counts) => {
    const prefabs = { well: { map: HOUSE, ...counts }, hut: { map: HOUSE, relations: "near well within 9" } };
    return worldRecipe({ size, density: 2, prefabs }).doubts.map(({ rule }) => rule);
  };
  expect(doubtsOf("1024x1024", { most: 3 })).toEqual(["counts"]);
  expect(doubtsOf("128x128", { most: 3 })).toEqual([]);
  expect(doubtsOf("1024x1024", { mostPerArea: 3 })).toEqual([]);
});

test("the frequencies show what the weights asked for, though little of it fitted", () => {
  const manor = { weight: 300, map: Array(30).fill("#".repeat(30)).join("\n") };
  const { prefabs } = worldOf({ density: 2, prefabs: { manor, hut: { map: HOUSE } } }).report.frequencies;
  expect(prefabs.manor.asked / (prefabs.manor.asked + prefabs.hut.asked)).toBeCloseTo(0.75);
  expect(prefabs.manor.placed).toBeLessThan(prefabs.manor.asked / 2);
});

test.each([
  [{ fewestPerArea: 3, mostPerArea: 2 }, "more than mostPerArea"],
  [{ fewestPerArea: 1, most: 9 }, "use mostPerArea"],
])("%j is refused at load", (counts, message) => {
  expect(() => worldRecipe({ prefabs: { a: { map: HOUSE, ...counts } } })).toThrow(message);
});

test("an area that nothing is counted in is noted", () => {
  const rulesOf = (hut) => worldRecipe({ world: { area: "64x64" }, prefabs: { hut } }).doubts.map(({ rule }) => rule);
  expect([rulesOf({ map: HOUSE }), rulesOf({ map: HOUSE, mostPerArea: 2 })]).toEqual([["area"], []]);
});

test("a floor for the whole map is left to the areas where they owe more, and a region does not miss it", () => {
  const hut = { map: HOUSE, fewest: 1, fewestPerArea: 1, mostPerArea: 1 };
  const recipe = worldRecipe({ size: "256x256", world: { area: "64x64", sea: 0.1 }, prefabs: { hut } });
  const { ok, report } = generate(recipe);
  expect([ok, openWorld(recipe).region({ x: 0, y: 0, width: 8, height: 8 }).ok]).toEqual([true, true]);
  expect(report.frequencies.prefabs.hut.placed).toBeGreaterThan(8);
});

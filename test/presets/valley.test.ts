import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { generate } from "../../src/index.ts";
import { generateEntrance, loadRecipe } from "../../src/node/index.ts";
import { seeds } from "../support/recipes.ts";

const recipe = await loadRecipe("valley");
const results = seeds(20).map((seed) => generate(recipe, { seed }));
const floors = results.map(({ level }) => level.floors[0]);
const all = floors.flatMap(({ structures }) => structures);
const named = ({ structures }, ...names) => structures.filter(({ prefab }) => names.includes(prefab));
const gap = (a, b) => Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height);

test("no seed falls short of anything", () => {
  expect(results.flatMap(({ report }) => report.findings.filter(({ severity }) => severity !== "note"))).toEqual([]);
});

test("its prefabs are ten or more Tiled maps, and each of them gets used", () => {
  const maps = readdirSync("presets/valley").sort();
  expect(maps.length).toBeGreaterThanOrEqual(10);
  expect([...new Set(all.map(({ prefab }) => `${prefab}.tmx`))].sort()).toEqual(maps);
});

test("every valley has all six kinds, which the maps' own properties give", () => {
  for (const { structures } of floors)
    expect(new Set(structures.map(({ kind }) => kind))).toEqual(
      new Set(["building", "ruin", "camp", "landmark", "farm", "bridge"]),
    );
});

test("its houses stand in two named villages, each with a square and an inn", () => {
  for (const floor of floors) {
    expect(new Set(floor.towns.map(({ name }) => name)).size).toBe(2);
    expect(named(floor, "cottage", "stone-cottage", "house").filter(({ town }) => !town)).toEqual([]);
    for (const { id } of floor.towns) {
      const village = { structures: floor.structures.filter(({ town }) => town === id) };
      expect(named(village, "village-square", "inn")).toHaveLength(2);
      expect(named(village, "cottage", "stone-cottage", "house").length).toBeGreaterThanOrEqual(8);
    }
  }
});

test("a valley of four times the area is as full", async () => {
  const larger = generate(await loadRecipe("valley", { set: ["size=352x256"] })).level.floors[0];
  expect(larger.structures.length).toBeGreaterThan((3 * all.length) / floors.length);
});

test("a dock has water beside it", () => {
  for (const floor of floors) {
    const docks = named(floor, "dock");
    expect(docks.length).toBeGreaterThan(0);
    for (const dock of docks) {
      const isBeside = (at) =>
        gap(dock, { x: at % floor.width, y: Math.floor(at / floor.width), width: 1, height: 1 }) <= 0;
      const isWater = (cell) => ["water", "river"].includes(floor.legend[cell].name);
      expect(floor.cells.some((cell, at) => isWater(cell) && isBeside(at))).toBe(true);
    }
  }
});

test("its one entrance leads down to the crypt", async () => {
  for (const { structures } of floors) expect(structures.filter(({ entrance }) => entrance)).toHaveLength(1);
  const { level } = await generateEntrance(named(floors[0], "crypt-entrance")[0]);
  expect([level.source.recipe, level.floors.length]).toEqual(["crypt", 2]);
}, 60_000);

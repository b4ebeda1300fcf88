import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { defineRecipe, generate } from "../../src/index.ts";
import { loadRecipe } from "../../src/node/index.ts";
import { recipeFrom, seeds } from "../support/recipes.ts";

const presets = readdirSync("presets").flatMap((file) => /^(.*)\.yaml$/.exec(file)?.[1] ?? []);
const SCATTERED = ["lamp", "monster", "chest", "trap", "meat", "prop"];
const floorsOf = (recipe, count) => seeds(count).flatMap((seed) => generate(recipe, { seed }).level.floors);
const pointsOf = ({ width, cells }) =>
  Array.from(cells, (type, at) => ({ x: at % width, y: Math.floor(at / width), type }));
const touch = (a, b) => a !== b && Math.abs(a.x - b.x) <= 1 && Math.abs(a.y - b.y) <= 1;

function groupBy(items, keyOf) {
  const groups = new Map(items.map((item) => [keyOf(item), []]));
  for (const item of items) groups.get(keyOf(item)).push(item);
  return groups;
}

/** The walkable cells of each room by its id, and of the rest under null. */
function zonesOf(floor) {
  const owners = new Array(floor.cells.length).fill(null);
  for (const { id, spans } of floor.rooms)
    for (const [y, first, last] of spans) owners.fill(id, y * floor.width + first, y * floor.width + last + 1);
  const open = pointsOf(floor).filter(({ type }) => floor.legend[type].walkable);
  return groupBy(open, ({ x, y }) => owners[y * floor.width + x]);
}

/** Where each thing lies among some cells, from 0 to 1: from north to south, and from west to east. */
function sharesOf(things, cells) {
  return [({ x, y }) => y * 4096 + x, ({ x, y }) => x * 4096 + y].map((keyOf) => {
    const keys = Int32Array.from(cells, keyOf).sort();
    return things.map((thing) => keys.indexOf(keyOf(thing)) / keys.length);
  });
}

const inQuarterFrom = (shares, first) => shares.filter((share) => share >= first && share < first + 0.25).length;
const quartersOf = (things, cells) =>
  sharesOf(things, cells).map((shares) => [0, 0.25, 0.5, 0.75].map((first) => inQuarterFrom(shares, first)));

/**
 * No quarter of the cells holds more things than luck would give it once in a million times, by Chernoff's bound. A
 * quarter may be worth a third, since walls and kinds of room are not spread evenly themselves.
 */
function expectNoHeap(things, cells, what) {
  if (things.length < 12) return;
  for (const shares of sharesOf(things, cells)) {
    const most = Math.max(...shares.map((first) => inQuarterFrom(shares, first)));
    const part = Math.max(1 / 3, most / things.length);
    const odds = ((1 / 3 / part) ** part * (2 / 3 / (1 - part)) ** (1 - part)) ** things.length;
    expect(odds, `${what}: ${most} of ${things.length} in one quarter`).toBeGreaterThan(1e-6);
  }
}

describe.each(presets)("%s", async (name) => {
  const recipe = await loadRecipe(name);
  const floors = floorsOf(recipe, recipe.layout === "world" ? 2 : 8);
  const scattered = ({ things }) => things.filter(({ type, drawn }) => SCATTERED.includes(type) && !drawn);

  test("nothing is heaped in one part of a floor, of its corridors or of a room", () => {
    expect(floors.flatMap(scattered).length).toBeGreaterThan(100);
    for (const floor of floors) {
      const zones = zonesOf(floor);
      for (const [type, things] of groupBy(scattered(floor), ({ type }) => type)) {
        // A room's furniture is arranged, not scattered, and meat is the mark of a few kinds of room.
        if (type !== "prop" && type !== "meat") expectNoHeap(things, [...zones.values()].flat(), type);
        for (const [room, inside] of groupBy(things, ({ room }) => room))
          if (type !== "prop" || (room === null && !floor.outdoors))
            expectNoHeap(inside, zones.get(room), `${type} in ${room}`);
      }
      // Out of doors each biome has its own cover, so this only holds the whole to being in no one place.
      if (floor.outdoors)
        expect(Math.min(...quartersOf(floor.things, zones.get(null)).flat())).toBeGreaterThan(floor.things.length / 20);
      const loose = scattered(floor).filter(({ type, room }) => type === "prop" && room === null && !floor.outdoors);
      for (const [variant, things] of groupBy(loose, ({ variant }) => variant))
        expectNoHeap(things, zones.get(null), variant);
    }
  });
});

test("the corridor lamps of the great halls are even, and seldom touch", async () => {
  for (const floor of floorsOf(await loadRecipe("great-halls"), 12)) {
    const lamps = floor.things.filter(({ type, room }) => type === "lamp" && room === null);
    for (const count of quartersOf(lamps, zonesOf(floor).get(null)).flat())
      expect(count).toBeGreaterThan(lamps.length / 8);
    expect(lamps.filter((lamp) => lamps.some((other) => touch(lamp, other))).length).toBeLessThan(lamps.length / 10);
  }
});

test.each([
  ["a margin that no cell has", "{ prop: moss, margin: 9, count: 20 }"],
  ["corners", "{ prop: moss, at: corner, count: 20 }"],
])("props that are looked for cell by cell are still spread out: %s", async (at, steps) => {
  const recipe = await recipeFrom(`
extends: labyrinth
populate: null
props: { moss: { solid: false, fallbacks: [debris] } }
furniture: { corridor: [${steps}] }`);
  for (const floor of floorsOf(recipe, 3)) {
    const moss = floor.things.filter(({ variant }) => variant === "moss");
    expect(moss).toHaveLength(20);
    expectNoHeap(moss, zonesOf(floor).get(null), at);
  }
});

test("a biome's trees and rocks are as thick in every part of a world", () => {
  const biomes = { heath: { scatter: { rock: 1 }, cover: 0.5, clearings: 0 } };
  const recipe = defineRecipe({ layout: "world", size: "192x160", world: { sea: 0, rivers: 0, cliffs: 0 }, biomes });
  for (const floor of floorsOf(recipe, 2)) {
    const ground = pointsOf(floor).filter(({ type }) => floor.legend[type].name === "heath");
    const rocks = floor.things.filter(({ x, y }) => floor.legend[floor.cells[y * floor.width + x]].name === "heath");
    expect(rocks.length).toBeGreaterThan(500);
    for (const count of quartersOf(rocks, ground).flat()) expect(count / rocks.length).toBeCloseTo(0.25, 1);
  }
});

test("prefabs with a ceiling are not used up by the first districts", () => {
  const map = "###\n#.#\n#+#";
  const prefabs = { tower: { map, most: 16 }, hut: { map } };
  const recipe = defineRecipe({ layout: "world", size: "320x320", density: 4, world: { sea: 0 }, prefabs });
  for (const { structures } of floorsOf(recipe, 2)) {
    const towers = structures.filter(({ prefab }) => prefab === "tower");
    expect(towers).toHaveLength(16);
    expect(new Set(towers.map(({ x, y }) => `${x >> 6},${y >> 6}`)).size).toBeGreaterThanOrEqual(10);
  }
});

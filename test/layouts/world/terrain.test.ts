import { expect, test } from "vitest";
import { seeds } from "../../support/recipes.ts";
import { areasOf, cellsOf, floorOf, nameAt, VILLAGE, worldOf } from "./support.ts";

const worlds = seeds(6).map((seed) => worldOf({ size: "300x260", density: 1, prefabs: VILLAGE }, seed));
const bare = [
  ...seeds(6).map((seed) => floorOf({ size: "300x260" }, seed)),
  floorOf({ size: "1400x900" }),
  floorOf({ world: { sea: 0, rivers: 0.9 } }),
];
const named = (floor, ...names) => {
  const types = floor.legend.map(({ name }) => names.includes(name));
  return (at) => types[floor.cells[at]];
};

test("from every cell of a river, water runs to a lake or the sea without climbing", () => {
  for (const floor of bare) {
    const [isRiver, isWater] = [named(floor, "river"), named(floor, "water")];
    const { elevation } = floor.outdoors;
    const drains = floor.cells.map((_, at) => Number(isWater(at)));
    const queue = [...drains.keys()].filter(isWater);
    for (const at of queue) {
      for (const next of [at - 1, at + 1, at - floor.width, at + floor.width]) {
        if (drains[next] || !isRiver(next) || (isRiver(at) && elevation[next] < elevation[at])) continue;
        drains[next] = 1;
        queue.push(next);
      }
    }
    expect(floor.cells.some((_, at) => isRiver(at))).toBe(true);
    expect(drains.filter((drained, at) => isRiver(at) && !drained).length).toBe(0);
  }
});

test("a river is wider in its lowest quarter than in its highest", () => {
  const floor = bare[6];
  const { elevation } = floor.outdoors;
  const [isRiver, isWater] = [named(floor, "river"), named(floor, "water")];
  const { numbers, count } = areasOf(floor, (at) => isRiver(at) || (isWater(at) && elevation[at] > 0));
  const systems = Array.from({ length: count + 1 }, () => []);
  for (let at = 0; at < numbers.length; at++) if (isRiver(at)) systems[numbers[at]].push(at);
  const isMidstream = (at) => [-1, 1, -floor.width, floor.width].every((step) => isRiver(at + step));
  let [low, high] = [0, 0];
  for (const cells of systems.filter(({ length }) => length > 400)) {
    cells.sort((a, b) => elevation[a] - elevation[b]);
    low += cells.slice(0, cells.length >> 2).filter(isMidstream).length;
    high += cells.slice(-(cells.length >> 2)).filter(isMidstream).length;
  }
  expect(low).toBeGreaterThan(1.5 * high);
});

test("cliffs shut off next to nothing", () => {
  for (const floor of bare) {
    const [isWet, isCliff] = [named(floor, "water", "river"), named(floor, "cliff")];
    const largest = ({ numbers, count }) => {
      const sizes = new Array(count + 1).fill(0);
      for (let at = 0; at < numbers.length; at++) if (numbers[at] && !isCliff(at)) sizes[numbers[at]]++;
      return Math.max(...sizes);
    };
    expect(floor.cells.some((_, at) => isCliff(at))).toBe(true);
    expect(largest(areasOf(floor, (at) => !isWet(at) && !isCliff(at)))).toBeGreaterThan(
      0.99 * largest(areasOf(floor, (at) => !isWet(at))),
    );
  }
});

test("a cliff is seldom a stub, and a ramp has a cliff beside it", () => {
  for (const floor of bare) {
    const isCliff = named(floor, "cliff");
    const cliffsAround = (at, reach) =>
      cellsOf({ x: at % floor.width, y: Math.floor(at / floor.width), width: 1, height: 1 }, reach).filter(
        ([x, y]) => nameAt(floor, x, y) === "cliff",
      ).length;
    const all = [...floor.cells.keys()];
    const [cliffs, ramps] = [all.filter(isCliff), all.filter(named(floor, "ramp"))];
    // Only water can cut one short.
    expect(cliffs.filter((at) => cliffsAround(at, 5) < 6).length).toBeLessThan(0.02 * cliffs.length);
    expect(ramps.filter((at) => cliffsAround(at, 3) < 2).length).toBeLessThanOrEqual(0.05 * ramps.length);
  }
});

test("trees and rocks split no area", () => {
  for (const { level } of worlds) {
    const [floor] = level.floors;
    const solid = new Set(floor.things.filter((thing) => thing.solid).map(({ x, y }) => y * floor.width + x));
    const isWalkable = (at) => floor.legend[floor.cells[at]].walkable;
    expect(solid.size).toBeGreaterThan(100);
    expect(areasOf(floor, (at) => isWalkable(at) && !solid.has(at)).count).toBe(areasOf(floor, isWalkable).count);
  }
});

test("nearly every door that can be walked to is on a road to another, and the report names those that cannot", () => {
  let [reachable, joined] = [0, 0];
  for (const { level, report } of worlds) {
    const [floor] = level.floors;
    const land = areasOf(floor, (at) => floor.legend[floor.cells[at]].walkable).numbers;
    const roads = areasOf(floor, named(floor, "road", "bridge", "ramp", "deck", "door")).numbers;
    const doors = floor.doors.map(({ id, cells: [[x, y]] }) => ({ id: id.split("/")[0], at: y * floor.width + x }));
    for (const { id, at } of doors) {
      const isReachable = land[at] === land[level.start.y * floor.width + level.start.x];
      expect(report.findings.some(({ subject }) => subject === id)).toBe(!isReachable);
      reachable += Number(isReachable);
      joined += Number(isReachable && doors.some((other) => other.at !== at && roads[other.at] === roads[at]));
    }
  }
  expect(joined).toBeGreaterThan(0.96 * reachable);
});

test("a user's biome takes the land in its bands, with its own things", () => {
  const biomes = { moor: { elevation: "0.2-0.4", like: "tundra", cover: 1, scatter: { gorse: { like: "bush" } } } };
  const { level } = worldOf({ biomes });
  const [floor] = level.floors;
  const heights = floor.outdoors.elevation.filter((_, at) => floor.legend[floor.cells[at]].name === "moor");
  expect([Math.min(...heights), Math.max(...heights)]).toEqual([51, 102]);
  expect(floor.things.some(({ variant }) => variant === "gorse")).toBe(true);
  expect(level.standIns).toMatchObject({ cells: { moor: ["tundra"] }, things: { gorse: ["bush"] } });
});

test.each(["8x8", "9x300", "300x9", "33x33"])("a world of %s is playable at every extreme", (size) => {
  for (const world of [{}, { sea: 0 }, { scale: 16, rivers: 1, lakes: 1 }, { scale: 2048, island: 1 }])
    expect(worldOf({ size, world, density: 20, prefabs: VILLAGE }).level).toBeDefined();
  const { level, report } = worldOf({ size, world: { sea: 0.99 }, density: 20, prefabs: VILLAGE });
  const errors = report.findings.filter(({ severity }) => severity === "error").map(({ rule }) => rule);
  expect(errors).toEqual(level?.start ? [] : ["start"]);
});

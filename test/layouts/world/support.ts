import { defineRecipe } from "../../../src/recipe/define.ts";
import { generate } from "../../../src/recipe/generate.ts";

export const HOUSE = "######\n#....#\n#....#\n##+###";
export const DECK = "=======\n=======";

export const VILLAGE = {
  cottage: { weight: 300, spacing: 4, clearing: 2, slope: 0.08, biomes: { grassland: 3, forest: 1 }, map: HOUSE },
  chapel: {
    kind: "landmark",
    fewest: 1,
    most: 3,
    relations: [{ near: "cottage", within: 30 }],
    entrance: "below",
    map: "#####\n#...#\n##+##",
  },
  dock: { ground: "shore", turn: true, mirror: true, keepTerrain: true, map: "..\n==\n= \n= " },
  bridge: { kind: "bridge", turn: true, map: DECK },
};

export const worldRecipe = (settings) => defineRecipe({ layout: "world", size: "160x128", ...settings });
export const worldOf = (settings, seed = 1) => generate(worldRecipe(settings), { seed });
export const floorOf = (settings, seed = 1) => worldOf(settings, seed).level.floors[0];

export const nameAt = ({ legend, cells, width, height }, x, y) =>
  x < 0 || y < 0 || x >= width || y >= height ? undefined : legend[cells[y * width + x]].name;

export function cellsOf({ x, y, width, height }, margin = 0) {
  const cells = [];
  for (let row = y - margin; row < y + height + margin; row++)
    for (let column = x - margin; column < x + width + margin; column++) cells.push([column, row]);
  return cells;
}

/** Numbers the 4-connected areas of the cells that pass a test, from 1. */
export function areasOf({ width, height }, isIn) {
  const numbers = new Int32Array(width * height);
  let count = 0;
  for (let first = 0; first < numbers.length; first++) {
    if (numbers[first] || !isIn(first)) continue;
    numbers[first] = ++count;
    const queue = [first];
    for (const at of queue) {
      for (const next of [at - width, at + width, at % width ? at - 1 : -1, (at + 1) % width ? at + 1 : -1]) {
        if (next < 0 || next >= numbers.length || numbers[next] || !isIn(next)) continue;
        numbers[next] = count;
        queue.push(next);
      }
    }
  }
  return { numbers, count };
}

export const HAMLETS = {
  world: { sea: 0.1 },
  prefabs: {
    well: { map: "...\n.O.\n..." },
    hall: { map: "########\n#......#\n#......#\n#......#\n###+####" },
    hut: { turn: true, map: "#####\n#...#\n##+##" },
    field: { kind: "farm", map: "......\n......\n......" },
  },
  towns: {
    hamlet: {
      centre: "well",
      buildings: { count: "8-10", from: { hall: { fewest: 1, most: 1 }, hut: 100 } },
      fields: { count: 2, from: { field: 100 } },
    },
  },
};

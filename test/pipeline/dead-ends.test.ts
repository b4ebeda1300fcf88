import { expect, test } from "vitest";
import { fromLevelFile } from "../../src/level/from-file.ts";
import { deadEndsIn } from "../../src/sweep/story.ts";

const legend = { "#": { name: "wall", walkable: false }, ".": { name: "floor", walkable: true } };
const rows = [
  "#################",
  "#.##...#..#...###",
  "#.##...#..#...#.#",
  "#.##...#.##.#.#.#",
  "................#",
  "###.#############",
  "#################",
];
const rooms = [
  {
    id: "one-way-in",
    spans: [
      [1, 8, 9],
      [2, 8, 9],
    ],
  },
  {
    id: "two-ways-in",
    spans: [
      [1, 11, 13],
      [2, 11, 13],
    ],
  },
];

test("finds rooms with one way in and blind passages, but no niche, way out or start", () => {
  const things = [{ id: "purse", type: "cache", x: 4, y: 2, contents: ["coin"] }];
  const floors = [{ width: 17, height: 7, legend, rows, rooms, things }];
  const level = fromLevelFile({ format: "undercroft-level", version: 1, floors, start: { floor: 0, x: 15, y: 2 } });
  expect(deadEndsIn(level).map(({ room, cells, bare }) => [room, cells.length, bare])).toEqual([
    [0, 0, true],
    [-1, 3, true],
    [-1, 9, false],
  ]);
});

import { expect, test } from "vitest";
import { isSealed } from "../../src/core/seal.ts";
import { generate } from "../../src/index.ts";
import { loadRecipe } from "../../src/node/index.ts";
import { exportLevel } from "../../src/project/export/outputs.ts";
import { drawn } from "../play/drawn.ts";

async function edgesOf(level) {
  const [{ bytes }] = await exportLevel(level, "level.dot");
  expect(isSealed(bytes)).toBe(true);
  const lines = new TextDecoder().decode(bytes).matchAll(/^ *"(.*?)" -- "(.*?)"(.*);$/gm);
  return [...lines].map(([, from, to, rest]) => ({ from, to, rest }));
}

test("a corridor is an edge, with its gate and the way that it is crossed", async () => {
  const level = drawn("############## #1@1+..A22+3># ##############");
  level.floors[0].rooms[0].spans = [[1, 1, 3]];
  level.floors[0].rooms[2].spans = [[1, 11, 12]];
  level.floors[0].doors[2].oneWay = "west";
  expect(await edgesOf(level)).toEqual([
    { from: "room-1", to: "room-2", rest: expect.stringContaining("needs key-1") },
    { from: "room-3", to: "room-2", rest: expect.stringContaining('dir="forward"') },
  ]);
});

test("a level that was built from a graph gives that graph back", async () => {
  const { level } = generate(await loadRecipe("gauntlet"), { seed: 2 });
  const roomOf = (piece) => level.floors[0].rooms.find((room) => room.piece === piece).id;
  const pairs = (await edgesOf(level)).map(({ from, to }) => String([from, to].sort()));
  expect(pairs.sort()).toEqual(level.joins.map(({ pieces }) => String(pieces.map(roomOf).sort())).sort());
});

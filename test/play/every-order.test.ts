import { expect, test } from "vitest";
import { solveRooms } from "../../src/play/puzzle/rooms.ts";
import { randomPlan, tryEveryOrderOf } from "./random-plans.ts";
import { compareWithEveryOrder, randomPuzzle } from "./random-puzzles.ts";

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const latched = (doors) => doors.filter((door) => door.key || door.opensFrom || door.shortcut).length;

// The brute force doubles with each lock, so the larger puzzles are left to `npm run bench -- orders`.
test("the proof, the walkthrough and the game agree with a brute force over cells", () => {
  const verdicts = new Set();
  for (const seed of seeds(250)) {
    const level = randomPuzzle(seed);
    if (latched(level.floors[0].doors) > 3) continue;
    const { verdict, disagreements } = compareWithEveryOrder(level);
    expect(disagreements, `puzzle ${seed}`).toEqual([]);
    verdicts.add(verdict);
  }
  expect(verdicts).toEqual(new Set(["safe", "stuck", "unreachable"]));
});

test("the proof on a plan of rooms agrees with a brute force", () => {
  const verdicts = new Set();
  for (const seed of seeds(400)) {
    const plan = randomPlan(seed);
    if (latched(plan.doors) > 5) continue;
    const truth = tryEveryOrderOf(plan);
    expect(solveRooms(plan), `plan ${seed}`).toMatchObject(truth);
    verdicts.add(truth.verdict);
  }
  expect(verdicts).toEqual(new Set(["safe", "stuck", "unreachable"]));
});

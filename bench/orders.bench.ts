// The proof against a brute force over every cell and every order of play. It takes some minutes.
import { solveRooms } from "../src/play/puzzle/rooms.ts";
import { randomPlan, tryEveryOrderOf } from "../test/play/random-plans.ts";
import { compareWithEveryOrder, randomPuzzle } from "../test/play/random-puzzles.ts";
import type { Benchmark } from "./harness.ts";

const PUZZLES = 3000;
/** Past the seeds that the tests use. */
const FIRST = 1000;

const benchmark: Benchmark = (record) => {
  const counts = { safe: 0, stuck: 0, unreachable: 0 };
  let wrong = 0;
  for (let seed = FIRST; seed < FIRST + PUZZLES; seed++) {
    const { verdict, disagreements } = compareWithEveryOrder(randomPuzzle(seed));
    counts[verdict as keyof typeof counts]++;
    if (disagreements.length > 0) console.log(`  puzzle ${seed}: ${disagreements.join(", ")}`);
    wrong += Number(disagreements.length > 0);
  }
  for (const [name, value] of Object.entries(counts)) record({ name, value, unit: "puzzles", atLeast: PUZZLES / 10 });
  record({ name: "in which the proof and the brute force disagree", value: wrong, unit: "puzzles", atMost: 0 });

  const wrongPlans = Array.from({ length: PUZZLES }, (_, index) => randomPlan(FIRST + index)).filter((plan) => {
    const [ours, truth] = [solveRooms(plan), tryEveryOrderOf(plan)];
    return ours.verdict !== truth.verdict || ours.unreached.join() !== truth.unreached.join();
  });
  record({
    name: `of ${PUZZLES} plans of rooms, those that disagree`,
    value: wrongPlans.length,
    unit: "plans",
    atMost: 0,
  });
};

export default benchmark;

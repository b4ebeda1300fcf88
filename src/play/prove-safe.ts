import type { OrderStep } from "../core/report.ts";
import type { Level } from "../level/level.ts";
import { describePlace, type Faults } from "./faults.ts";
import type { LevelPuzzle } from "./level-puzzle.ts";
import type { Network } from "./network.ts";
import type { PuzzleStep, Solution } from "./puzzle/puzzle.ts";
import { isTold, type PuzzleNames, tellLoss, tellStep } from "./puzzle/tell.ts";

/** Says that a level can be lost, and how. */
export function reportLoss(level: Level, network: Network, puzzle: LevelPuzzle, solution: Solution, faults: Faults) {
  if (solution.verdict !== "stuck") return;

  const { doors } = network;
  const namesFloor = level.floors.length > 1;
  const usedBy = ({ type, index }: PuzzleStep) => (type === "take" ? puzzle.items : puzzle.switches)[index]!;
  const names: PuzzleNames = {
    where: (step) => {
      const { thing, at } = usedBy(step);
      return thing.room ? `in ${thing.room}` : `at ${describePlace(at, namesFloor)}`;
    },
    door: (index) => doors[index]!.door.id,
    crossing: (way) => {
      const { door, heading, leaves } = puzzle.ways[way]!;
      return heading ? `go through ${names.door(door!)}` : `drop down the pit at ${describePlace(leaves, namesFloor)}`;
    },
  };
  const subjectOf = (step: PuzzleStep): Pick<OrderStep, "subject" | "at"> => {
    if (step.type === "take" || step.type === "flip") return { subject: usedBy(step).thing.id, at: usedBy(step).at };
    const way = step.type === "cross" ? puzzle.ways[step.index]! : undefined;
    if (way && !way.heading) return { subject: "link", at: way.leaves };
    const { door, at } = doors[way ? way.door! : step.index]!;
    return { subject: door.id, at };
  };
  const bar = solution.barredBy === undefined ? undefined : doors[solution.barredBy]!;
  faults.push({
    severity: level.losable ? "note" : "error",
    rule: "stuck",
    subject: bar?.door.id ?? "goal",
    message: `A player can get stuck: ${tellLoss(puzzle, solution, names)}.`,
    at: bar?.at ?? level.goal!,
    order: solution.order
      .filter((step) => isTold(puzzle, step))
      .map((step) => ({ type: step.type, ...subjectOf(step), text: tellStep(puzzle, step, names) })),
  });
}

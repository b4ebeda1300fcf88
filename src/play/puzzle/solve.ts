import { Board, MOST_SWITCHES } from "./board.ts";
import { Bounds } from "./bounds.ts";
import { Explorer, PastLimit, withinLimit } from "./explorer.ts";
import { explainLoss, findWin } from "./orders.ts";
import { Plays } from "./plays.ts";
import type { Puzzle, PuzzleStep, Solution } from "./puzzle.ts";
import { narrowToSureDoor } from "./sure-door.ts";

/**
 * Whether the goal can be reached from every standing that a player can get into, taking or leaving anything. The
 * answer is exact, or else `not-proved`. A puzzle with no goal cannot be lost.
 */
export function solve(puzzle: Puzzle): Solution {
  const board = new Board(puzzle);
  const explorer = new Explorer(board);
  let reached: Uint8Array = new Uint8Array(puzzle.regions).fill(1);
  if (board.bitBySwitch.size > MOST_SWITCHES) return { verdict: "not-proved", reached, isWinnable: false };
  let isWinnable = false;
  const isOutOfReach = () => puzzle.goal !== undefined && !reached[puzzle.goal];
  try {
    const bounds = new Bounds(explorer);
    reached = bounds.possible;
    // With nothing to spend and nothing one-way, no step can be regretted.
    if (board.choices.length + board.oneWays.length === 0)
      return { verdict: isOutOfReach() ? "unreachable" : "safe", reached };
    const plays = new Plays(explorer, bounds);
    reached = plays.reach(board.start());
    if (isOutOfReach()) return { verdict: "unreachable", reached };
    isWinnable = true;
    const lost = puzzle.goal === undefined ? undefined : plays.findLoss(narrowToSureDoor(plays));
    return lost ? { verdict: "stuck", reached, ...explainLoss(plays, lost) } : { verdict: "safe", reached };
  } catch (error) {
    if (!(error instanceof PastLimit)) throw error;
    return isOutOfReach() ? { verdict: "unreachable", reached } : { verdict: "not-proved", reached, isWinnable };
  }
}

/** For a puzzle that can be won and lost: steps after which the goal is a free walk away. Undefined past the limit. */
export function winningOrder(puzzle: Puzzle): PuzzleStep[] | undefined {
  const explorer = new Explorer(new Board(puzzle));
  return withinLimit(() => findWin(new Plays(explorer, new Bounds(explorer))));
}

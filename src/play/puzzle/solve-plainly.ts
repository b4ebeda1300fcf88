import { Board, MOST_SWITCHES } from "./board.ts";
import { Bounds } from "./bounds.ts";
import { Explorer, withinLimit } from "./explorer.ts";
import type { Puzzle, Solution } from "./puzzle.ts";

/** With nothing to spend and nothing one-way, no step can be. */
export const mayBeRegretted = ({ choices, oneWays }: Board): boolean => choices.length + oneWays.length > 0;

/** The limit is on the whole, since a walkthrough holds all of its switches as bits too. */
export const hasTooManySwitches = ({ bitBySwitch }: Board): boolean => bitBySwitch.size > MOST_SWITCHES;

/** Solves a puzzle in which the order of play cannot matter, with no search. Any other is `not-proved`. */
export function solvePlainly(puzzle: Puzzle, board = new Board(puzzle)): Solution {
  const isPlain = !mayBeRegretted(board) && !hasTooManySwitches(board);
  const reached = isPlain ? withinLimit(() => new Bounds(new Explorer(board)).possible) : undefined;
  if (!reached) return { verdict: "not-proved", reached: new Uint8Array(puzzle.regions).fill(1), isWinnable: false };
  return { verdict: puzzle.goal === undefined || reached[puzzle.goal] ? "safe" : "unreachable", reached };
}

import { Board } from "./board.ts";
import { Bounds } from "./bounds.ts";
import { Explorer, PastLimit, withinLimit } from "./explorer.ts";
import { explainLoss, findWin } from "./orders.ts";
import { type Part, partsOf, stepsInWhole } from "./parts.ts";
import { Plays } from "./plays.ts";
import type { Loss, Puzzle, PuzzleStep, Solution } from "./puzzle.ts";
import { hasTooManySwitches, mayBeRegretted, solvePlainly } from "./solve-plainly.ts";
import { narrowToSureDoor } from "./sure-door.ts";
import { isTold } from "./tell.ts";

/**
 * Whether the goal can be reached from every standing that a player can get into, taking or leaving anything. The
 * answer is exact, or else `not-proved`. A puzzle with no goal cannot be lost.
 */
export function solve(puzzle: Puzzle): Solution {
  const board = new Board(puzzle);
  if (!mayBeRegretted(board) || hasTooManySwitches(board)) return solvePlainly(puzzle, board);
  const parts = partsOf(puzzle);
  return parts ? solveInTurn(puzzle, parts) : solveAtOnce(board);
}

function solveAtOnce(board: Board): Solution {
  const { puzzle } = board;
  if (!mayBeRegretted(board)) return solvePlainly(puzzle, board);
  const explorer = new Explorer(board);
  let reached: Uint8Array = new Uint8Array(puzzle.regions).fill(1);
  let isWinnable = false;
  const isOutOfReach = () => puzzle.goal !== undefined && !reached[puzzle.goal];
  try {
    const bounds = new Bounds(explorer);
    reached = bounds.possible;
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

function solveInTurn(whole: Puzzle, parts: Part[]): Solution {
  const reached = new Uint8Array(whole.regions);
  const lossByPart = new Map<Part, Loss>();
  let isProved = true;
  for (const [index, part] of parts.entries()) {
    const solution = solveAtOnce(new Board(part.puzzle));
    for (const [own, region] of part.regions.entries()) reached[region]! |= solution.reached[own]!;
    if (solution.verdict === "unreachable") return { verdict: "unreachable", reached };
    if (solution.verdict === "stuck") lossByPart.set(part, solution);
    if (solution.verdict !== "not-proved") continue;
    isProved = false;
    if (solution.isWinnable) continue;
    for (const { regions } of parts.slice(index + 1)) for (const region of regions) reached[region] = 1;
    return { verdict: "not-proved", reached, isWinnable: false };
  }
  if (lossByPart.size === 0)
    return isProved ? { verdict: "safe", reached } : { verdict: "not-proved", reached, isWinnable: true };
  const loss = shortestLoss(whole, parts, lossByPart);
  return { verdict: "stuck", reached, ...loss, isShortest: loss.isShortest && isProved };
}

/** To lose in a part, a player first wins through those before it. */
function shortestLoss(whole: Puzzle, parts: Part[], lossByPart: Map<Part, Loss>): Loss {
  const lengthOf = (steps: PuzzleStep[]) => steps.filter((step) => isTold(whole, step)).length;
  const before: PuzzleStep[] = [];
  let best: Loss | undefined;
  let [isShortest, lossesLeft] = [true, lossByPart.size];
  for (const part of parts) {
    const loss = lossByPart.get(part);
    if (loss) {
      const order = [...before, ...stepsInWhole(part, loss.order)];
      const barredBy = loss.barredBy === undefined ? undefined : part.indexesByStep.open[loss.barredBy];
      isShortest &&= loss.isShortest;
      if (loss.order.length > 0 && (!best || lengthOf(order) < lengthOf(best.order)))
        best = { order, barredBy, isShortest };
      if (--lossesLeft === 0) break;
    }
    const win = winAtOnce(part.puzzle);
    isShortest &&= win?.isShortest === true;
    if (!win) break;
    before.push(...stepsInWhole(part, win.order));
    if (best && lengthOf(before) >= lengthOf(best.order)) break;
  }
  return { order: [], ...best, isShortest };
}

/** For a puzzle that can be won and lost: steps after which the goal is a free walk away. Undefined past the limit. */
export function winningOrder(puzzle: Puzzle): PuzzleStep[] | undefined {
  const parts = partsOf(puzzle);
  if (!parts) return winAtOnce(puzzle)?.order;
  const order: PuzzleStep[] = [];
  for (const part of parts) {
    const win = winAtOnce(part.puzzle);
    if (!win) return undefined;
    order.push(...stepsInWhole(part, win.order));
  }
  return order;
}

function winAtOnce(puzzle: Puzzle) {
  const explorer = new Explorer(new Board(puzzle));
  return withinLimit(() => findWin(new Plays(explorer, new Bounds(explorer))));
}

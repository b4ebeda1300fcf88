import type { Place } from "../core/geometry.ts";
import type { Finding } from "../core/report.ts";
import { usesGates } from "../level/gates.ts";
import type { Level } from "../level/level.ts";
import type { proveEntrances } from "./entrance-order.ts";
import { Faults } from "./faults.ts";
import { checkIds } from "./ids.ts";
import { type LevelPuzzle, puzzleOf } from "./level-puzzle.ts";
import { Network, NOWHERE } from "./network.ts";
import { checkPlacement } from "./placement.ts";
import { proveNoBypass } from "./prove-bypass.ts";
import { proveLocks } from "./prove-locks.ts";
import type { provePieces } from "./prove-pieces.ts";
import { proveReach } from "./prove-reach.ts";
import type { reportLoss } from "./prove-safe.ts";
import type { Solution } from "./puzzle/puzzle.ts";
import type { solve } from "./puzzle/solve.ts";
import { solvePlainly } from "./puzzle/solve-plainly.ts";
import { LIMIT_OF_PROOF } from "./puzzle/tell.ts";
import { isGate } from "./step.ts";

/** Where a proof leaves what it found, so that a walkthrough need not survey the level again. */
export interface Workings {
  network?: Network;
  /** Only a level with gates or pits has these. */
  puzzle?: LevelPuzzle;
  solution?: Solution;
}

/** The parts of the proof that only some levels need. A level that needs one which is left out is not proved. */
export interface Provers {
  solve?: typeof solve;
  reportLoss?: typeof reportLoss;
  provePieces?: typeof provePieces;
  proveEntrances?: typeof proveEntrances;
}

export function proveWith(provers: Provers, level: Level, workings: Workings): Finding[] {
  const faults = new Faults(level);
  checkIds(level, faults);
  const stocks = level.floors.map((floor, index) => checkPlacement(floor, index, faults));
  if (lacksProver(level, provers))
    faults.error("not-proved", "level", undefined, "is not of the sort that its preset makes");
  else if (level.floors.length === 0) provers.provePieces!(level, faults);
  else if (!level.start) {
    if (mayBeRegion(level)) faults.note("start", "level", undefined, "has no start, so no walk was proved");
    else faults.error("start", "level", undefined, "has no start");
  } else if (!isJumbled(faults)) {
    const network = new Network(stocks, level.links);
    Object.assign(
      workings,
      { network, puzzle: undefined, solution: undefined },
      proveWalk(level, network, level.start, provers, faults),
    );
  }
  return faults.finish();
}

const lacksProver = ({ floors }: Level, { provePieces, proveEntrances }: Provers) =>
  floors.length === 0 ? !provePieces : !proveEntrances && floors.some(({ outdoors }) => outdoors);

/**
 * A region of a world may hold no start. Generator 1 did not mark its regions, so there it is any outdoor level with no
 * goal and no lock, which only a whole world is given.
 */
const mayBeRegion = ({ goal, floors, source }: Level) =>
  !goal &&
  floors.every(
    ({ outdoors, doors }) => outdoors?.isRegion || (outdoors && source.generator === 1 && !doors.some(isGate)),
  );

/** With things off the floor or heaped on each other, a walk would be slow and tell nothing more. */
const isJumbled = (faults: Faults) => faults.has("bounds") || faults.isFull("occupied") || faults.isFull("walkable");

function proveWalk(level: Level, network: Network, from: Place, provers: Provers, faults: Faults): Workings {
  const nodeUnder = (subject: string, place: Place) => {
    const node = network.nodeOf(place);
    if (node === NOWHERE) faults.error(subject, subject, place, "is not on a cell where one can stand");
    return node;
  };
  const start = nodeUnder("start", from);
  if (start === NOWHERE) return {};
  if (!network.isRegion(start)) {
    faults.error("start", "start", from, `is inside a ${network.doorOf(start)!.key === null ? "gate" : "locked door"}`);
    return {};
  }
  for (const link of level.links) for (const end of [link.from, link.to]) nodeUnder("link", end);
  const goal = level.goal ? nodeUnder("goal", level.goal) : NOWHERE;

  const open = network.reachFrom(start);
  let reached = open;
  let isGoalReached = open.has(goal);
  const workings: Workings = {};
  if (network.gates.length > 0 || level.links.some(({ oneWay }) => oneWay)) {
    const puzzle = puzzleOf(network, start, goal);
    const solution = (provers.solve ?? solvePlainly)(puzzle);
    const walk = { network, puzzle, open, reached: solution.reached };
    proveLocks(walk, faults);
    proveNoBypass(level, walk, faults);
    if (solution.verdict === "not-proved") {
      const complaint = `is not proved: it has too many orders of play, and ${LIMIT_OF_PROOF}`;
      faults[level.losable && solution.isWinnable ? "note" : "error"]("not-proved", "level", undefined, complaint);
    }
    provers.reportLoss?.(level, network, puzzle, solution, faults);
    // A fault of a key or a switch explains all that lies behind its doors.
    if (!faults.has("key") && !faults.has("switch") && solution.reached.includes(0))
      reached = new Set([...open].filter((node) => solution.reached[node]));
    if (solution.verdict === "unreachable" && (reached !== open || usesGates(level))) isGoalReached = false;
    Object.assign(workings, { puzzle, solution });
  }
  if (goal !== NOWHERE && !isGoalReached) faults.error("goal", "goal", level.goal!, "cannot be reached from the start");
  for (let index = 0; index < level.floors.length; index++) {
    const found = proveReach(network, index, reached, open, faults);
    if (found) provers.proveEntrances!(level.floors[index]!, index, found, faults);
  }
  return workings;
}

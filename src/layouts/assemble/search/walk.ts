import type { Assembly, Placed, Socket } from "./assembly.ts";
import { isOpen } from "./fit.ts";

/** How a chain of rooms is to be built. `setbacks` counts the dead ends since the chain was last at its longest. */
export interface Walker {
  /** Tries to end the chain at one of these sockets. */
  finish(sockets: Socket[]): Placed | null;
  /** Tries to lengthen it at one of them. */
  extend(sockets: Socket[], setbacks: number): boolean;
}

/** The dead ends that any chain is allowed. A long one has more to lose, and gets one more for each of its rooms. */
const PATIENCE = 6;
/** Up to this many dead ends, a chain saves the last copy of a room that it will need nearer its end. */
export const THRIFTY_SETBACKS = 2;

/** 1, 2, 1, 4, 1, 2, 1, 8: each doubling comes half as often, so a deep trap is left and small ones stay cheap. */
export const retreatAfter = (failures: number): number => failures & -failures;

/** Builds a chain from one of `first`, and backs out of dead ends by ever more rooms. Returns its last piece. */
export function walk(assembly: Assembly, first: Socket[], walker: Walker): Placed | null {
  const start = assembly.mark;
  const marks: number[] = [];
  let longest = 0;
  let setbacks = 0;
  while (!assembly.exhausted) {
    const tip = marks.length ? assembly.last.sockets : first;
    const sockets = assembly.rng.shuffle(tip.filter((socket) => isOpen(assembly, socket)));
    const end = walker.finish(sockets);
    if (end) return end;
    const { mark } = assembly;
    if (walker.extend(sockets, setbacks)) {
      if (marks.push(mark) > longest) [longest, setbacks] = [marks.length, 0];
      continue;
    }
    if (!marks.length || ++setbacks > PATIENCE + longest) break;
    const kept = Math.max(0, marks.length - retreatAfter(setbacks));
    assembly.undo(marks[kept]!);
    marks.length = kept;
  }
  assembly.undo(start);
  return null;
}

/** The first thing that `attempt` makes at any of the sockets. */
export function atAny<T>(sockets: Socket[], attempt: (socket: Socket) => T | null): T | null {
  for (const socket of sockets) {
    const made = attempt(socket);
    if (made) return made;
  }
  return null;
}

// What every way of closing a loop needs: the sockets that may be its other end, and the last join.
import { UP } from "../blueprint.ts";
import type { Model } from "../model.ts";
import type { Assembly, Placed, Socket } from "./assembly.ts";
import { costOfLooks } from "./costs.ts";

/** In rooms. A player takes a shorter cycle for a walk round a pillar, not for another route. */
export const SHORTEST_CYCLE = 6;
/** The other end is sought among about this many of the nearest rooms, so that a try costs the same in any level. */
const PIECES_SEARCHED = 48;

export const canEndLoop = (assembly: Assembly, socket: Socket): boolean =>
  !socket.mate && socket.side < UP && !assembly.hostAt(socket);

/** Finds the sockets that can end a loop, breadth first, with the rooms on the way to each, both ends included. */
export function walkFrom(assembly: Assembly, from: Placed, found: (socket: Socket, between: number) => void): void {
  const visit = ++assembly.visits;
  const queue = [from];
  from.visit = visit;
  for (let head = 0, between = 1, ringEnd = 1; head < queue.length; head++) {
    if (head === ringEnd) [between, ringEnd] = [between + 1, queue.length];
    if (head >= PIECES_SEARCHED && between > SHORTEST_CYCLE) break;
    assembly.steps += costOfLooks(queue[head]!.sockets.length);
    for (const to of queue[head]!.sockets) {
      const next = to.mate?.piece;
      if (next && next.visit !== visit) {
        next.visit = visit;
        queue.push(next);
      }
      if (canEndLoop(assembly, to)) found(to, between);
    }
  }
}

/** Joins two sockets that meet, if their rules allow it. */
export function join(assembly: Assembly, from: Socket, to: Socket): boolean {
  const { model } = assembly;
  const matched = takes(model, from.connector, to.connector) || takes(model, to.connector, from.connector);
  if (!matched) assembly.loopTries.unmatched++;
  return matched && assembly.closeLoop(from, to);
}

/** Whether one connector's pools hold the other. */
function takes(model: Model, giver: number, receiver: number): boolean {
  const { pool, fallback } = model.connectors[giver]!;
  const { template } = model.connectors[receiver]!;
  const entry = receiver - model.templates[template]!.firstConnector;
  return [pool, fallback].some((index) =>
    model.pools[index]?.some(
      (candidate) => candidate.template === template && model.entrances[candidate.entrance]!.connectors.includes(entry),
    ),
  );
}

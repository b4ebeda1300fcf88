import { UP } from "../blueprint.ts";
import { LONGEST_CHAIN, mayBridge } from "../compile/displacements.ts";
import { LOOP_ROOM, type Model, type Variant } from "../model.ts";
import type { Assembly, Placed, Socket } from "./assembly.ts";
import { attach, wishFor } from "./attach.ts";
import { costOfLooks, costOfNthLook } from "./costs.ts";
import { isOpen } from "./fit.ts";

/** In rooms. A player takes a shorter cycle for a walk round a pillar, not for another route. */
export const SHORTEST_CYCLE = 6;
/** One try is kept short, since a little growth opens better places than a longer look at the same ones. */
const SOCKETS_TRIED = 4;
const GAPS_TRIED = 6;
/** The other end is sought among about this many of the nearest rooms, so that a try costs the same in any level. */
const PIECES_SEARCHED = 48;

interface Gap {
  to: Socket;
  rooms: number;
}

/** Tries to close one loop from a few sockets among the last `recent`. */
export function addLoop(assembly: Assembly, recent: number): boolean {
  const { sockets, rng } = assembly;
  const count = sockets.length;
  const among = Math.min(recent, count);
  const first = rng.below(among);
  for (let seen = 0, tried = 0; seen < among && tried < SOCKETS_TRIED && !assembly.exhausted; seen++) {
    const from = sockets[count - 1 - ((first + seen) % among)]!;
    assembly.steps += costOfNthLook(seen);
    if (!canEndLoop(assembly, from)) continue;
    const open = isOpen(assembly, from);
    if (open) tried++;
    const gaps = rng.shuffle(
      gapsFrom(assembly, from, open ? Math.min(LONGEST_CHAIN, assembly.roomLimit - assembly.rooms) : 0),
    );
    // Short chains are quick to try, and leave more rooms to the weights.
    gaps.sort((a, b) => a.rooms - b.rooms);
    if (gaps.some(({ to, rooms }, index) => index < GAPS_TRIED && bridge(assembly, from, to, rooms))) return true;
  }
  return false;
}

const canEndLoop = (assembly: Assembly, socket: Socket) => !socket.mate && socket.side < UP && !assembly.hostAt(socket);

/** Open sockets that a chain might reach, with a long enough cycle. The search is breadth first, and so knows that. */
function gapsFrom(assembly: Assembly, from: Socket, longest: number): Gap[] {
  const { model } = assembly;

  const gaps: Gap[] = [];
  const visit = ++assembly.visits;
  const queue = [from.piece];
  from.piece.visit = visit;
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
      if (!canEndLoop(assembly, to)) continue;
      for (let rooms = Math.max(0, SHORTEST_CYCLE - between); rooms <= longest; rooms++)
        if (mayBridge(model, rooms, from.x, from.y, from.z, from.side, to) && (rooms === 0 || isOpen(assembly, to)))
          gaps.push({ to, rooms });
    }
  }
  return gaps;
}

/** Joins two sockets through exactly `rooms` new rooms, each drawn by weight among those that keep the gap closable. */
function bridge(assembly: Assembly, from: Socket, to: Socket, rooms: number): boolean {
  const { model } = assembly;
  if (rooms === 0) {
    const matched = takes(model, from.connector, to.connector) || takes(model, to.connector, from.connector);
    if (!matched) assembly.loopTries.unmatched++;
    return matched && assembly.closeLoop(from, to);
  }

  const leads = (x: number, y: number, z: number, side: number) =>
    side < UP && mayBridge(model, rooms - 1, x, y, z, side, to);
  const suits = ({ ports }: Variant, entry: number, x: number, y: number, z: number) => {
    for (let exit = 0; exit < ports.length; exit++) {
      const port = ports[exit]!;
      if (exit !== entry && leads(2 * x + port.x, 2 * y + port.y, 2 * z + port.z, port.side)) return true;
    }
    return false;
  };
  const keeps = ({ sockets }: Placed) =>
    sockets.some(
      (exit) =>
        canEndLoop(assembly, exit) && leads(exit.x, exit.y, exit.z, exit.side) && bridge(assembly, exit, to, rooms - 1),
    );
  const wish = wishFor({ permitted: model.targets[LOOP_ROOM]!.members, suits, keeps });
  return attach(assembly, from, wish, LONGEST_CHAIN - rooms) !== null;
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

import { UP } from "../blueprint.ts";
import { LONGEST_CHAIN, mayBridge } from "../compile/displacements.ts";
import { LOOP_ROOM, type Variant } from "../model.ts";
import type { Assembly, Placed, Socket } from "./assembly.ts";
import { attach, wishFor } from "./attach.ts";
import { costOfNthLook } from "./costs.ts";
import { isOpen } from "./fit.ts";
import { canEndLoop, join, SHORTEST_CYCLE, walkFrom } from "./loop-ends.ts";
import { addSlidingLoop } from "./sliding-loops.ts";

/** One try is kept short, since a little growth opens better places than a longer look at the same ones. */
const SOCKETS_TRIED = 4;
const GAPS_TRIED = 6;

interface Gap {
  to: Socket;
  rooms: number;
}

/** Tries to close one loop from a few sockets among the last `recent`. */
export function addLoop(assembly: Assembly, recent: number): boolean {
  const { sockets, rng, model } = assembly;
  if (model.slideReach && addSlidingLoop(assembly, recent)) return true;
  const count = sockets.length;
  const among = Math.min(recent, count);
  const first = rng.below(among);
  for (let seen = 0, tried = 0; seen < among && tried < SOCKETS_TRIED && !assembly.exhausted; seen++) {
    const from = sockets[count - 1 - ((first + seen) % among)]!;
    assembly.steps += costOfNthLook(seen);
    if (!canEndLoop(assembly, from) || model.connectors[from.connector]!.slides) continue;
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

/** Open sockets that a chain might reach, with a long enough cycle. */
function gapsFrom(assembly: Assembly, from: Socket, longest: number): Gap[] {
  const { model } = assembly;
  const gaps: Gap[] = [];
  walkFrom(assembly, from.piece, (to, between) => {
    for (let rooms = Math.max(0, SHORTEST_CYCLE - between); rooms <= longest; rooms++)
      if (mayBridge(model, rooms, from.x, from.y, from.z, from.side, to) && (rooms === 0 || isOpen(assembly, to)))
        gaps.push({ to, rooms });
  });
  return gaps;
}

/** Joins two sockets through exactly `rooms` new rooms, each drawn by weight among those that keep the gap closable. */
function bridge(assembly: Assembly, from: Socket, to: Socket, rooms: number): boolean {
  const { model } = assembly;
  if (rooms === 0) return join(assembly, from, to);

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

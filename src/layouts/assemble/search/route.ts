// Places a room that a rule calls for, with whatever rooms it takes to get there.
import { inRange, type Range, UNLIMITED } from "../../../core/range.ts";
import { hasExit } from "../compile/targets.ts";
import { ANY_ROOM, STAIR_ROOM, type Target, UNREACHABLE } from "../model.ts";
import type { Assembly, Placed, Socket } from "./assembly.ts";
import { attach, wishFor } from "./attach.ts";
import { costOfNthLook } from "./costs.ts";
import { isOpen } from "./fit.ts";
import { atAny, THRIFTY_SETBACKS, walk } from "./walk.ts";

interface Errand {
  target: Target;
  depth: Range;
  /** Whether a route may set out from a piece. */
  setsOut(piece: Placed): boolean;
  keeps?: (piece: Placed) => boolean;
}

/** Only the cheapest few routes are built. If those fail, taking rooms back helps more than a longer one. */
const ROUTES_TRIED = 4;
/** With fewer connectors open than this, a dead end might close the level. */
const FEW_WAYS = 4;
/** Luck adds up to this many rooms to a route's cost, so that a second try sets out from somewhere else. */
const LUCK_IN_COST = 2;
/** A route may wander by one more room for every so many dead ends. */
const SETBACKS_A_DETOUR = 2;
/** A route is given up at this many times the rooms that it should need, and the slack besides. */
const LONGEST_DETOUR = 2;
const DETOUR_SLACK = 16;

/** `wary` is for a template that has already failed somewhere. */
export function placeRequired(assembly: Assembly, template: number, wary: boolean): boolean {
  const { target, depth, floor, connectorCount } = assembly.model.templates[template]!;
  const isLast = assembly.unmet === 1 && assembly.rooms + 1 >= (assembly.model.rooms?.min ?? 0);
  if (connectorCount === 1 && !isLast && depth.min <= assembly.last.distance + 1) keepWaysOpen(assembly, wary);
  const setsOut = (piece: Placed) => inRange(Math.abs(piece.z) + 1, floor);
  const errand = { target: assembly.model.targets[target]!, depth, setsOut };
  // A landing is reached from another floor than its own.
  return run(assembly, errand) || (assembly.floors > 1 && run(assembly, { ...errand, setsOut: () => true }));
}

/** A dead end uses up a connector, so where few are open a fork goes in first. */
function keepWaysOpen(assembly: Assembly, wary: boolean): void {
  const { model, sockets } = assembly;
  const { hops } = model.targets[ANY_ROOM]!;
  const open: Socket[] = [];
  for (let index = sockets.length - 1; index >= 0 && open.length < FEW_WAYS; index--) {
    const socket = sockets[index]!;
    if (hops[socket.connector] === 1 && isOpen(assembly, socket)) open.push(socket);
  }
  if (open.length === FEW_WAYS && !(wary && assembly.spare > assembly.unmet)) return;
  const fork = wishFor({ suits: ({ ports }) => ports.length > 2 });
  atAny(open, (socket) => attach(assembly, socket, fork));
}

export function addFloor(assembly: Assembly): boolean {
  const { floors } = assembly;
  const { hull } = assembly.last;
  return run(assembly, {
    target: assembly.model.targets[STAIR_ROOM]!,
    depth: { min: 0, max: UNLIMITED },
    setsOut: ({ z }) => z === hull[2] || z + 1 === hull[5],
    keeps: () => assembly.floors > floors,
  });
}

function run(assembly: Assembly, errand: Errand): boolean {
  const { sockets, rng } = assembly;
  const { target, depth, keeps } = errand;
  const arrival = wishFor({ permitted: target.members, planned: true, keeps });
  const roomsNeeded = ({ connector, piece }: Socket) => Math.max(target.hops[connector]!, depth.min - piece.distance);
  const farther: [cost: number, socket: Socket][] = [];
  const count = sockets.length;
  const first = rng.below(count);
  for (let seen = 0; seen < count && !assembly.exhausted; seen++) {
    const socket = sockets[(first + seen) % count]!;
    assembly.steps += costOfNthLook(seen);
    if (socket.mate || target.hops[socket.connector] === UNREACHABLE || !errand.setsOut(socket.piece)) continue;
    const needed = roomsNeeded(socket);
    if (!isOpen(assembly, socket)) continue;
    if (target.hops[socket.connector] === 1 && attach(assembly, socket, arrival)) return true;
    // A socket that has just refused the room needs at least one more before it.
    const cost = Math.max(needed, 2);
    if (socket.piece.depth + cost <= depth.max) farther.push([cost + LUCK_IN_COST * rng.fraction(), socket]);
  }

  const extend = (socket: Socket, setbacks: number) => {
    const free = assembly.roomLimit - assembly.rooms - 1;
    const most = Math.min(free, depth.max - socket.piece.depth - 1, UNREACHABLE - 1);
    const least = roomsNeeded(socket) - 1;
    if (target.hops[socket.connector] === UNREACHABLE || least > free) return null;
    const within = Math.min(most, Math.max(least, 1) + Math.floor(setbacks / SETBACKS_A_DETOUR));
    const suits = ({ template }: { template: number }, entry: number) =>
      hasExit(assembly.model, template, entry, target.hops, within) &&
      (setbacks > THRIFTY_SETBACKS || !assembly.squanders(template, socket, target.hops, least + 1));
    return attach(assembly, socket, wishFor({ suits }));
  };
  // Rooms whose own depths are out of the target's hands could otherwise lead a route on for ever.
  const deepest = (from: Socket) =>
    from.piece.depth + LONGEST_DETOUR * roomsNeeded(from) + DETOUR_SLACK + deepestMinimum(assembly, target);
  farther.sort((a, b) => a[0] - b[0]);
  return farther.slice(0, ROUTES_TRIED).some(([, from]) => {
    const limit = deepest(from);
    return walk(assembly, [from], {
      finish: (tips) =>
        atAny(tips, (tip) => (target.hops[tip.connector] === 1 ? attach(assembly, tip, arrival) : null)),
      extend: (tips, setbacks) => !!atAny(tips, (tip) => (tip.piece.depth < limit ? extend(tip, setbacks) : null)),
    });
  });
}

function deepestMinimum({ model }: Assembly, { members }: Target): number {
  return model.templates.reduce((most, { depth }, index) => (members[index] ? Math.max(most, depth.min) : most), 0);
}

// The branching style: a main path, and branches of named kinds.
import { inRange, type Range } from "../../../core/range.ts";
import { opposite, UP } from "../blueprint.ts";
import { MAIN, type Path, STAIR_ROOM, type Target, UNREACHABLE, type Variant } from "../model.ts";
import type { Assembly, Placed, Socket } from "./assembly.ts";
import { attach, wishFor } from "./attach.ts";
import { costOfNthLook } from "./costs.ts";
import { isOpen } from "./fit.ts";
import { takeOut } from "./grow.ts";
import { atAny, THRIFTY_SETBACKS, walk } from "./walk.ts";

/** After this many connectors have refused a branch, the trouble lies with the branch and not with the place. */
const ROOTS_TRIED = 8;
/** A dead end is this much likelier to be chosen to end a path, since it can stand nowhere else. */
const DEAD_END_ODDS = 16;
/** After this many dead ends a path stops insisting on going straight, which is what led it into them. */
const STRAIGHT_SETBACKS = 4;
/** The rooms that a path keeps for each floor still to come: the stairs, their landing, and one for a miss. */
const ROOMS_KEPT_A_FLOOR = 3;

/** A path about to be built. */
interface Course {
  path: Path;
  end: Target;
  /** The depth of its last room. */
  endDepth: number;
  floors: number;
}

/** Builds the main path from the start, through `floors` floors. */
export function addMainPath(assembly: Assembly, floors: number): boolean {
  const start = assembly.pieces[0]!;
  start.path = MAIN;
  start.branch = 1;
  const { length } = assembly.model.paths[MAIN]!;
  if (length.max === 1) return true;
  // The start's required connectors may already have led on.
  const root = assembly.last.sockets.some(({ mate }) => !mate) ? assembly.last : start;
  const rest = { min: Math.max(1, length.min - root.depth), max: length.max - root.depth };
  const endIn = (end: number) => lay(assembly, MAIN, root.sockets, rest, end, floors);
  const end = chooseEnd(assembly, MAIN);
  return endIn(end) || (end >= 0 && end !== assembly.model.goal && endIn(-1));
}

/** Adds one branch of a kind. It ends in `wanted` if that is given, and otherwise where it helps most. */
export function addBranch(assembly: Assembly, kind: number, wanted?: number): boolean {
  const { sockets, rng, model } = assembly;
  const { length } = model.paths[kind]!;
  const end = wanted ?? chooseEnd(assembly, kind);
  const count = sockets.length;
  const first = rng.below(count);
  for (let seen = 0, tried = 0; seen < count && tried < ROOTS_TRIED && !assembly.exhausted; seen++) {
    const socket = sockets[(first + seen) % count]!;
    assembly.steps += costOfNthLook(seen);
    if (!mayLeave(assembly, kind, socket) || !lengthsFor(assembly, socket.piece, length, end)) continue;
    tried++;
    if (lay(assembly, kind, [socket], length, end, 1)) return true;
  }
  return wanted === undefined && end >= 0 && addBranch(assembly, kind, -1);
}

/** Adds branches of any kind until there are `rooms`, trying each socket once. */
export function fillWithBranches(assembly: Assembly, rooms: number): boolean {
  const { sockets, rng, model } = assembly;
  const kinds = [...model.paths.keys()].slice(1);
  const waiting: Socket[] = [];
  for (let seen = 0; assembly.rooms < rooms && !assembly.exhausted; ) {
    while (seen < sockets.length) waiting.push(sockets[seen++]!);
    if (!waiting.length) break;
    const socket = takeOut(waiting, rng.below(waiting.length));
    assembly.steps += kinds.length;
    for (const kind of rng.shuffle(kinds))
      if (mayLeave(assembly, kind, socket)) lay(assembly, kind, [socket], model.paths[kind]!.length, -1, 1);
  }
  return assembly.rooms >= rooms;
}

function mayLeave(assembly: Assembly, kind: number, socket: Socket): boolean {
  const { count, depth, fromAny } = assembly.model.paths[kind]!;
  const { piece } = socket;
  if (assembly.branchesByPath[kind]! >= count.max || !inRange(piece.depth, depth)) return false;
  return (fromAny || piece.path === MAIN) && isOpen(assembly, socket);
}

/** A template that is still lacking and may end this kind of path, or -1. */
function chooseEnd(assembly: Assembly, kind: number): number {
  const { templates, targets, paths, goal } = assembly.model;
  const { members } = targets[paths[kind]!.ends]!;
  if (kind === MAIN && goal !== undefined && members[goal]) return goal;
  if (assembly.unmet === 0) return -1;
  const odds = templates.map(({ connectorCount }, template) =>
    members[template] && assembly.lacks(template) ? (connectorCount === 1 ? DEAD_END_ODDS : 1) : 0,
  );
  return assembly.rng.weighted(odds);
}

/** The lengths that leave room for the minimums and put `end` at a depth that it allows. */
function lengthsFor(assembly: Assembly, root: Placed, length: Range, end: number): Range | undefined {
  let { min, max } = length;
  max = Math.min(max, assembly.spare + (end >= 0 ? assembly.unmet : 0));
  if (end >= 0) {
    const { depth } = assembly.model.templates[end]!;
    min = Math.max(min, depth.min - root.distance);
    max = Math.min(max, depth.max - root.depth);
  }
  return min <= max ? { min, max } : undefined;
}

function lay(assembly: Assembly, kind: number, first: Socket[], length: Range, end: number, floors: number): boolean {
  const { model, rng } = assembly;
  const root = first[0]?.piece;
  const lengths = root && lengthsFor(assembly, root, length, end);
  if (!lengths) return false;
  const path = model.paths[kind]!;
  const target = model.targets[end >= 0 ? model.templates[end]!.target : path.ends]!;
  const course = { path, end: target, endDepth: root.depth + rng.within(lengths), floors };
  const arrival = wishFor({ permitted: target.members, planned: end >= 0, keeps: () => assembly.floors >= floors });
  const isLast = (socket: Socket) => socket.piece.depth + 1 === course.endDepth;

  const last = walk(assembly, first, {
    finish(tips) {
      if (!tips.some(isLast)) return null;
      straighten(assembly, path, tips);
      return atAny(tips, (tip) => attach(assembly, tip, arrival));
    },
    extend: (tips, setbacks) => tips.length > 0 && !isLast(tips[0]!) && extend(assembly, course, tips, setbacks),
  });
  if (!last) return false;
  const branch = ++assembly.branchesByPath[kind]!;
  for (let piece = last; piece.from && (kind === MAIN || piece !== root); piece = piece.from.piece) {
    piece.path = kind;
    piece.branch = branch;
  }
  return true;
}

/** As often as the path's straightness, puts first the socket that lies straight ahead. */
function straighten({ rng }: Assembly, { straightness }: Path, tips: Socket[]): boolean {
  if (!rng.chance(straightness)) return false;
  const isAhead = ({ side, piece }: Socket) => Number(side === piece.from?.side);
  tips.sort((a, b) => isAhead(b) - isAhead(a));
  return true;
}

function extend(assembly: Assembly, course: Course, tips: Socket[], setbacks: number): boolean {
  const { model } = assembly;
  const { path, end, endDepth } = course;
  const { piece } = tips[0]!;
  const left = endDepth - piece.depth - 1;
  const within = Math.min(left, UNREACHABLE - 1);
  const straight = setbacks < STRAIGHT_SETBACKS && straighten(assembly, path, tips);

  const leadsOn = (tip: Socket, ahead: boolean) => (variant: Variant, entry: number) => {
    if (setbacks <= THRIFTY_SETBACKS && assembly.squanders(variant.template, tip, end.hops, left + 1)) return false;
    const { firstConnector } = model.templates[variant.template]!;
    const across = opposite(variant.ports[entry]!.side);
    return variant.ports.some(
      ({ side }, exit) =>
        exit !== entry && end.hops[firstConnector + exit]! <= within && (!ahead || side === across || side >= UP),
    );
  };
  const keeps = () => assembly.last.depth < endDepth;
  const { members } = model.targets[path.rooms]!;
  const step = (permitted: Uint8Array, ahead: boolean) =>
    atAny(tips, (tip) => attach(assembly, tip, wishFor({ permitted, suits: leadsOn(tip, ahead), keeps }))) !== null;
  const urgent = urgentRooms(assembly, course, members, left);
  return (urgent && step(urgent, false)) || (straight && step(members, true)) || step(members, false);
}

/** Now and then, and more often as the path runs out: the permitted rooms that a minimum or a floor still needs. */
function urgentRooms(assembly: Assembly, { floors, end }: Course, permitted: Uint8Array, left: number) {
  const { model, rng } = assembly;
  const floorsLeft = floors - assembly.floors;
  if (floorsLeft > 0 && rng.below(left) < ROOMS_KEPT_A_FLOOR * floorsLeft) {
    const { members } = model.targets[STAIR_ROOM]!;
    return permitted.map((allowed, template) => allowed & members[template]!);
  }
  if (assembly.unmet === 0 || rng.below(left + 1) >= assembly.unmet) return undefined;
  const keptForEnd = (template: number) => end === model.targets[model.templates[template]!.target];
  return permitted.map((allowed, template) => Number(allowed && assembly.lacks(template) && !keptForEnd(template)));
}

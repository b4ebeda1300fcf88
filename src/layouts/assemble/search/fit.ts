// The rules that one piece must keep where it stands.
import { inRange } from "../../../core/range.ts";
import { DOWN, EAST, NO_POOL, NORTH, SOUTH, type Triple, UP, WEST } from "../blueprint.ts";
import type { Model, Variant } from "../model.ts";
import { ALLOWED, type Assembly, BOUNDS, COUNT, DEPTH, FLOOR, OVERLAP, ROOMS, type Socket } from "./assembly.ts";
import { encloses, overlaps } from "./space.ts";

const ONE_CELL: Variant = {
  index: 0,
  template: 0,
  turn: 0,
  mirror: false,
  size: [1, 1, 1],
  boxes: [0, 0, 0, 1, 1, 1],
  ports: [],
};

/** A socket's pool (choice 0) or its fallback (choice 1), as far as the depth limit leaves it one. */
export function poolAt(model: Model, socket: Socket, choice: number): number {
  const { pool, fallback } = model.connectors[socket.connector]!;
  const depthLeft = model.depthLimit - socket.piece.depth;
  if (choice === 0) return depthLeft > 0 ? pool : NO_POOL;
  return depthLeft >= 0 ? fallback : NO_POOL;
}

export const countOf = ({ countByTemplate }: Assembly, templates: number[]) =>
  templates.reduce((sum, template) => sum + countByTemplate[template]!, 0);

/** The rule that keeps a template from a socket however it is turned, or `ALLOWED`. */
export function ruleAgainst(assembly: Assembly, socket: Socket, template: number): number {
  const { count, depth, shared } = assembly.model.templates[template]!;
  const placed = assembly.countByTemplate[template]!;
  if (placed >= count.max) return COUNT;
  if (shared && countOf(assembly, shared.templates) >= shared.max) return COUNT;
  if (socket.piece.depth >= depth.max || socket.piece.distance + 1 < depth.min) return DEPTH;
  const free = placed < count.min ? assembly.roomLimit - assembly.rooms : assembly.spare;
  return free > 0 || assembly.hostAt(socket) ? ALLOWED : ROOMS;
}

/** For a piece that ignores bounds. The level as a whole must still be of a size that can be written. */
export function ruleOfExtent({ model, last: { hull } }: Assembly, { size }: Variant, ...at: Triple): number {
  const spanOf = (axis: number) =>
    Math.max(hull[axis + 3]!, at[axis]! + size[axis]!) - Math.min(hull[axis]!, at[axis]!);
  return model.extent.every((most, axis) => spanOf(axis) <= most) ? ALLOWED : BOUNDS;
}

/** The rule that keeps a variant from a place, or `ALLOWED`. */
export function ruleAt(assembly: Assembly, socket: Socket, variant: Variant, x: number, y: number, z: number): number {
  const { model } = assembly;
  if (!inRange(Math.abs(z) + 1, model.templates[variant.template]!.floor)) return FLOOR;
  const host = assembly.hostAt(socket);
  if (host) {
    if (!encloses(host, variant, x, y, z)) return BOUNDS;
    return host.decorations?.some((other) => overlaps(other, variant, x, y, z)) ? OVERLAP : ALLOWED;
  }
  if (assembly.space.isTaken(variant, x, y, z)) return OVERLAP;
  const { hull } = assembly.last;
  const { size } = variant;
  const within =
    keepsBounds(assembly, hull, 0, x, size[0]) &&
    keepsBounds(assembly, hull, 1, y, size[1]) &&
    keepsBounds(assembly, hull, 2, z, size[2]);
  return within ? ALLOWED : BOUNDS;
}

function keepsBounds(
  { model: { extent, bounds }, centre }: Assembly,
  hull: number[],
  axis: number,
  at: number,
  size: number,
) {
  const whole = Math.max(hull[axis + 3]!, at + size) - Math.min(hull[axis]!, at);
  if (whole > extent[axis]!) return false;
  const from = at - centre[axis]!;
  return !bounds || (from >= bounds.min[axis]! && from + size <= bounds.min[axis]! + bounds.size[axis]!);
}

/** Whether a socket is unused and faces free space: one test that spares trying every candidate. */
export function isOpen(assembly: Assembly, socket: Socket): boolean {
  if (socket.mate) return false;
  if (assembly.hostAt(socket) || assembly.model.connectors[socket.connector]!.forces) return true;
  const { x, y, z, side } = socket;
  assembly.steps++;
  const faced = (half: number, falling: boolean) => (falling ? half - 1 : half) >> 1;
  return !assembly.space.isTaken(ONE_CELL, faced(x, side === WEST), faced(y, side === NORTH), faced(z, side === DOWN));
}

/** The cell of its own room that a socket's joint touches. */
export function cellOf({ x, y, z, side }: Socket): { x: number; y: number; z: number } {
  const behind = (half: number, rising: boolean) => (rising ? half - 1 : half) >> 1;
  return { x: behind(x, side === EAST), y: behind(y, side === SOUTH), z: behind(z, side === UP) };
}

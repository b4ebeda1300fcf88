import type { Trace } from "../../../core/trace.ts";
import { paintOf } from "../../../drawing/stamp-prefab.ts";
import { DOOR, FLOOR, VOID, WALL } from "../../../level/cells.ts";
import type { Door, Level, Piece } from "../../../level/level.ts";
import type { RoomLook } from "../plan.ts";
import { type Assembly, RULES } from "../search/assembly.ts";
import { floorAt, originOf, pieceId } from "./pieces.ts";

/**
 * Tells the search's log to a trace. Only now is the origin known, since floors are cropped to what was built. A piece
 * that was taken back shows as a refusal, and those may lie outside the floor.
 */
export function retell(assembly: Assembly, level: Level, looks: RoomLook[] | undefined, trace: Trace): void {
  const [west, north, bottom] = originOf(assembly);
  const top = bottom + assembly.floors - 1;
  for (const [floor, { width, height }] of level.floors.entries())
    trace({ kind: "floor", floor, cell: VOID, width, height });
  if (!looks) {
    // A dungeon of blocks is told as one plan, seen from above.
    const { hull } = assembly.last;
    trace({ kind: "floor", floor: 0, cell: VOID, width: hull[3]! - west, height: hull[4]! - north });
  }
  const doorsByLastPiece = doorsInOrder(level, assembly.pieces.map(pieceId));

  for (const entry of assembly.log!) {
    const { variant } = entry;
    const builder = assembly.model.templates[variant.template]!.name;
    const floor = looks ? floorAt(assembly, Math.max(bottom, Math.min(top, entry.z))) : 0;
    const step = {
      floor,
      x: entry.x - west,
      y: entry.y - north,
      width: variant.size[0],
      height: variant.size[1],
      builder,
    };
    if ("rule" in entry) trace({ kind: "refusal", subject: builder, rule: RULES[entry.rule]!, ...step });
    else if (assembly.pieces[entry.index] === entry)
      tellPiece(level, level.pieces[entry.index]!, looks?.[variant.index], doorsByLastPiece, trace);
  }
  if (level.goal) trace({ kind: "place", id: "goal", label: "goal", ...level.goal, width: 1, height: 1 });
}

/** A piece that stays, with the doors that it completes. A piece of blocks has no look. */
export function tellPiece(
  level: Level,
  piece: Piece,
  look: RoomLook | undefined,
  doorsByLastPiece: Map<string, Door[]>,
  trace: Trace,
): void {
  const { id, template: builder, floor = 0, min, size, depth: generation } = piece;
  const step = { generation, floor, x: min[0], y: min[1], width: size[0], height: size[1], builder };
  if (look) trace({ kind: "paint", cells: paintOf(look), ...step });
  else if (!piece.decoration) {
    const inside = { x: step.x + 1, y: step.y + 1, width: step.width - 2, height: step.height - 2 };
    trace({ kind: "paint", cells: WALL, ...step });
    if (inside.width > 0 && inside.height > 0) trace({ kind: "paint", cells: FLOOR, ...step, ...inside });
  }
  if (look?.short)
    for (const [y, x, last] of level.floors[floor]!.rooms.find((room) => room.piece === id)!.spans)
      trace({ kind: "paint", cells: FLOOR, floor, x, y, width: last - x + 1, height: 1 });
  trace({ kind: "place", id, label: piece.node ?? builder, ...step });
  for (const door of doorsByLastPiece.get(id) ?? []) {
    const [[x, y], [east, south]] = [door.cells[0]!, door.cells.at(-1)!];
    const box = { floor, x, y, width: east - x + 1, height: south - y + 1 };
    trace({ kind: "paint", cells: DOOR, ...box });
    trace({ kind: "place", id: door.id, label: "door", ...box });
  }
}

/** The door of each join, under whichever of its two pieces comes later in `order`. */
export function doorsInOrder({ floors, joins }: Level, order: string[]): Map<string, Door[]> {
  const doorById = new Map(floors.flatMap(({ doors }) => doors.map((door) => [door.id, door] as const)));
  const indexById = new Map(order.map((id, index) => [id, index]));
  const doorsByPiece = new Map<string, Door[]>();
  for (const [index, { pieces: ends }] of joins.entries()) {
    const door = doorById.get(`door-${index}`);
    const later = ends[Number(indexById.get(ends[1])! > indexById.get(ends[0])!)]!;
    if (door) doorsByPiece.set(later, [...(doorsByPiece.get(later) ?? []), door]);
  }
  return doorsByPiece;
}

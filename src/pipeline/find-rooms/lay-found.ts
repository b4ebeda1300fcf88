// For a layout that has made nothing but cells: it turns what `findRooms` finds into rooms and doors.
import type { Box } from "../../core/geometry.ts";
import type { Trace } from "../../core/trace.ts";
import { DOOR } from "../../level/cells.ts";
import { FOUND_DOOR } from "../../level/doorways.ts";
import { createRoom, type Door, type Floor } from "../../level/level.ts";
import { boundsOf } from "../../level/spans.ts";
import type { Found } from "./find-rooms.ts";

/** Lists the rooms, and puts a door in each of the narrows. Call it before the floor is laid on the draft. */
export function layFound(floor: Floor, index: number, { rooms, narrows }: Found, trace?: Trace): void {
  const prefix = index > 0 ? `floor-${index + 1}/` : "";
  for (const [at, { spans, rough }] of rooms.entries()) {
    const room = createRoom(`${prefix}room-${at + 1}`, spans);
    if (rough) room.rough = true;
    floor.rooms.push(room);
    trace?.({ kind: "place", id: room.id, label: "room", floor: index, ...boundsOf(spans) });
  }
  for (const [at, box] of narrows.entries()) {
    const door = { id: `${prefix}${FOUND_DOOR}${at + 1}`, cells: cellsOf(box), key: null };
    for (const cell of door.cells) floor.cells[cell[1] * floor.width + cell[0]] = DOOR;
    floor.doors.push(door);
    trace?.({ kind: "paint", cells: DOOR, floor: index, ...box });
    trace?.({ kind: "place", id: door.id, label: "door", floor: index, ...box });
  }
}

function cellsOf({ x, y, width, height }: Box): Door["cells"] {
  const cells: Door["cells"] = [];
  for (let row = y; row < y + height; row++)
    for (let column = x; column < x + width; column++) cells.push([column, row]);
  return cells;
}

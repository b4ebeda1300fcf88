// Paints a text map, and sets any room's spawn point.
import type { Box, Facing } from "../../core/geometry.ts";
import { cellAt, isWalkable } from "../../layouts/assemble/read/connectors.ts";
import { refuse } from "../project-edit.ts";
import type { Room } from "./room.ts";
import { rowsIn } from "./room-legend.ts";
import { positionIn, withoutMarkers, withRows, withWritten } from "./room-settings.ts";
import { overlaps, type Spot } from "./room-view.ts";
import { type Brush, paintRows, SYMBOL_BY_BRUSH, withSymbol } from "./text-rows.ts";

export function painted(room: Room, box: Box, brush: Brush): Room {
  const { rows, shift } = paintRows(rowsIn(room), box, SYMBOL_BY_BRUSH[brush]);
  if (rows.length === 0) refuse("That would leave nothing of the room. To be rid of it, delete it.");
  return withRows(room, rows, shift);
}

export function withoutSpawn(room: Room): Room {
  const cleared = withWritten(room, { spawn: undefined });
  const rows = room.view.rows?.map((row) => row.replaceAll("@", "."));
  return rows ? withRows(cleared, rows) : withoutMarkers(cleared, ({ type }) => type === "spawn");
}

export function withSpawn(room: Room, at: Spot, facing: Facing): Room {
  const { rows, connectors } = room.view;
  const cell = { ...at, width: 1, height: 1, storeys: 1 };
  const isFloor = rows
    ? ".@=".includes(rows[at.y]?.[at.x] ?? " ")
    : room.map
      ? isWalkable(cellAt(room.map.sketch, at.x, at.y)) && !connectors.some((each) => overlaps(each, cell))
      : overlaps(cell, { ...room.view, x: 0, y: 0, storey: 0 });
  if (!isFloor) refuse("The spawn point stands on the room's floor.");
  // An @ stands for plain floor, so on a deck the recipe holds the place.
  if (!rows || rows[at.y]![at.x] === "=")
    return withWritten(rows ? withoutSpawn(room) : room, { spawn: { at: positionIn(room, at), facing } });
  const cleared = withoutSpawn(room);
  const marked = withRows(cleared, withSymbol(cleared.view.rows!, cell, "@"));
  return withWritten(marked, { spawn: { facing } });
}

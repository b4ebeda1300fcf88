import type { Box } from "../core/geometry.ts";
import type { Door, Floor } from "./level.ts";

/** In the id of a door that was put into a finished map, whose drawing therefore does not show it. */
export const FOUND_DOOR = "added-door-";

/** A box of door cells. A door that is no box has one for each cell. */
export interface Doorway extends Box {
  door: Door;
  /** It is walked through from north to south, not from west to east. */
  southward: boolean;
}

export function doorwaysOf(floor: Floor): Doorway[] {
  return floor.doors.flatMap((door) =>
    boxesOf(door).map((box) => ({ ...box, door, southward: isSouthward(floor, box) })),
  );
}

/** Judged by where the walls stand, or else by the door's own shape. */
export function isSouthward(floor: Floor, { x, y, width, height }: Box): boolean {
  const shut = (atX: number, atY: number) =>
    Number(atX < 0 || atX >= floor.width || !floor.legend[floor.cells[atY * floor.width + atX]!]?.walkable);
  const lean = shut(x - 1, y) + shut(x + width, y) - shut(x, y - 1) - shut(x, y + height);
  return (lean || width - height) >= 0;
}

export function boxesOf({ cells }: Door): Box[] {
  let [x, y, east, south] = [Infinity, Infinity, 0, 0];
  for (const cell of cells) {
    [x, y] = [Math.min(x, cell[0]), Math.min(y, cell[1])];
    [east, south] = [Math.max(east, cell[0] + 1), Math.max(south, cell[1] + 1)];
  }
  const box = { x, y, width: east - x, height: south - y };
  return cells.length === box.width * box.height ? [box] : cells.map(([x, y]) => ({ x, y, width: 1, height: 1 }));
}

import type { Box } from "../core/geometry.ts";
import type { Door, Floor } from "../level/level.ts";

/** A box of door cells. A door that is no box has one for each cell. */
export interface Doorway extends Box {
  door: Door;
  /** It is walked through from north to south, not from west to east. */
  southward: boolean;
}

export function doorwaysOf(floor: Floor): Doorway[] {
  const shut = (x: number, y: number) =>
    Number(x < 0 || x >= floor.width || !floor.legend[floor.cells[y * floor.width + x]!]?.walkable);
  return floor.doors.flatMap((door) =>
    boxesOf(door).map(({ x, y, width, height }) => {
      const lean = shut(x - 1, y) + shut(x + width, y) - shut(x, y - 1) - shut(x, y + height);
      return { x, y, width, height, door, southward: (lean || width - height) >= 0 };
    }),
  );
}

function boxesOf({ cells }: Door): Box[] {
  let [x, y, east, south] = [Infinity, Infinity, 0, 0];
  for (const cell of cells) {
    [x, y] = [Math.min(x, cell[0]), Math.min(y, cell[1])];
    [east, south] = [Math.max(east, cell[0] + 1), Math.max(south, cell[1] + 1)];
  }
  const box = { x, y, width: east - x, height: south - y };
  return cells.length === box.width * box.height ? [box] : cells.map(([x, y]) => ({ x, y, width: 1, height: 1 }));
}

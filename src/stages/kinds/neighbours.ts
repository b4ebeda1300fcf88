import { walkableByType } from "../../level/cells.ts";
import type { Floor } from "../../level/level.ts";
import { roomNumberByCell } from "../../level/spans.ts";

/** Two rooms drawn apart and set side by side keep a wall each, and those two are still one shared wall. */
const THICKEST_WALL = 2;

/** For each room, the indices of the rooms with which it shares a wall, a door or an open edge. */
export function neighboursByRoom(floor: Floor): number[][] {
  const { width, height, cells, rooms } = floor;
  const numberByCell = roomNumberByCell(floor);
  const walkable = walkableByType(floor.legend);
  const isDoor = floor.legend.map(({ name }) => name === "door");
  const neighbours = rooms.map(() => new Set<number>());
  const join = (one: number, other: number) => {
    if (other === 0 || one === 0 || other === one) return;
    neighbours[one - 1]!.add(other - 1);
    neighbours[other - 1]!.add(one - 1);
  };
  /** The first room beyond a cell, unless a passage or more than a wall lies between. */
  const beyond = (from: number, step: number, space: number): number => {
    for (let cell = from + step, left = Math.min(space, THICKEST_WALL + 1); left > 0; left--, cell += step) {
      if (numberByCell[cell] !== 0) return numberByCell[cell]!;
      if (walkable[cells[cell]!] && !isDoor[cells[cell]!]) break;
    }
    return 0;
  };
  for (const [index, { spans }] of rooms.entries()) {
    for (const span of spans) {
      const y = span[0];
      const last = span[2];
      join(index + 1, beyond(y * width + last, 1, width - 1 - last));
      for (let x = span[1]; x <= last; x++)
        if (y + 1 < height && numberByCell[(y + 1) * width + x] !== index + 1)
          join(index + 1, beyond(y * width + x, width, height - 1 - y));
    }
  }
  // A door in a corner, or a wide one, may join rooms that no straight line does.
  for (const door of floor.doors) {
    const sides = new Set<number>();
    for (const [x, y] of door.cells) {
      const cell = y * width + x;
      sides.add(beyond(cell, 1, Math.min(1, width - 1 - x))).add(beyond(cell, -1, Math.min(1, x)));
      sides.add(beyond(cell, width, Math.min(1, height - 1 - y))).add(beyond(cell, -width, Math.min(1, y)));
    }
    for (const one of sides) for (const other of sides) join(one, other);
  }
  return neighbours.map((set) => [...set]);
}

import { CellBits } from "../grid/cell-bits.ts";
import { walkableByType } from "./cells.ts";
import type { Floor, Thing } from "./level.ts";

/** The cells whose terrain can be walked on, whatever stands there. */
export const walkableCells = (floor: Floor): CellBits => CellBits.ofTypes(floor, walkableByType(floor.legend));

/** The walkable cells that no solid thing covers. `visit` sees each thing, which spares a vast floor a second pass. */
export function standingRoom(floor: Floor, visit?: (thing: Thing) => void): CellBits {
  const bits = walkableCells(floor);
  for (const thing of floor.things) {
    visit?.(thing);
    if (thing.solid) bits.setBox(thing, false);
  }
  return bits;
}

import type { Box } from "../core/geometry.ts";
import { CellBits } from "../grid/cell-bits.ts";
import { walkableByType } from "./cells.ts";
import type { Floor, Thing } from "./level.ts";

/** The cells whose terrain can be walked on, whatever stands there. */
export const walkableCells = (floor: Floor): CellBits => CellBits.ofTypes(floor, walkableByType(floor.legend));

/**
 * The walkable cells that no solid thing covers. `visit` sees each thing, which spares a vast floor a second pass. Things
 * come in many shapes, which makes each read of a field slow, so it is given the thing's box too.
 */
export function standingRoom(floor: Floor, visit?: (thing: Thing, box: Box) => void): CellBits {
  const bits = walkableCells(floor);
  const box = { x: 0, y: 0, width: 0, height: 0 };
  for (const thing of floor.things) {
    box.x = thing.x;
    box.y = thing.y;
    box.width = thing.width;
    box.height = thing.height;
    visit?.(thing, box);
    if (thing.solid) bits.setBox(box, false);
  }
  return bits;
}

import { InputError } from "../core/input-error.ts";
import { walkableByType } from "../level/cells.ts";
import type { Floor } from "../level/level.ts";

/** Both are for all the floors that are built together. */
const MAX_CELLS = 2048 * 2048;
const MAX_WALKABLE_CELLS = 200_000;

/** Throws an `InputError` for floors that are too large for 3D. */
export function checkFloors(floors: Floor[]): void {
  let [all, walkable] = [0, 0];
  for (const { cells, legend } of floors) {
    const isWalkable = walkableByType(legend);
    all += cells.length;
    for (let cell = 0; cell < cells.length; cell++) walkable += isWalkable[cells[cell]!]!;
  }
  if (all > MAX_CELLS) throw new InputError({ message: `${all} cells are over the limit of ${MAX_CELLS} for 3D` });
  if (walkable > MAX_WALKABLE_CELLS)
    throw new InputError({ message: `${walkable} walkable cells are over the limit of ${MAX_WALKABLE_CELLS} for 3D` });
}

import type { Floor, Level, Mount } from "../level/level.ts";
import { type Faults, placeOn } from "./faults.ts";
import { CellBits } from "./regions.ts";
import { isWithin } from "./things.ts";

export function checkIds({ floors, pieces }: Level, faults: Faults): void {
  const seen = new Set<string>();
  const isRepeat = (id: string) => seen.size === seen.add(id).size;
  const complaint = "has the same id as something else";
  for (const { id } of pieces) if (isRepeat(id)) faults.error("unique-id", id, undefined, complaint);
  for (const [floor, { rooms, doors, things, structures }] of floors.entries()) {
    for (const { id, spans } of rooms)
      if (isRepeat(id)) faults.error("unique-id", id, spans[0] && { floor, x: spans[0][1], y: spans[0][0] }, complaint);
    for (const { id, cells } of doors)
      if (isRepeat(id)) faults.error("unique-id", id, cells[0] && { floor, x: cells[0][0], y: cells[0][1] }, complaint);
    for (const boxes of [things, structures])
      for (const box of boxes) if (isRepeat(box.id)) faults.error("unique-id", box.id, placeOn(floor, box), complaint);
  }
}

const LAYER_BY_MOUNT: Record<Mount, number> = { floor: 0, wall: 1, ceiling: 2 };
const DOOR_LAYER = 3;

/** Doors and things stand on walkable cells, one to a cell and mount. */
export function checkPlacement(floor: Floor, index: number, faults: Faults): void {
  const { width, height, cells, legend, doors, things } = floor;
  if (doors.length + things.length === 0) return;
  const occupied = new CellBits(width, 4 * height);

  /** False after a fault, so that a large thing is reported once. */
  const occupy = (id: string, x: number, y: number, layer: number, anyTerrain: boolean): boolean => {
    const type = isWithin(floor, x, y) ? legend[cells[y * width + x]!] : undefined;
    if (!type) faults.error("bounds", id, { floor: index, x, y }, "lies off the floor");
    else if (!type.walkable && !anyTerrain)
      faults.error("walkable", id, { floor: index, x, y }, `stands on ${type.name}, which is not walkable`);
    else if (occupied.has(x, layer * height + y)) {
      const other = faults.isFull("occupied") ? "" : firstOccupant(floor, x, y, layer);
      faults.error("occupied", id, { floor: index, x, y }, `shares its cell with ${other}`);
    } else {
      occupied.add(x, layer * height + y);
      return true;
    }
    return false;
  };

  for (const door of doors) for (const cell of door.cells) occupy(door.id, cell[0], cell[1], DOOR_LAYER, false);
  for (const thing of things) {
    const layer = LAYER_BY_MOUNT[thing.mount];
    let fits = true;
    // A designer may draw an object on a wall.
    for (let y = thing.y; fits && y < thing.y + thing.height; y++)
      for (let x = thing.x; fits && x < thing.x + thing.width; x++)
        fits = occupy(thing.id, x, y, layer, thing.drawn === true);
  }
}

function firstOccupant({ doors, things }: Floor, x: number, y: number, layer: number): string {
  if (layer === DOOR_LAYER) return doors.find(({ cells }) => cells.some((cell) => cell[0] === x && cell[1] === y))!.id;
  return things.find((thing) => LAYER_BY_MOUNT[thing.mount] === layer && isWithin(thing, x - thing.x, y - thing.y))!.id;
}

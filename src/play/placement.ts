import { holds } from "../core/boxes.ts";
import type { Floor, Mount } from "../level/level.ts";
import type { Faults } from "./faults.ts";
import { type Stock, takeStock } from "./network.ts";
import { isWithin } from "./things.ts";

const DOORWAY = 8;
/** Drawn things have layers of their own, this many bits up. */
const DRAWN = 4;
const layerOf = (mount: Mount) => (mount === "floor" ? 1 : mount === "wall" ? 2 : 4);

/** Doors and things stand on walkable cells, one to a cell and mount. The same pass takes the floor's stock. */
export function checkPlacement(floor: Floor, index: number, faults: Faults): Stock {
  const { width, cells, legend, doors, things } = floor;
  if (doors.length + things.length === 0) return takeStock(floor);
  const layersByCell = new Uint8Array(cells.length);

  /**
   * False after a fault, so that a large thing is reported once. A designer may draw an object on a wall, or on
   * another drawn object.
   */
  const occupy = (by: { id: string }, x: number, y: number, layer: number, isDrawn = false): boolean => {
    const cell = y * width + x;
    const type = isWithin(floor, x, y) ? legend[cells[cell]!] : undefined;
    if (!type) faults.error("bounds", by.id, { floor: index, x, y }, "lies off the floor");
    else if (!type.walkable && !isDrawn)
      faults.error("walkable", by.id, { floor: index, x, y }, `stands on ${type.name}, which is not walkable`);
    else if (layersByCell[cell]! & (isDrawn ? layer : layer | (layer << DRAWN))) {
      const other = faults.isFull("occupied") ? "" : firstOccupant(floor, x, y, layer, by);
      faults.error("occupied", by.id, { floor: index, x, y }, `shares its cell with ${other}`);
    } else {
      layersByCell[cell]! |= isDrawn ? layer << DRAWN : layer;
      return true;
    }
    return false;
  };

  for (const door of doors) for (const cell of door.cells) occupy(door, cell[0], cell[1], DOORWAY);
  return takeStock(floor, (thing, { x: west, y: north, width: columns, height: rows }) => {
    const layer = layerOf(thing.mount);
    const isDrawn = Boolean(thing.drawn);
    let fits = true;
    for (let y = north; fits && y < north + rows; y++)
      for (let x = west; fits && x < west + columns; x++) fits = occupy(thing, x, y, layer, isDrawn);
  });
}

function firstOccupant({ doors, things }: Floor, x: number, y: number, layer: number, other: object): string {
  if (layer === DOORWAY) return doors.find(({ cells }) => cells.some((cell) => cell[0] === x && cell[1] === y))!.id;
  return things.find((thing) => thing !== other && layerOf(thing.mount) === layer && holds(thing, x, y))!.id;
}

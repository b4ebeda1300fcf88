// What the art shows where a door is only marked, by a shape or on a hidden layer. No tile there says that it is a door.
import type { Box } from "../core/geometry.ts";
import { COLUMN, DOOR, FLOOR, WALL } from "../level/cells.ts";
import { eachTileIn, TILE_NUMBER, type TileLayer } from "./drawing.ts";

/**
 * Gives `cells` with each marked door replaced by what it looks like. `underByDoor` holds what each was before it was
 * marked. A tile that also shows on the drawing's walls or floor is plain wall or floor. One that is kept for doorways
 * is a door if it is solid or lies over another.
 */
export function shownCellsOf(
  cells: Uint8Array,
  underByDoor: Map<number, number>,
  art: TileLayer[],
  footprint: Box,
): Uint8Array {
  const topByCell = new Uint32Array(cells.length);
  const isPiledByCell = new Uint8Array(cells.length);
  for (const layer of art) {
    eachTileIn(layer, footprint, (number, x, y) => {
      const cell = y * footprint.width + x;
      if (topByCell[cell]) isPiledByCell[cell] = 1;
      topByCell[cell] = number & TILE_NUMBER;
    });
  }
  const isSolid = (type: number) => type === WALL || type === COLUMN;
  const [onWalls, onFloors] = [new Set<number>(), new Set<number>()];
  for (let cell = 0; cell < cells.length; cell++)
    if (cells[cell] !== DOOR) (isSolid(cells[cell]!) ? onWalls : onFloors).add(topByCell[cell]!);

  const shown = cells.slice();
  for (const [cell, under] of underByDoor) {
    const top = topByCell[cell]!;
    if (cells[cell] !== DOOR) continue;
    if (top === 0 || onFloors.has(top)) shown[cell] = FLOOR;
    else if (onWalls.has(top)) shown[cell] = WALL;
    else if (!isSolid(under) && !isPiledByCell[cell]) shown[cell] = FLOOR;
  }
  return shown;
}

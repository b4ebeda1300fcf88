// Secret doors and cracked walls are drawn as the wall that they are in, on a layer that a game clears to open them.
import { holds } from "../../core/boxes.ts";
import type { Box } from "../../core/geometry.ts";
import { allLayers, type Drawing, type TileLayer, tileFinder } from "../../drawing/drawing.ts";
import { WALL } from "../../level/cells.ts";
import { doorwaysOf } from "../../level/doorways.ts";
import { looksLikeWall } from "../../level/gate-kinds.ts";
import type { Floor } from "../../level/level.ts";
import { TileStack } from "./tile-stack.ts";

/** The floor as it looks. A drawing's own door is left out where it would show through a wall or an open gate. */
export function withFalseWalls(floor: Floor): Floor {
  const redrawn = floor.doors.filter((door) => looksLikeWall(door) || door.switch !== undefined);
  if (redrawn.length === 0) return floor;
  const hidden = redrawn.filter(looksLikeWall);
  const cells = floor.cells.slice();
  for (const [x, y] of hidden.flatMap((door) => door.cells)) if (x < floor.width) cells[y * floor.width + x] = WALL;
  const openings = redrawn.flatMap((door) => door.cells.map(([x, y]) => ({ x, y, width: 1, height: 1 })));
  const stamps = floor.stamps.map((stamp) => ({ ...stamp, openings: [...(stamp.openings ?? []), ...openings] }));
  return { ...floor, cells, stamps };
}

/**
 * Takes the false walls out of the theme's layer of walls. One in a drawing with tiles of its own takes the tile of the
 * drawn wall beside it.
 */
export function liftFalseWalls(drawing: Drawing, walls: TileLayer | undefined, floor: Floor, window: Box): TileLayer[] {
  const doors = floor.doors.filter(looksLikeWall);
  if (doors.length === 0 || !walls) return [];
  const stack = new TileStack("false walls", window);
  const findTile = tileFinder(drawing.tilesets);
  const layers = allLayers(drawing.layers).flatMap((layer) => (layer.kind === "tiles" && layer.visible ? [layer] : []));
  const indexOf = (x: number, y: number) => (holds(window, x, y) ? (y - window.y) * window.width + x - window.x : -1);
  const drawnAt = (index: number) =>
    layers
      .flatMap(({ tiles }) => tiles[index] || [])
      .filter((tile) => !findTile(tile)?.tileset.name.startsWith("undercroft"));
  for (const { x: west, y: north, width, height, southward } of doorwaysOf({ ...floor, doors })) {
    for (let y = north; y < north + height; y++) {
      for (let x = west; x < west + width; x++) {
        const own = walls.tiles[indexOf(x, y)];
        if (own === undefined) continue;
        walls.tiles[indexOf(x, y)] = 0;
        const beside = southward ? indexOf(west - 1, y) : indexOf(x, north - 1);
        const isOurs = own === 0 || findTile(own)!.tileset.name.startsWith("undercroft");
        const drawn = isOurs ? drawnAt(beside) : [];
        for (const tile of drawn.length ? drawn : [own]) if (tile) stack.put(x, y, tile);
      }
    }
  }
  return stack.layers;
}

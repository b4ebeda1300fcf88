// A floor as a map for an editor or an engine, which has to carry its images along.
import type { Art } from "../content/art.ts";
import { allLayers, type Drawing, TILE_NUMBER } from "../level/drawing.ts";
import type { Level } from "../level/level.ts";
import { lazyTileset } from "./default-theme.ts";
import { drawFloor } from "./draw-floor.ts";
import { LAZY_SHEETS } from "./images.ts";

/** The longest side of a texture that every graphics card takes. */
const MAX_SHEET_SIDE = 4096;

/**
 * The default sheet goes whole, so that maps share it and a designer can paint with it. It is left out where none of it
 * shows, and cut down to the tiles in use where it has been stretched too large.
 */
export function drawExport(level: Level, index: number, art: Art): Drawing {
  const drawing = drawFloor(level, index, art);
  const whole = drawing.tilesets.find(({ image }) => image && LAZY_SHEETS.has(image))!;
  const { name, firstNumber, tileCount, tileWidth: width, tileHeight: height } = whole;
  const cellLists = allLayers(drawing.layers).flatMap((layer) => (layer.kind === "tiles" ? [layer.tiles] : []));
  const idOf = (number: number) => (number & TILE_NUMBER) - firstNumber;
  const isUsed = (number: number) => idOf(number) >= 0 && idOf(number) < tileCount;
  const others = drawing.tilesets.filter((tileset) => tileset !== whole);
  if (!cellLists.some((tiles) => tiles.some(isUsed))) return { ...drawing, tilesets: others };
  if (Math.max(whole.image!.width, whole.image!.height) <= MAX_SHEET_SIDE) return drawing;

  const newIdById = new Map<number, number>();
  for (const tiles of cellLists) {
    for (let cell = 0; cell < tiles.length; cell++) {
      if (!isUsed(tiles[cell]!)) continue;
      const id = idOf(tiles[cell]!);
      if (!newIdById.has(id)) newIdById.set(id, newIdById.size);
      tiles[cell]! += newIdById.get(id)! - id;
    }
  }
  const ids = [...newIdById.keys()];
  const paintTile = (id: number) => LAZY_SHEETS.get(whole.image!)!.paintTile(ids[id]!);
  const part = lazyTileset(name, {
    width,
    height,
    columns: Math.ceil(Math.sqrt(ids.length)),
    count: ids.length,
    paintTile,
  });
  return { ...drawing, tilesets: drawing.tilesets.map((each) => (each === whole ? { ...part, firstNumber } : each)) };
}

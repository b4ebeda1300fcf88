// A floor as a map for an editor or an engine, which has to carry its images along.
import type { Art } from "../../content/art.ts";
import { allLayers, type Drawing, type Layer, TILE_NUMBER } from "../../drawing/drawing.ts";
import type { Level } from "../../level/level.ts";
import { lazyTileset } from "../art/default-theme.ts";
import { LAZY_SHEETS } from "../images.ts";
import { drawFloor } from "./draw-floor.ts";

/** The longest side of a texture that every graphics card takes. */
const MAX_SHEET_SIDE = 4096;

export function drawExport(level: Level, index: number, art: Art): Drawing {
  const drawing = drawFloor(level, index, art);
  nameApart(drawing.layers);
  return withNeededSheet(drawing);
}

/** Engines find a layer by its name, and would never show the second of two. */
function nameApart(layers: Layer[]): void {
  const written = new Set(layers.map(({ name }) => name));
  const seen = new Set<string>();
  for (const layer of layers) {
    const { name, kind } = layer;
    if (seen.has(`${kind} ${name}`)) for (let copy = 2; written.has(layer.name); copy++) layer.name = `${name} ${copy}`;
    seen.add(`${kind} ${name}`);
    written.add(layer.name);
    if (layer.kind === "group") nameApart(layer.layers);
  }
}

/**
 * The default sheet goes whole, so that maps share it and a designer can paint with it. It is left out where none of it
 * shows, and cut down to the tiles in use where it has been stretched too large.
 */
function withNeededSheet(drawing: Drawing): Drawing {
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

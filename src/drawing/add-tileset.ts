import type { Size } from "../core/geometry.ts";
import { type Drawing, nextTileNumber, type Tile, type Tileset } from "./drawing.ts";

export function addTileset(
  drawing: Pick<Drawing, "tilesets">,
  name: string,
  size: Size,
  rest: Partial<Tileset>,
): Tileset {
  const grid = { tileWidth: size.width, tileHeight: size.height, margin: 0, spacing: 0, columns: 0, tileCount: 0 };
  const tileset = {
    firstNumber: nextTileNumber(drawing.tilesets),
    name,
    ...grid,
    tiles: [],
    wangSets: [],
    properties: [],
    ...rest,
  };
  drawing.tilesets = [...drawing.tilesets, tileset];
  return tileset;
}

/** Adds tiles of flat colour (0xRRGGBBAA) that stand for values, and gives the number of the first. */
export function addSwatches(
  drawing: Pick<Drawing, "tilesets">,
  name: string,
  size: Size,
  swatches: (Omit<Tile, "id"> & { color: number })[],
): number {
  const count = swatches.length;
  const pixels = new Uint8Array(4 * size.width * size.height * count);
  const view = new DataView(pixels.buffer);
  for (let pixel = 0; pixel < pixels.length / 4; pixel++)
    view.setUint32(4 * pixel, swatches[Math.floor(pixel / size.width) % count]!.color);
  const image = { path: `${name}.png`, width: size.width * count, height: size.height, pixels };
  const tiles = swatches.map(({ color: _, ...tile }, id) => ({ id, ...tile }));
  return addTileset(drawing, name, size, { image, columns: count, tileCount: count, tiles }).firstNumber;
}

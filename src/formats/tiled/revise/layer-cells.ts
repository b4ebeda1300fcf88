// The cells of a layer that has been changed, as its file is to hold them.
import { holds, spanning } from "../../../core/boxes.ts";
import type { Box, Size } from "../../../core/geometry.ts";
import { eachTileIn, type TileLayer } from "../../../drawing/drawing.ts";
import { CellRows } from "../cells-out.ts";
import { type Packing, packed } from "../cells-packed.ts";
import { chunksOf, type Tree } from "../tree-of-drawing.ts";

export function reframed(layer: TileLayer, { x, y, width, height }: Box): TileLayer {
  const tiles = new Uint32Array(width * height);
  eachTileIn(layer, { x, y, width, height }, (number, column, row) => {
    tiles[row * width + column] = number;
  });
  return { ...layer, x, y, width, height, tiles };
}

export function hasSameTiles(a: TileLayer, b: TileLayer): boolean {
  const box = spanning(a, b);
  const { tiles } = reframed(a, box);
  return reframed(b, box).tiles.every((number, cell) => number === tiles[cell]);
}

/** A layer of a finite map may reach past the map's edge. What it had there stays. */
export function withOverhang(layer: TileLayer, old: TileLayer): TileLayer {
  const whole = reframed(layer, spanning(layer, old));
  eachTileIn(old, whole, (number, x, y) => {
    if (!holds(layer, whole.x + x, whole.y + y)) whole.tiles[y * whole.width + x] = number;
  });
  return whole;
}

/** With a `chunk` size, the cells are cut on that grid, as Tiled cuts an infinite map. */
export function cellsOf(layer: TileLayer, packing: Packing, chunk?: Size): Tree {
  if (!chunk) return { data: packed(new CellRows(layer.tiles, layer.width), packing) };
  const [x, y] = [Math.floor(layer.x / chunk.width) * chunk.width, Math.floor(layer.y / chunk.height) * chunk.height];
  const width = Math.ceil((layer.x + layer.width - x) / chunk.width) * chunk.width;
  const height = Math.ceil((layer.y + layer.height - y) / chunk.height) * chunk.height;
  const chunks = chunksOf(reframed(layer, { x, y, width, height }), chunk);
  return {
    startx: x,
    starty: y,
    width,
    height,
    chunks: chunks.map((each) => ({ ...each, data: packed(each.data as CellRows, packing) })),
  };
}

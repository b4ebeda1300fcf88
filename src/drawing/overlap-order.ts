// Keeps what lay on top on top when a drawing is turned, though maps are drawn row by row and objects from the north.
import { gapBetween } from "../core/boxes.ts";
import type { Box, Size } from "../core/geometry.ts";

/** Each layer is as large as the level, so a row of tiles that each overlap the last cannot have one for every tile. */
const MOST_LAYERS = 64;

/** A tile of a turned layer. The box is its picture, in pixels. */
export interface LaidTile extends Box {
  /** Its cell, counted row by row, which is also its turn to be drawn within a layer. */
  cell: number;
  /** Only tiles with the same shift can share a layer. */
  shift: string;
}

/** Deals tiles, given from the bottom up, among as few layers as keep every two that overlap in that order. */
export function dealTiles<Tile extends LaidTile>(tiles: Tile[], grid: Size, cell: Size): Tile[][] {
  const layers: Tile[][] = [];
  const dealtByCell = new Map<number, { tile: Tile; layer: number }[]>();
  // Whatever hangs over the edge is filed under the nearest cell.
  const column = (x: number) => Math.max(0, Math.min(grid.width - 1, Math.floor(x / cell.width)));
  const row = (y: number) => Math.max(0, Math.min(grid.height - 1, Math.floor(y / cell.height)));
  for (const tile of tiles) {
    const dealt = { tile, layer: 0 };
    for (let y = row(tile.y); y <= row(tile.y + tile.height - 1); y++) {
      for (let x = column(tile.x); x <= column(tile.x + tile.width - 1); x++) {
        const below = dealtByCell.get(y * grid.width + x) ?? [];
        for (const other of below)
          if (gapBetween(tile, other.tile) < 0)
            dealt.layer = Math.max(dealt.layer, other.layer + Number(other.tile.cell > tile.cell));
        below.push(dealt);
        dealtByCell.set(y * grid.width + x, below);
      }
    }
    const fits = (layer: Tile[]) => layer[0]!.shift === tile.shift;
    while (dealt.layer < layers.length && !fits(layers[dealt.layer]!)) dealt.layer++;
    if (dealt.layer >= layers.length) {
      const last = layers.length < MOST_LAYERS ? -1 : layers.findLastIndex(fits);
      dealt.layer = last < 0 ? layers.push([]) - 1 : last;
    }
    layers[dealt.layer]!.push(tile);
  }
  return layers;
}

/** A tile object, with its picture's box and its place in the order from north to south, before and after turning. */
export interface Stacked extends Box {
  before: number;
  after: number;
}

/** Whether two that overlap would change places. */
export function wouldSwap(objects: Stacked[]): boolean {
  const fromWest = objects.toSorted((a, b) => a.x - b.x);
  return fromWest.some((one, index) => {
    for (let next = index + 1; next < fromWest.length && fromWest[next]!.x < one.x + one.width; next++) {
      const other = fromWest[next]!;
      if (gapBetween(one, other) < 0 && one.before < other.before !== one.after < other.after) return true;
    }
    return false;
  });
}

// Blended edges outdoors. Each ground spills over its lower neighbours as far as a smooth field is above a level,
// which turns the staircase of cells into a curve.
import { withoutLoneCorners } from "../../content/theme.ts";
import { hashPlace } from "../../core/hash.ts";
import { EAST, EDGES, NORTH, SOUTH, WEST } from "../../grid/neighbours.ts";
import { type Bitmap, createBitmap, over } from "../bitmap.ts";
import { inks, type SurfaceSource, TILE } from "./art-source.ts";

/** Rows above the tile, from which a bank may hang into it. */
const ABOVE = 4;

/** Whole pixels inside the edge; negative outside. It starts `ABOVE` rows above the tile. */
export type Depths = Int8Array;

/** The simplest mask that looks the same. A corner that touches alone shows only in a wide band outside the edge. */
export function spillMask(mask: number, wide: boolean): number {
  const edges = mask & EDGES;
  const besideAnEdge = (edges << 1) | (edges >> 1) | (edges << 7);
  return withoutLoneCorners(edges | ~EDGES) | (wide ? mask : mask & besideAnEdge);
}

function depthsOf(level: number, fieldAt: (x: number, y: number) => number): Depths {
  const depths = new Int8Array((TILE + ABOVE) * TILE);
  for (let y = -ABOVE, at = 0; y < TILE; y++) {
    for (let x = 0; x < TILE; x++) {
      const field = fieldAt((x + 0.5) / TILE, (y + 0.5) / TILE);
      const fray = ((hashPlace(3, ((x + 1) >> 1) & 7, ((y + 1) >> 1) & 7) & 255) / 255 - 0.5) * 1.5;
      depths[at++] = field === 0 ? -TILE : Math.floor((field - level) * TILE + fray);
    }
  }
  return depths;
}

/** Over a cell whose neighbours in `mask` spill into it. */
export function depthsFromNeighbours(mask: number): Depths {
  return depthsOf(0.25, (x, y) => {
    const [u, v] = [Math.abs(x - 0.5), Math.abs(y - 0.5)];
    const corner = y < 0.5 ? (x < 0.5 ? 128 : 2) : x < 0.5 ? 32 : 8;
    const beside = mask & (x < 0.5 ? WEST : EAST) ? u * (1 - v) : 0;
    return beside + (mask & (y < 0.5 ? NORTH : SOUTH) ? (1 - u) * v : 0) + (mask & corner ? u * v : 0);
  });
}

/** Over a tile of a corner Wang set, whose corners in `mask` are of this ground. */
export function depthsFromCorners(mask: number): Depths {
  return depthsOf(0.45, (x, y) => {
    const north = (mask & 128 ? 1 - x : 0) + (mask & 2 ? x : 0);
    const south = (mask & 32 ? 1 - x : 0) + (mask & 8 ? x : 0);
    return north + (south - north) * Math.max(0, y);
  });
}

export function spillPainter(source: SurfaceSource, texture: Bitmap): (depths: Depths) => Bitmap {
  const [inside, outside, below] = [inks(source.inside), inks(source.outside), inks(source.below)];
  return (depths) => {
    const tile = createBitmap(TILE, TILE);
    for (let at = 0; at < TILE * TILE; at++) {
      const depth = depths[at + ABOVE * TILE]!;
      if (depth >= 0) {
        tile.words[at] = depth < inside.length ? over(inside[depth]!, texture.words[at]!) : texture.words[at]!;
        continue;
      }
      let drop = 0;
      while (drop < below.length && depths[at + (ABOVE - 1 - drop) * TILE]! < 0) drop++;
      if (drop < below.length) tile.words[at] = below[drop]!;
      else if (-depth <= outside.length) tile.words[at] = outside[-depth - 1]!;
    }
    return tile;
  };
}

// LDtk has only square tiles on the grid, mirrored but never turned. Anything else is drawn and cut into new tiles.
import type { Box, Point } from "../../core/geometry.ts";
import { digest } from "../../core/hash.ts";
import type { Drawing, Image, Layer } from "../../drawing/drawing.ts";
import { type Bitmap, bitmapOfBytes, blit, bytesOfBitmap, createBitmap, crop } from "../../render/bitmap.ts";
import { rasterize } from "../../render/raster/rasterize.ts";

export const BAKED_COLUMNS = 32;

/** A tile of the baked sheet, at a cell. */
export interface Piece extends Point {
  id: number;
}

export function baker(grid: number) {
  const tiles: Bitmap[] = [];
  const idByContent = new Map<string, number>();
  return {
    /** Draws one layer under these tints, and cuts up the cells of `box`. */
    async bake(drawing: Drawing, layer: Layer, tints: string[], box: Box): Promise<Piece[]> {
      const plain = { visible: true, opacity: 1, offset: undefined };
      const tinted = tints.reduce<Layer>(
        (inner, tint) => ({ kind: "group", name: "", ...plain, tint, properties: [], layers: [inner] }),
        { ...layer, ...plain, tint: undefined },
      );
      const picture = await rasterize({ ...drawing, layers: [tinted] }, { box });
      const bitmap = bitmapOfBytes(picture, picture.pixels);
      const pieces: Piece[] = [];
      for (let y = 0; y < box.height; y++) {
        for (let x = 0; x < box.width; x++) {
          const tile = crop(bitmap, { x: x * grid, y: y * grid, width: grid, height: grid });
          if (!tile.words.some(Boolean)) continue;
          const content = digest(bytesOfBitmap(tile));
          if (!idByContent.has(content)) idByContent.set(content, tiles.push(tile) - 1);
          pieces.push({ x: box.x + x, y: box.y + y, id: idByContent.get(content)! });
        }
      }
      return pieces;
    },

    image(): Image {
      const sheet = createBitmap(BAKED_COLUMNS * grid, Math.ceil(tiles.length / BAKED_COLUMNS) * grid);
      for (const [id, tile] of tiles.entries())
        blit(sheet, tile, (id % BAKED_COLUMNS) * grid, Math.floor(id / BAKED_COLUMNS) * grid);
      return { path: "baked.png", width: sheet.width, height: sheet.height, pixels: bytesOfBitmap(sheet) };
    },
  };
}

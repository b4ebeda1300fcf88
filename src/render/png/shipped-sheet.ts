// The shipped sheet is an ordinary PNG that scripts/pack-sheet.ts lays out to be quick to take apart: its rows are
// unfiltered, and each page of them is packed by itself, in a chunk of its own.
import { joined } from "../../core/bytes.ts";
import { SHIPPED } from "../../core/files.ts";
import type { Size } from "../../core/geometry.ts";
import { type Bitmap, bytesOfBitmap, createBitmap } from "../bitmap.ts";
import { chunksIn, pngOfChunks, RGBA, type Zlib } from "./chunks.ts";

export const SHIPPED_SHEET = `${SHIPPED}/tiles/undercroft.png`;
/** Unity shrinks a texture that is larger than this. */
export const PAGE_HEIGHT = 2048;
/** A private chunk for each page, with the end that a zlib stream of that page alone would have. */
export const PAGE_END = "enDs";

export async function decodeSheet(png: Uint8Array, { width, height }: Size, zlib: Zlib): Promise<Bitmap> {
  const rows = await zlib.inflate(joined(chunksIn(png, "IDAT")), (4 * width + 1) * height);
  const bitmap = createBitmap(width, height);
  const [pixels, stride] = [bytesOfBitmap(bitmap), 4 * width];
  for (let y = 0; y < height; y++) pixels.set(rows.subarray(y * (stride + 1) + 1, (y + 1) * (stride + 1)), y * stride);
  return bitmap;
}

/** Each page as a PNG, without unpacking a pixel. */
export function pagesOfSheet(png: Uint8Array, { width, height }: Size): Uint8Array[] {
  const [start, ...pages] = chunksIn(png, "IDAT");
  return chunksIn(png, PAGE_END).map((end, page) => {
    const size = { width, height: Math.min(PAGE_HEIGHT, height - page * PAGE_HEIGHT) };
    return pngOfChunks(size, RGBA, [{ type: "IDAT", data: joined([start!, pages[page]!, end]) }]);
  });
}

// Pixel art repeats exactly, so its rows pack best as they are, with none of the filters that suit a photograph.
import type { Picture } from "../bitmap.ts";
import { type Chunk, INDEXED, PORTABLE_ZLIB, pngOfChunks, RGBA, type Zlib } from "./chunks.ts";

const MAX_PALETTE = 256;
const SLOT_BITS = 12;

/** Each row of a PNG starts with a byte that names its filter, which is 0 for none. */
export function rowsOf({ width, height, pixels }: Picture): Uint8Array {
  const stride = 4 * width;
  const rows = new Uint8Array((stride + 1) * height);
  for (let y = 0; y < height; y++) rows.set(pixels.subarray(y * stride, (y + 1) * stride), y * (stride + 1) + 1);
  return rows;
}

/** The rows as places in a palette, unless the picture has too many colours for one. */
function indexedRowsOf({ width, height, pixels }: Picture): { rows: Uint8Array; colors: Int32Array } | undefined {
  const aligned = pixels.byteOffset % 4 ? new Uint8Array(pixels) : pixels;
  const words = new Int32Array(aligned.buffer, aligned.byteOffset, width * height);
  const rows = new Uint8Array((width + 1) * height);
  const colors = new Int32Array(MAX_PALETTE);
  // An open hash table: a Map takes four times as long.
  const indexBySlot = new Int16Array(1 << SLOT_BITS).fill(-1);
  let count = 0;
  for (let y = 0, from = 0, to = 1; y < height; y++, to++) {
    for (const end = from + width; from < end; from++, to++) {
      const color = words[from]!;
      let slot = Math.imul(color, 0x9e3779b1) >>> (32 - SLOT_BITS);
      let index = indexBySlot[slot]!;
      while (index >= 0 && colors[index] !== color) {
        slot = (slot + 1) & ((1 << SLOT_BITS) - 1);
        index = indexBySlot[slot]!;
      }
      if (index < 0) {
        if (count === MAX_PALETTE) return undefined;
        index = count++;
        indexBySlot[slot] = index;
        colors[index] = color;
      }
      rows[to] = index;
    }
  }
  return { rows, colors: colors.subarray(0, count) };
}

function paletteChunks(colors: Int32Array): Chunk[] {
  const channels = new Uint8Array(colors.buffer, 0, colors.byteLength);
  const alphas = channels.filter((_, at) => at % 4 === 3);
  const palette = { type: "PLTE", data: channels.filter((_, at) => at % 4 !== 3) };
  return alphas.every((alpha) => alpha === 255) ? [palette] : [palette, { type: "tRNS", data: alphas }];
}

export async function encodePng(picture: Picture, zlib: Zlib = PORTABLE_ZLIB): Promise<Uint8Array> {
  const indexed = indexedRowsOf(picture);
  const pixels = { type: "IDAT", data: await zlib.deflate(indexed?.rows ?? rowsOf(picture)) };
  return indexed
    ? pngOfChunks(picture, INDEXED, [...paletteChunks(indexed.colors), pixels], zlib)
    : pngOfChunks(picture, RGBA, [pixels], zlib);
}

// Pixel art repeats exactly, so its rows pack best as they are, with none of the filters that suit a photograph.
import { type BandedPicture, inBands, type Picture } from "../bitmap.ts";
import { type Chunk, INDEXED, PORTABLE_ZLIB, pngOfChunks, RGBA, type Zlib } from "./chunks.ts";

const MAX_PALETTE = 256;
const SLOT_BITS = 12;

/** Each row of a PNG starts with a byte that names its filter, which is 0 for none. */
export function rowsOf(
  { width, height, pixels }: Picture,
  rows: Uint8Array = new Uint8Array((4 * width + 1) * height),
) {
  const stride = 4 * width;
  for (let y = 0; y < height; y++) rows.set(pixels.subarray(y * stride, (y + 1) * stride), y * (stride + 1) + 1);
  return rows;
}

class Palette {
  readonly colors = new Int32Array(MAX_PALETTE);
  count = 0;
  isTooSmall = false;
  /** An open hash table: a Map takes four times as long. */
  private readonly indexBySlot = new Int16Array(1 << SLOT_BITS).fill(-1);

  /** The rows as places in the palette, unless they have too many colours for it. */
  rowsOf({ width, height, pixels }: Picture, rows: Uint8Array): Uint8Array | undefined {
    const { colors, indexBySlot } = this;
    const aligned = pixels.byteOffset % 4 ? new Uint8Array(pixels) : pixels;
    const words = new Int32Array(aligned.buffer, aligned.byteOffset, width * height);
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
          this.isTooSmall = this.count === MAX_PALETTE;
          if (this.isTooSmall) return undefined;
          index = this.count++;
          indexBySlot[slot] = index;
          colors[index] = color;
        }
        rows[to] = index;
      }
    }
    return rows;
  }
}

/** The rows of each band, until `fill` gives none. Two buffers take turns: one is packed while the other is filled. */
function* rowsByBand(
  picture: BandedPicture,
  bytesToPixel: number,
  fill: (band: Picture, rows: Uint8Array) => Uint8Array | undefined,
): Iterable<Uint8Array> {
  let [free, busy] = [new Uint8Array(), new Uint8Array()];
  for (const band of picture.bands()) {
    const length = (bytesToPixel * band.width + 1) * band.height;
    if (free.length < length) free = new Uint8Array(length);
    const rows = fill(band, free.subarray(0, length));
    if (!rows) return;
    yield rows;
    [free, busy] = [busy, free];
  }
}

function paletteChunks(colors: Int32Array): Chunk[] {
  const channels = new Uint8Array(colors.buffer, 0, colors.byteLength);
  const alphas = channels.filter((_, at) => at % 4 === 3);
  const palette = { type: "PLTE", data: channels.filter((_, at) => at % 4 !== 3) };
  return alphas.every((alpha) => alpha === 255) ? [palette] : [palette, { type: "tRNS", data: alphas }];
}

/** A picture that turns out to have too many colours for a palette is begun again. */
export async function encodeBands(picture: BandedPicture, zlib: Zlib = PORTABLE_ZLIB): Promise<Uint8Array> {
  const palette = new Palette();
  const indexed = await zlib.deflate(rowsByBand(picture, 1, (band, rows) => palette.rowsOf(band, rows)));
  const [colorType, chunks, data] = palette.isTooSmall
    ? [RGBA, [], await zlib.deflate(rowsByBand(picture, 4, rowsOf))]
    : [INDEXED, paletteChunks(palette.colors.subarray(0, palette.count)), indexed];
  return pngOfChunks(picture, colorType, [...chunks, { type: "IDAT", data }], zlib);
}

export const encodePng = (picture: Picture, zlib?: Zlib): Promise<Uint8Array> => encodeBands(inBands(picture), zlib);

import type { Box, Size } from "../core/geometry.ts";

/** One word to a pixel, whose bytes in memory are red, green, blue and alpha: 0xAABBGGRR. Alpha is straight. */
export interface Bitmap extends Size {
  words: Uint32Array;
}

/** RGBA bytes, row by row, as `ImageData` takes them. */
export interface Picture extends Size {
  pixels: Uint8Array;
}

/** A picture that is given a few rows at a time, from the top. A band's pixels last until the next is asked for. */
export interface BandedPicture extends Size {
  bands(): Iterable<Picture>;
}

/** Drawing in one band that is used again, in place of 23 MB of fresh memory, takes a third off a world's picture. */
const BAND_PIXELS = 1 << 19;

/** The rows in a band, as a multiple of `step`. */
export const bandHeightOf = (width: number, step = 1) => step * Math.ceil(BAND_PIXELS / width / step);

export const inBands = ({ width, height, pixels }: Picture): BandedPicture => ({
  width,
  height,
  *bands() {
    for (let top = 0, rows = bandHeightOf(width); top < height; top += rows) {
      const bottom = Math.min(height, top + rows);
      yield { width, height: bottom - top, pixels: pixels.subarray(4 * width * top, 4 * width * bottom) };
    }
  },
});

export function createBitmap(width: number, height: number): Bitmap {
  return { width, height, words: new Uint32Array(width * height) };
}

export const bytesOfBitmap = ({ words }: Bitmap) => new Uint8Array(words.buffer, words.byteOffset, words.byteLength);

export const bitmapOfBytes = ({ width, height }: Size, bytes: Uint8Array): Bitmap => ({
  width,
  height,
  words: new Uint32Array(bytes.buffer, bytes.byteOffset, width * height),
});

/** From `rrggbb` or `rrggbbaa`. */
export function colorOf(hex: string): number {
  const channel = (at: number) => Number.parseInt(hex.slice(at, at + 2) || "ff", 16);
  return (channel(0) | (channel(2) << 8) | (channel(4) << 16) | (channel(6) << 24)) >>> 0;
}

/** Multiplies all four channels by `share` out of 255. */
export function scaleColor(color: number, share: number): number {
  const even = (color & 0xff00ff) * share + 0x800080;
  const odd = ((color >>> 8) & 0xff00ff) * share + 0x800080;
  return (((even + ((even >>> 8) & 0xff00ff)) >>> 8) & 0xff00ff) | ((odd + ((odd >>> 8) & 0xff00ff)) & 0xff00ff00);
}

/** `top` laid over `below`, rounded as Tiled rounds it. `opacity` is out of 255. */
export function over(top: number, below: number, opacity = 255): number {
  const alpha = top >>> 24;
  if (alpha === 0) return below;
  if (opacity === 255 && alpha === 255) return top;
  const lit = scaleColor(top | 0xff000000, alpha);
  if (opacity === 255 && below >>> 24 === 255) return (lit + scaleColor(below, 255 - alpha)) >>> 0;
  const share = opacity / 255;
  const kept = ((below >>> 24) / 255) * (1 - (alpha / 255) * share);
  const cover = (alpha / 255) * share + kept;
  let color = Math.round(cover * 255) << 24;
  for (let shift = 0; shift < 24; shift += 8)
    color |= Math.round((((lit >>> shift) & 255) * share + ((below >>> shift) & 255) * kept) / cover) << shift;
  return color >>> 0;
}

/** Lays `source` over `target` with its top left at x, y. */
export function blit(target: Bitmap, source: Bitmap, x: number, y: number, opacity = 255): void {
  const first = Math.max(0, -x);
  const end = Math.min(source.width, target.width - x);
  const from = source.words;
  const to = target.words;
  for (let row = Math.max(0, -y), rows = Math.min(source.height, target.height - y); row < rows; row++) {
    let at = (y + row) * target.width + x + first;
    for (let index = row * source.width + first, stop = row * source.width + end; index < stop; index++, at++) {
      const color = from[index]! | 0;
      if (color >>> 24 === 255 && opacity === 255) to[at] = color;
      else if (color !== 0) to[at] = over(color, to[at]!, opacity);
    }
  }
}

/**
 * The pixels that a bitmap shows, worked out once for laying it many times on targets of one width. Each is four
 * numbers: its place, its colour, that colour times its alpha, and the share of what lies below that it lets through.
 */
export function marksOf(bitmap: Bitmap, targetWidth: number): Int32Array {
  const [{ width }, words] = [bitmap, signedWordsOf(bitmap)];
  const marks = new Int32Array(4 * words.length);
  let end = 0;
  for (let at = 0; at < words.length; at++) {
    const alpha = words[at]! >>> 24;
    if (alpha === 0) continue;
    marks[end++] = Math.floor(at / width) * targetWidth + (at % width);
    marks[end++] = words[at]!;
    marks[end++] = scaleColor(words[at]! | 0xff000000, alpha);
    marks[end++] = 255 - alpha;
  }
  return marks.subarray(0, end);
}

/** `blit` for a bitmap that lies wholly inside, from the target's pixel `first`. */
export function layMarks(target: Int32Array, marks: Int32Array, first: number): void {
  for (let mark = 0; mark < marks.length; mark += 4) {
    const at = first + marks[mark]!;
    const through = marks[mark + 3]!;
    if (through === 0) target[at] = marks[mark + 1]!;
    else if (target[at]! >> 24 === -1) target[at] = marks[mark + 2]! + scaleColor(target[at]!, through);
    else target[at] = over(marks[mark + 1]!, target[at]!);
  }
}

/** Replaces pixels with those of a bitmap that lies wholly inside. */
export function copy(
  { words: to, width: stride }: Bitmap,
  { words: from, width, height }: Bitmap,
  x: number,
  y: number,
) {
  for (let row = 0, index = 0; row < height; row++)
    for (let at = (y + row) * stride + x, end = at + width; at < end; at++) to[at] = from[index++]!;
}

export function coverBox(target: Bitmap, { x, y, width, height }: Box, color: number): void {
  const first = Math.max(0, x);
  const end = Math.min(target.width, x + width);
  for (let row = Math.max(0, y); row < Math.min(target.height, y + height); row++)
    for (let at = row * target.width + first; at < row * target.width + end; at++)
      target.words[at] = over(color, target.words[at]!);
}

/** Clear outside the bitmap. */
export function pixelAt({ width, height, words }: Bitmap, x: number, y: number): number {
  return x < 0 || y < 0 || x >= width || y >= height ? 0 : words[y * width + x]!;
}

export function paint(width: number, height: number, colorAt: (x: number, y: number) => number): Bitmap {
  const bitmap = createBitmap(width, height);
  for (let y = 0, at = 0; y < height; y++) for (let x = 0; x < width; x++) bitmap.words[at++] = colorAt(x, y);
  return bitmap;
}

/** Clear outside the source. */
export function crop(source: Bitmap, { x, y, width, height }: Box): Bitmap {
  const bitmap = createBitmap(width, height);
  const [first, end] = [Math.max(0, x), Math.min(source.width, x + width)];
  for (let row = Math.max(0, y); first < end && row < Math.min(source.height, y + height); row++) {
    const from = row * source.width;
    bitmap.words.set(source.words.subarray(from + first, from + end), (row - y) * width + first - x);
  }
  return bitmap;
}

/** A word of 2^31 or more is a number on the heap until the engine has optimised the loop that reads it. */
export const signedWordsOf = ({ words }: Bitmap) => new Int32Array(words.buffer, words.byteOffset, words.length);

export function isOpaque(bitmap: Bitmap): boolean {
  const words = signedWordsOf(bitmap);
  for (let at = 0; at < words.length; at++) if (words[at]! >> 24 !== -1) return false;
  return true;
}

export const flipX = (source: Bitmap) =>
  paint(source.width, source.height, (x, y) => pixelAt(source, source.width - 1 - x, y));

export const flipY = (source: Bitmap) =>
  paint(source.width, source.height, (x, y) => pixelAt(source, x, source.height - 1 - y));

export const transpose = (source: Bitmap) => paint(source.height, source.width, (x, y) => pixelAt(source, y, x));

/** Each new pixel takes the old one under its centre. */
export function resize(source: Bitmap, width: number, height: number): Bitmap {
  if (width === source.width && height === source.height) return source;
  const resized = createBitmap(width, height);
  const columns = Int32Array.from({ length: width }, (_, x) => ((x + 0.5) * source.width) / width);
  for (let y = 0, at = 0; y < height; y++) {
    const row = Math.floor(((y + 0.5) * source.height) / height) * source.width;
    for (let x = 0; x < width; x++) resized.words[at++] = source.words[row + columns[x]!]!;
  }
  return resized;
}

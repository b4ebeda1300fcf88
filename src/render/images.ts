// Image files to pixels and back. The libraries load when they are first needed.
import { InputError } from "../core/input-error.ts";
import type { Image } from "../drawing/drawing.ts";
import { type Bitmap, bitmapOfBytes, colorOf, createBitmap } from "./bitmap.ts";
import { PORTABLE_ZLIB, type Zlib } from "./png/chunks.ts";
import { decodeSheet, SHIPPED_SHEET } from "./png/shipped-sheet.ts";

export type { Picture } from "./bitmap.ts";
export { encodeBands, encodePng } from "./png/encode.ts";

/** 8192 by 8192, for pictures made and images read alike. */
export const MAX_PICTURE_PIXELS = 1 << 26;

/** Ways into a sheet that is painted on demand, which cost far less than its `pixels`. */
export const LAZY_SHEETS = new WeakMap<Image, { paintTile(id: number): Bitmap; readPng?(): Promise<Uint8Array> }>();

const decodedByContent = new WeakMap<Uint8Array, Map<string | undefined, Bitmap>>();
const sheetByBytes = new WeakMap<Uint8Array, Promise<Bitmap>>();

export async function bitmapOf(image: Image, zlib = PORTABLE_ZLIB): Promise<Bitmap> {
  const content = image.pixels ?? image.bytes;
  if (!content) throw new InputError({ file: image.path, message: "this image was not read" });
  const byKey = decodedByContent.get(content) ?? new Map<string | undefined, Bitmap>();
  decodedByContent.set(content, byKey);
  if (!byKey.has(image.transparent)) {
    const bitmap = image.pixels ? bitmapOfBytes(image, image.pixels) : await decode(content, image, zlib);
    const clear = image.transparent && colorOf(image.transparent.slice(-6));
    const words = clear ? bitmap.words.map((color) => (color === clear ? 0 : color)) : bitmap.words;
    byKey.set(image.transparent, { ...bitmap, words });
  }
  return byKey.get(image.transparent)!;
}

/** Callers that do not wait for each other share the work, so it can be started before the sheet is needed. */
function shippedSheetOf(bytes: Uint8Array, image: Image, zlib: Zlib): Promise<Bitmap> {
  if (!sheetByBytes.has(bytes)) sheetByBytes.set(bytes, decodeSheet(bytes, image, zlib));
  return sheetByBytes.get(bytes)!;
}

async function decode(bytes: Uint8Array, image: Image, zlib: Zlib): Promise<Bitmap> {
  const file = image.path;
  try {
    if (file === SHIPPED_SHEET) return await shippedSheetOf(bytes, image, zlib);
    if (bytes[0] === 0x89) return await decodePng(bytes);
    if (bytes[0] !== 0xff) throw new Error("only PNG and JPEG images can be drawn; save it as a PNG");
    const { decode } = (await import("jpeg-js")).default;
    const jpeg = decode(bytes, { useTArray: true, maxResolutionInMP: MAX_PICTURE_PIXELS / 1e6 });
    return bitmapOfBytes(jpeg, jpeg.data);
  } catch (cause) {
    throw new InputError({ file, message: `this image cannot be read: ${(cause as Error).message}` });
  }
}

async function decodePng(bytes: Uint8Array): Promise<Bitmap> {
  const header = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  if (header.getUint32(16) * header.getUint32(20) > MAX_PICTURE_PIXELS)
    throw new Error(`it is over the limit of ${MAX_PICTURE_PIXELS} pixels`);
  const { width, height, data, depth, channels, palette, transparency } = (await import("fast-png")).decode(bytes);
  const bitmap = createBitmap(width, height);
  const most = (1 << depth) - 1;
  const rowLength = Math.ceil((width * depth) / 8);
  const level = (sample: number) => Math.round((sample * 255) / most);
  const isIndexed = palette !== undefined && channels === 1;
  for (let at = 0; at < bitmap.words.length; at++) {
    const bit = (at % width) * depth;
    const packed = depth < 8 ? data[Math.floor(at / width) * rowLength + (bit >> 3)]! >> (8 - depth - (bit & 7)) : 0;
    const first = depth < 8 ? packed & most : data[at * channels]!;
    if (isIndexed) {
      const [red = 0, green = 0, blue = 0, alpha = 255] = palette[first] ?? [];
      bitmap.words[at] = red | (green << 8) | (blue << 16) | (alpha << 24);
      continue;
    }
    const green = channels > 2 ? data[at * channels + 1]! : first;
    const blue = channels > 2 ? data[at * channels + 2]! : first;
    const keyed =
      transparency?.[0] === first && (channels === 1 || (transparency[1] === green && transparency[2] === blue));
    const alpha = channels & 1 ? (keyed ? 0 : most) : data[(at + 1) * channels - 1]!;
    bitmap.words[at] = level(first) | (level(green) << 8) | (level(blue) << 16) | (level(alpha) << 24);
  }
  return bitmap;
}

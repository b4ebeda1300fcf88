// The first frame of an Aseprite file, flattened. LDtk takes these as tilesets, and no other program that we write for does.
import { unzlibSync } from "fflate";
import { InputError } from "../../core/input-error.ts";
import type { Image } from "../../drawing/drawing.ts";
import { type Bitmap, blit, bytesOfBitmap, createBitmap, paint } from "../../render/bitmap.ts";
import { MAX_PICTURE_PIXELS } from "../../render/images.ts";

const MAGIC = 0xa5e0;
const HEADER = 128;
const FRAME_HEADER = 16;
const [OLD_PALETTE, LAYER, CEL, PALETTE] = [0x0004, 0x2004, 0x2005, 0x2019];
const [VISIBLE, BACKGROUND, REFERENCE] = [1, 8, 64];
const [RAW, PACKED] = [0, 2];

/** It is named as the PNG that exports write in its place. */
export function readAseprite(bytes: Uint8Array, file: string): Image {
  try {
    const bitmap = flatten(bytes);
    const path = file.replace(/(\.\w+)?$/, ".png");
    return { path, width: bitmap.width, height: bitmap.height, pixels: bytesOfBitmap(bitmap) };
  } catch (cause) {
    const why = cause instanceof InputError ? cause.message : "it is damaged";
    throw new InputError({ file, message: `this Aseprite file cannot be drawn: ${why}` });
  }
}

function flatten(bytes: Uint8Array): Bitmap {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const word = (at: number) => view.getUint16(at, true);
  const long = (at: number) => view.getUint32(at, true);
  const sizeAt = (at: number): [number, number] => {
    if (word(at) * word(at + 2) <= MAX_PICTURE_PIXELS) return [word(at), word(at + 2)];
    throw new InputError({ message: `it is over the limit of ${MAX_PICTURE_PIXELS} pixels` });
  };
  if (word(4) !== MAGIC) throw new InputError({ message: "it is some other kind of file" });
  const picture = createBitmap(...sizeAt(8));
  const [depth, hasOpacity, clearIndex] = [word(12) / 8, long(14) & 1, bytes[28]];
  const palette: number[] = [];
  const layers: { isShown: boolean; flags: number; blend: number; opacity: number }[] = [];
  const isShownByDepth: boolean[] = [];

  function readLayer(at: number): void {
    const [flags, nesting] = [word(at), word(at + 4)];
    const isShown = (flags & (VISIBLE | REFERENCE)) === VISIBLE && (isShownByDepth[nesting - 1] ?? true);
    isShownByDepth[nesting] = isShown;
    layers.push({ isShown, flags, blend: word(at + 10), opacity: hasOpacity ? bytes[at + 12]! : 255 });
  }

  function readPalette(at: number): void {
    for (let index = long(at + 4), entry = at + 20; index <= Math.min(255, long(at + 8)); index++) {
      palette[index] = long(entry + 2);
      entry += word(entry) & 1 ? 8 + word(entry + 6) : 6;
    }
  }

  function readOldPalette(at: number): void {
    for (let packet = 0, index = 0, entry = at + 2; packet < word(at); packet++) {
      index += bytes[entry++]!;
      for (let left = bytes[entry++] || 256; left > 0; left--, entry += 3)
        palette[index++] ??= word(entry) | (bytes[entry + 2]! << 16) | (255 << 24);
    }
  }

  function drawCel(at: number, end: number): void {
    const { isShown, flags, blend, opacity } = layers[word(at)]!;
    if (!isShown) return;
    const type = word(at + 7);
    if (blend !== 0 || (type !== RAW && type !== PACKED))
      throw new InputError({ message: `it has a ${blend ? "blend mode" : "tilemap layer"}; export it as a PNG` });
    const [width, height] = sizeAt(at + 16);
    const stored = bytes.subarray(at + 20, end);
    const data = type === RAW ? stored : unzlibSync(stored, { out: new Uint8Array(width * height * depth) });
    const samples = new DataView(data.buffer, data.byteOffset, data.length);
    const cel = paint(width, height, (x, y) => {
      const from = (y * width + x) * depth;
      if (depth === 4) return samples.getUint32(from, true);
      if (depth === 2) return (data[from]! * 0x010101) | (data[from + 1]! << 24);
      return data[from] === clearIndex && !(flags & BACKGROUND) ? 0 : (palette[data[from]!] ?? 0);
    });
    const [x, y] = [view.getInt16(at + 2, true), view.getInt16(at + 4, true)];
    blit(picture, cel, x, y, Math.round((opacity * bytes[at + 6]!) / 255));
  }

  const readers = { [LAYER]: readLayer, [PALETTE]: readPalette, [OLD_PALETTE]: readOldPalette, [CEL]: drawCel };
  for (let at = HEADER + FRAME_HEADER; at < HEADER + long(HEADER); at += Math.max(6, long(at)))
    readers[word(at + 4) as keyof typeof readers]?.(at + 6, at + long(at));
  return picture;
}

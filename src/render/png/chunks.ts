// A PNG file is a signature and a row of chunks, each with its length, its type and a checksum.
import { bigEndian, joined } from "../../core/bytes.ts";
import type { Size } from "../../core/geometry.ts";

export interface Chunk {
  type: string;
  data: Uint8Array;
}

/** Packs and unpacks zlib streams. Node's own is several times faster than the one that runs everywhere. */
export interface Zlib {
  /** Makes one stream of the parts. Each is left as it is until two more have been asked for. */
  deflate(parts: Iterable<Uint8Array>): Promise<Uint8Array>;
  /** `length` is that of the result. */
  inflate(bytes: Uint8Array, length: number): Promise<Uint8Array>;
  crc32(bytes: Uint8Array): number;
}

export const PORTABLE_ZLIB: Zlib = {
  async deflate(parts) {
    const { zlibSync } = await import("fflate");
    return zlibSync(joined(Array.from(parts, (part) => part.slice())), { level: 3 });
  },
  inflate: async (bytes) => (await import("fflate")).unzlibSync(bytes),
  crc32,
};

export const [INDEXED, RGBA] = [3, 6];
const SIGNATURE = Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a);

const CRC_BY_BYTE = /* @__PURE__ */ Int32Array.from({ length: 256 }, (_, crc) => {
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

function crc32(bytes: Uint8Array): number {
  let crc = ~0;
  for (let at = 0; at < bytes.length; at++) crc = (crc >>> 8) ^ CRC_BY_BYTE[(crc ^ bytes[at]!) & 255]!;
  return ~crc;
}

export function bytesOfChunk({ type, data }: Chunk, zlib = PORTABLE_ZLIB): Uint8Array {
  const name = Uint8Array.from(type, (letter) => letter.charCodeAt(0));
  const bytes = joined([bigEndian(data.length), name, data, bigEndian(0)]);
  bytes.set(bigEndian(zlib.crc32(bytes.subarray(4, -4))), bytes.length - 4);
  return bytes;
}

/** A picture of eight bits to a channel. `chunks` go between its header and its end. */
export function pngOfChunks({ width, height }: Size, colorType: number, chunks: Chunk[], zlib?: Zlib): Uint8Array {
  const header = joined([bigEndian(width), bigEndian(height), Uint8Array.of(8, colorType, 0, 0, 0)]);
  const all = [{ type: "IHDR", data: header }, ...chunks, { type: "IEND", data: new Uint8Array() }];
  return joined([SIGNATURE, ...all.map((chunk) => bytesOfChunk(chunk, zlib))]);
}

/** The content of each chunk of this type. It checks nothing, so it is only for our own files. */
export function chunksIn(png: Uint8Array, type: string): Uint8Array[] {
  const view = new DataView(png.buffer, png.byteOffset, png.length);
  const found: Uint8Array[] = [];
  for (let at = SIGNATURE.length; at < png.length; at += view.getUint32(at) + 12)
    if (String.fromCharCode(...png.subarray(at + 4, at + 8)) === type)
      found.push(png.subarray(at + 8, at + 8 + view.getUint32(at)));
  return found;
}

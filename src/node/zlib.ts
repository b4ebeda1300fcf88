// Node packs and unpacks on another thread, so a picture's rows are drawn while those before them are being packed.

import { promisify } from "node:util";
import { crc32, createDeflate, inflate } from "node:zlib";
import { joined } from "../core/bytes.ts";
import type { Zlib } from "../render/png/chunks.ts";

/** The other thread stops for this one whenever it has filled a chunk, so a chunk holds all that one call gives. */
const CHUNK_BYTES = 1 << 22;

export const NODE_ZLIB: Zlib = {
  async deflate(parts) {
    // On pixel art, the next level takes half as long again to save an eighth.
    const stream = createDeflate({ level: 3, chunkSize: CHUNK_BYTES });
    const packed = stream.toArray();
    let written: Promise<unknown> | undefined;
    try {
      for (const part of parts) {
        await written;
        written = new Promise((resolve) => stream.write(part, resolve));
      }
    } finally {
      stream.end();
    }
    return joined(await packed);
  },
  inflate: (bytes, length) => promisify(inflate)(bytes, { chunkSize: Math.max(length, CHUNK_BYTES) }),
  crc32,
};

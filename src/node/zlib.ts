import { crc32, deflateSync, inflateSync } from "node:zlib";
import type { Zlib } from "../render/png/chunks.ts";

const chunkSize = 1 << 20;

export const NODE_ZLIB: Zlib = {
  // On pixel art, the next level takes half as long again to save an eighth.
  deflate: (bytes) => deflateSync(bytes, { level: 3, chunkSize }),
  inflate: (bytes) => inflateSync(bytes, { chunkSize }),
  crc32,
};

import { Decompress } from "fflate";

/** Deflate packs at most 1032 bytes into one, so a piece of this size cannot overshoot a limit by much. */
const PIECE = 16384;

/** Unpacks gzip or zlib data, and stops with undefined as soon as it passes `most` bytes. Throws on damaged data. */
export function inflateAtMost(packed: Uint8Array, most: number): Uint8Array | undefined {
  const chunks: Uint8Array[] = [];
  let length = 0;
  const inflater = new Decompress((chunk) => {
    chunks.push(chunk);
    length += chunk.length;
  });
  for (let at = 0; at < packed.length; at += PIECE) {
    inflater.push(packed.subarray(at, at + PIECE), at + PIECE >= packed.length);
    if (length > most) return undefined;
  }
  const bytes = new Uint8Array(length);
  for (const chunk of chunks.reverse()) {
    length -= chunk.length;
    bytes.set(chunk, length);
  }
  return bytes;
}

// A PNG's chunks carry checksums, so its seal cannot be filled in afterwards as a text file's is.
import { bytesOf } from "../../core/files.ts";
import { digest } from "../../core/hash.ts";

/** The signature and the header chunk, which must come first. */
const HEAD = 33;
const CRC_POLYNOMIAL = 0xedb88320;

/** The picture with a comment that holds its digest. */
export function sealPng(png: Uint8Array): Uint8Array {
  const chunk = sealChunk(png.subarray(HEAD));
  const sealed = new Uint8Array(png.length + chunk.length);
  sealed.set(png.subarray(0, HEAD));
  sealed.set(chunk, HEAD);
  sealed.set(png.subarray(HEAD), HEAD + chunk.length);
  return sealed;
}

/** True for a picture that we wrote and that nobody has painted on since. */
export function isSealedPng(png: Uint8Array): boolean {
  const { length } = sealChunk(new Uint8Array());
  return sealChunk(png.subarray(HEAD + length)).every((byte, at) => byte === png[HEAD + at]);
}

function sealChunk(following: Uint8Array): Uint8Array {
  const body = bytesOf(`tEXtComment\0undercroft ${digest(following)}`);
  const chunk = new Uint8Array(body.length + 8);
  const view = new DataView(chunk.buffer);
  view.setUint32(0, body.length - "tEXt".length);
  chunk.set(body, 4);
  view.setUint32(4 + body.length, crc32(body));
  return chunk;
}

function crc32(bytes: Uint8Array): number {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? CRC_POLYNOMIAL : 0);
  }
  return ~crc;
}

// A PNG's chunks carry checksums, so its seal cannot be filled in afterwards as a text file's is.
import { joined } from "../../core/bytes.ts";
import { bytesOf } from "../../core/files.ts";
import { digest } from "../../core/hash.ts";
import { bytesOfChunk } from "../../render/png/chunks.ts";

/** The signature and the header chunk, which must come first. */
const HEAD = 33;

/** The picture with a comment that holds its digest. */
export function sealPng(png: Uint8Array): Uint8Array {
  return joined([png.subarray(0, HEAD), sealChunk(png.subarray(HEAD)), png.subarray(HEAD)]);
}

/** True for a picture that we wrote and that nobody has painted on since. */
export function isSealedPng(png: Uint8Array): boolean {
  const { length } = sealChunk(new Uint8Array());
  return sealChunk(png.subarray(HEAD + length)).every((byte, at) => byte === png[HEAD + at]);
}

const sealChunk = (following: Uint8Array) =>
  bytesOfChunk({ type: "tEXt", data: bytesOf(`Comment\0undercroft ${digest(following)}`) });

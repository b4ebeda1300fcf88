import { bytesOf } from "./files.ts";
import { digest } from "./hash.ts";
import { withLf } from "./line-ends.ts";

const PREFIX = "undercroft-seal-";
const BLANK = "0000000000000000";
const SEARCHED_BYTES = 2048;

/**
 * A writer of an editable text format puts this within the first 2 kB, where editors ignore it (an XML comment, a
 * spare JSON key). `seal` fills in the file's digest, so that an untouched export can be told from an edited one.
 */
export const SEAL = PREFIX + BLANK;

const latin = (bytes: Uint8Array) => String.fromCharCode(...bytes);

function digestOffset(bytes: Uint8Array): number | undefined {
  const at = latin(bytes.subarray(0, SEARCHED_BYTES)).indexOf(PREFIX);
  return at < 0 || at + SEAL.length > bytes.length ? undefined : at + PREFIX.length;
}

/** Seals in place a file that holds `SEAL`. */
export function seal(bytes: Uint8Array): Uint8Array {
  const at = digestOffset(bytes);
  if (at === undefined) return bytes;
  bytes.set(bytesOf(BLANK), at);
  bytes.set(bytesOf(digest(bytes)), at);
  return bytes;
}

/** True for a file that we wrote and that nobody has changed since, but for its line ends. */
export function isSealed(bytes: Uint8Array): boolean {
  if (matchesSeal(bytes)) return true;
  const plain = withLf(bytes);
  return plain !== bytes && matchesSeal(plain);
}

function matchesSeal(bytes: Uint8Array): boolean {
  const at = digestOffset(bytes);
  if (at === undefined) return false;
  const written = (file: Uint8Array) => latin(file.subarray(at, at + BLANK.length));
  return written(seal(new Uint8Array(bytes))) === written(bytes);
}

// The list of blocks in a structure file, read and written as bytes: as objects, each would be seven of them.
import { bigEndian, joined } from "../../core/bytes.ts";

const [END, INT, LIST, COMPOUND] = [0, 3, 9, 10];
const named = (type: number, name: string) => [
  type,
  0,
  name.length,
  ...Array.from(name, (letter) => letter.charCodeAt(0)),
];
const POS = [...named(LIST, "pos"), INT, 0, 0, 0, 3];
const STATE = named(INT, "state");
export const LIST_HEAD = [...named(LIST, "blocks"), COMPOUND];
/** The bytes of a block that has a position, a state and nothing else. */
export const PLAIN_BYTES = POS.length + 12 + STATE.length + 4 + 1;

export function isAt(bytes: Uint8Array, at: number, expected: number[]): boolean {
  for (let i = 0; i < expected.length; i++) if (bytes[at + i] !== expected[i]) return false;
  return true;
}

/** Where the position and the state of the plain block at `at` lie, whichever comes first. */
const posAt = (bytes: Uint8Array, at: number) => (bytes[at] === LIST ? at : at + STATE.length + 4);
const stateAt = (bytes: Uint8Array, at: number) => (bytes[at] === LIST ? at + POS.length + 12 : at);

export const isPlainAt = (bytes: Uint8Array, at: number): boolean =>
  bytes[at + PLAIN_BYTES - 1] === END && isAt(bytes, posAt(bytes, at), POS) && isAt(bytes, stateAt(bytes, at), STATE);

/** A file's list of blocks, with the plain ones told from those that the NBT library must read. */
export interface BlockList {
  bytes: Uint8Array;
  /** Where its count lies, and where it ends. */
  start: number;
  end: number;
  /** Where each block that is not plain begins and ends. */
  others: [number, number][];
}

/** The file without its plain blocks. */
export const withoutPlain = ({ bytes, start, end, others }: BlockList): Uint8Array =>
  joined([
    bytes.subarray(0, start),
    bigEndian(others.length),
    ...others.map((span) => bytes.subarray(...span)),
    bytes.subarray(end),
  ]);

/** Visits the blocks in the file's order. `other` counts those that are not plain. */
export function forEachListed(
  { bytes, start, end, others }: BlockList,
  plain: (x: number, y: number, z: number, state: number) => void,
  other: (nth: number) => void,
): void {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let at = start + 4, nth = 0; at < end; ) {
    if (at === others[nth]?.[0]) {
      at = others[nth]![1];
      other(nth++);
      continue;
    }
    const pos = posAt(bytes, at) + POS.length;
    plain(
      view.getInt32(pos),
      view.getInt32(pos + 4),
      view.getInt32(pos + 8),
      view.getInt32(stateAt(bytes, at) + STATE.length),
    );
    at += PLAIN_BYTES;
  }
}

/** Adds plain blocks, as x, y, z and state, to an unpacked file whose first tag is its list of `listed` other blocks. */
export function withPlain(file: Uint8Array, listed: number, plain: Int32Array): Uint8Array {
  const block = Uint8Array.of(...POS, ...new Uint8Array(12), ...STATE, 0, 0, 0, 0, END);
  const count = plain.length / 4;
  const bytes = new Uint8Array(count * PLAIN_BYTES);
  const view = new DataView(bytes.buffer);
  for (let at = 0, i = 0; at < bytes.length; at += PLAIN_BYTES) {
    bytes.set(block, at);
    for (let axis = 0; axis < 3; axis++) view.setInt32(at + POS.length + 4 * axis, plain[i++]!);
    view.setInt32(at + PLAIN_BYTES - 5, plain[i++]!);
  }
  const head = Uint8Array.of(...named(COMPOUND, ""), ...LIST_HEAD);
  return joined([head, bigEndian(listed + count), bytes, file.subarray(head.length + 4)]);
}

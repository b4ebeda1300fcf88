// Tricks on the 32 bits of a word. Bit 0 is the westmost cell.

/** Adds the bits in pairs, nibbles and bytes at once, since JavaScript has no instruction for it. */
export function countBits(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** The index of the lowest set bit. A word and its negative share that bit alone. */
export const lowestBit = (word: number): number => 31 - Math.clz32(word & -word);

/** Each bit takes the value of its neighbour to the west. */
export const fromWest = (word: number, wordBefore: number): number => (word << 1) | (wordBefore >>> 31);

/** Each bit takes the value of its neighbour to the east. */
export const fromEast = (word: number, wordAfter: number): number => (word >>> 1) | (wordAfter << 31);

/** The bits at which a run of set bits begins. */
export const runStarts = (word: number, wordBefore: number): number => word & ~fromWest(word, wordBefore);

/** The bit of a column, and all below it. A shift counts modulo 32, so the column may be any. */
export const bitsUpTo = (x: number): number => ~(-2 << x);

/** The bit of a column, and all above it. */
export const bitsFrom = (x: number): number => -1 << x;

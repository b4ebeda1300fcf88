// New sets of cells from the neighbours of each cell, worked out for 32 cells at a time.
import { CellBits } from "./cell-bits.ts";
import { fromEast, fromWest } from "./words.ts";

/** A set and the cells beside it; with `diagonal`, those at its corners too. */
export function dilated(bits: CellBits, diagonal = false): CellBits {
  const { words, wordsPerRow } = bits;
  const result = new CellBits(bits.width, bits.height);
  const into = result.words;
  for (let index = 0; index < words.length; index++) {
    const word = words[index]!;
    const wide = word | fromWest(word, wordAt(words, index - 1)) | fromEast(word, wordAt(words, index + 1));
    const upright = diagonal ? wide : word;
    into[index]! |= wide;
    if (index >= wordsPerRow) into[index - wordsPerRow]! |= upright;
    if (index + wordsPerRow < words.length) into[index + wordsPerRow]! |= upright;
  }
  return result.trim();
}

const wordAt = (words: Int32Array, index: number) => (index >= 0 && index < words.length ? words[index]! : 0);

import type { Box, Size } from "../core/geometry.ts";
import { bitsFrom, bitsUpTo, countBits, fromWest, lowestBit } from "./words.ts";

/** `[y, first x, last x]`. Lists of spans are sorted by y and then x. */
export type Span = [y: number, first: number, last: number];

/**
 * A set of cells, at one bit each. Methods that take another set need it to be the same size. They change this set and
 * return it, so begin with `copy()` to keep it.
 */
export class CellBits {
  readonly width: number;
  readonly height: number;
  /** Every row ends in at least one clear bit, so that no run spills into the next. */
  readonly wordsPerRow: number;
  readonly words: Int32Array;

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.wordsPerRow = (width >> 5) + 1;
    this.words = new Int32Array(this.wordsPerRow * height);
  }

  /** The cells that pass a test. It is asked in reading order, and `cell` is `y * width + x`. */
  static where({ width, height }: Size, test: (cell: number, x: number, y: number) => boolean): CellBits {
    const bits = new CellBits(width, height);
    for (let y = 0, cell = 0; y < height; y++) for (let x = 0; x < width; x++) if (test(cell++, x, y)) bits.add(x, y);
    return bits;
  }

  /** The cells whose type has a 1, and not a 0, in a table. This is several times as fast as `where`. */
  static ofTypes({ width, height, cells }: Size & { cells: Uint8Array }, bitByType: Uint8Array): CellBits {
    const bits = new CellBits(width, height);
    const { words, wordsPerRow } = bits;
    for (let y = 0, cell = 0; y < height; y++) {
      for (let x = 0, index = y * wordsPerRow; x < width; x += 32, index++) {
        const count = Math.min(32, width - x);
        let word = 0;
        let bit = 0;
        for (; bit + 4 <= count; bit += 4, cell += 4) {
          const low = bitByType[cells[cell]!]! | (bitByType[cells[cell + 1]!]! << 1);
          word |= (low | (bitByType[cells[cell + 2]!]! << 2) | (bitByType[cells[cell + 3]!]! << 3)) << bit;
        }
        for (; bit < count; bit++) word |= bitByType[cells[cell++]!]! << bit;
        words[index] = word;
      }
    }
    return bits;
  }

  copy(): CellBits {
    const copy = new CellBits(this.width, this.height);
    copy.words.set(this.words);
    return copy;
  }

  /** False off the grid. */
  has(x: number, y: number): boolean {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return false;
    return (this.words[y * this.wordsPerRow + (x >> 5)]! & (1 << x)) !== 0;
  }

  /** A bit for each side of a cell, from north clockwise, on which the neighbour is in the set. The cell is on the grid. */
  sidesAt(x: number, y: number): number {
    const { words, wordsPerRow } = this;
    const row = y * wordsPerRow;
    const index = row + (x >> 5);
    const north = y > 0 ? (words[index - wordsPerRow]! >>> x) & 1 : 0;
    const east = (words[row + ((x + 1) >> 5)]! >>> (x + 1)) & 1;
    const south = y + 1 < this.height ? (words[index + wordsPerRow]! >>> x) & 1 : 0;
    const west = x > 0 ? (words[row + ((x - 1) >> 5)]! >>> (x - 1)) & 1 : 0;
    return north | (east << 1) | (south << 2) | (west << 3);
  }

  /** The cell must be on the grid, as for `remove`. */
  add(x: number, y: number): void {
    this.words[y * this.wordsPerRow + (x >> 5)]! |= 1 << x;
  }

  remove(x: number, y: number): void {
    this.words[y * this.wordsPerRow + (x >> 5)]! &= ~(1 << x);
  }

  /** Adds a box, or removes it. What lies off the grid is left out, as in `setSpans`. */
  setBox({ x, y, width, height }: Box, isIn = true): this {
    for (let row = Math.max(0, y); row < y + height && row < this.height; row++)
      this.setRun(row, x, x + width - 1, isIn);
    return this;
  }

  setSpans(spans: readonly Span[], isIn = true): this {
    for (const span of spans) if (span[0] >= 0 && span[0] < this.height) this.setRun(span[0], span[1], span[2], isIn);
    return this;
  }

  unite({ words }: CellBits): this {
    for (let index = 0; index < words.length; index++) this.words[index]! |= words[index]!;
    return this;
  }

  intersect({ words }: CellBits): this {
    for (let index = 0; index < words.length; index++) this.words[index]! &= words[index]!;
    return this;
  }

  subtract({ words }: CellBits): this {
    for (let index = 0; index < words.length; index++) this.words[index]! &= ~words[index]!;
    return this;
  }

  invert(): this {
    const { words } = this;
    for (let index = 0; index < words.length; index++) words[index] = ~words[index]!;
    return this.trim();
  }

  /** Clears the bits past the end of each row. Call it after writing whole `words`. */
  trim(): this {
    const { words, wordsPerRow, width } = this;
    for (let last = wordsPerRow - 1; last < words.length; last += wordsPerRow) words[last]! &= ~bitsFrom(width);
    return this;
  }

  count(): number {
    const { words } = this;
    let count = 0;
    for (let index = 0; index < words.length; index++) count += countBits(words[index]!);
    return count;
  }

  /** Visits each unbroken run of a row, in reading order. */
  forEachSpan(visit: (y: number, first: number, last: number) => void): void {
    const { words, wordsPerRow, height } = this;
    for (let y = 0, index = 0; y < height; y++) {
      for (let x = 0, before = 0, first = -1; x < 32 * wordsPerRow; x += 32, before = words[index++]!) {
        // A cell that differs from the one before it begins a run or follows one, by turns.
        for (let edges = words[index]! ^ fromWest(words[index]!, before); edges !== 0; edges ^= edges & -edges) {
          const at = x + lowestBit(edges);
          if (first >= 0) visit(y, first, at - 1);
          first = first < 0 ? at : -1;
        }
      }
    }
  }

  /** Visits each cell in reading order. */
  forEach(visit: (x: number, y: number) => void): void {
    this.forEachSpan((y, first, last) => {
      for (let x = first; x <= last; x++) visit(x, y);
    });
  }

  spans(): Span[] {
    const spans: Span[] = [];
    this.forEachSpan((y, first, last) => spans.push([y, first, last]));
    return spans;
  }

  private setRun(y: number, from: number, to: number, isIn: boolean): void {
    const { words } = this;
    const first = Math.max(0, from);
    const last = Math.min(this.width - 1, to);
    if (first > last) return;
    const row = y * this.wordsPerRow;
    for (let index = row + (first >> 5), end = row + (last >> 5), mask = bitsFrom(first); index <= end; index++) {
      if (index === end) mask &= bitsUpTo(last);
      words[index] = isIn ? words[index]! | mask : words[index]! & ~mask;
      mask = -1;
    }
  }
}

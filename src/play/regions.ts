import { UnionFind } from "../grid/union-find.ts";
import { walkableByType } from "../level/cells.ts";
import type { Floor, Span, Thing } from "../level/level.ts";

export const NO_REGION = -1;

/** A bit for each cell of a floor. Every row ends in at least one clear bit, so that no run spills into the next. */
export class CellBits {
  readonly wordsPerRow: number;
  readonly words: Int32Array;

  constructor(width: number, height: number) {
    this.wordsPerRow = (width >> 5) + 1;
    this.words = new Int32Array(this.wordsPerRow * height);
  }

  copy(): CellBits {
    const copy = new CellBits((this.wordsPerRow - 1) << 5, this.words.length / this.wordsPerRow);
    copy.words.set(this.words);
    return copy;
  }

  has(x: number, y: number): boolean {
    return (this.words[y * this.wordsPerRow + (x >> 5)]! & (1 << x)) !== 0;
  }

  add(x: number, y: number): void {
    this.words[y * this.wordsPerRow + (x >> 5)]! |= 1 << x;
  }

  remove(x: number, y: number): void {
    this.words[y * this.wordsPerRow + (x >> 5)]! &= ~(1 << x);
  }
}

/** The walkable cells that no solid thing covers. `visit` sees each thing, which spares a vast floor a second pass. */
export function standingRoom(floor: Floor, visit?: (thing: Thing) => void): CellBits {
  const bits = walkableCells(floor);
  for (const thing of floor.things) {
    visit?.(thing);
    if (!thing.solid) continue;
    const { x: west, y: north } = thing;
    const east = Math.min(floor.width, west + thing.width);
    const south = Math.min(floor.height, north + thing.height);
    for (let y = Math.max(0, north); y < south; y++) for (let x = Math.max(0, west); x < east; x++) bits.remove(x, y);
  }
  return bits;
}

function walkableCells({ width, height, cells, legend }: Floor): CellBits {
  const bits = new CellBits(width, height);
  const { words, wordsPerRow } = bits;
  const walkable = walkableByType(legend);
  for (let y = 0, cell = 0; y < height; y++) {
    for (let x = 0, index = y * wordsPerRow; x < width; x += 32, index++) {
      const count = Math.min(32, width - x);
      let word = 0;
      let bit = 0;
      for (; bit + 4 <= count; bit += 4, cell += 4) {
        const low = walkable[cells[cell]!]! | (walkable[cells[cell + 1]!]! << 1);
        word |= (low | (walkable[cells[cell + 2]!]! << 2) | (walkable[cells[cell + 3]!]! << 3)) << bit;
      }
      for (; bit < count; bit++) word |= walkable[cells[cell++]!]! << bit;
      words[index] = word;
    }
  }
  return bits;
}

function countBits(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

const lowestBit = (word: number) => 31 - Math.clz32(word & -word);

/** The bits of a word at which a run of set bits begins. */
const runStarts = (word: number, wordBefore: number) => word & ~((word << 1) | (wordBefore >>> 31));

/**
 * The 4-connected regions of a set of cells. It stores a number for each horizontal run and none for a cell:
 * a cell's run is found by counting the runs that begin before it.
 */
export class Regions {
  readonly count: number;
  readonly open: CellBits;
  /** For each word: the bits at which runs begin, and then the number of the last run that began before it. */
  private readonly runsByWord: Int32Array;
  private readonly regionByRun: Int32Array;

  constructor(open: CellBits) {
    const { words } = open;
    const runsByWord = new Int32Array(2 * words.length);
    let runs = 0;
    for (let index = 0, before = 0; index < words.length; before = words[index++]!) {
      const starts = runStarts(words[index]!, before);
      runsByWord[2 * index] = starts;
      runsByWord[2 * index + 1] = runs - 1;
      runs += countBits(starts);
    }
    const { groups, groupByMember } = joinRuns(open, runsByWord, runs).finish();
    this.count = groups;
    this.open = open;
    this.runsByWord = runsByWord;
    this.regionByRun = groupByMember;
  }

  at(x: number, y: number): number {
    if (!this.open.has(x, y)) return NO_REGION;
    return this.regionByRun[runAt(this.runsByWord, y * this.open.wordsPerRow + (x >> 5), (2 << x) - 1)]!;
  }

  /** Visits every cell but those excepted, in reading order, as stretches of a row. */
  forEachStretch(except: Span[], visit: (region: number, x: number, y: number, length: number) => void): void {
    const left = this.open.copy();
    const { words, wordsPerRow } = left;
    for (const [y, first, last] of except) for (let x = first; x <= last; x++) left.remove(x, y);
    for (let index = 0; index < words.length; index++) {
      for (let word = words[index]!; word !== 0; ) {
        const rest = word & (word + (word & -word));
        const y = (index / wordsPerRow) | 0;
        const x = (index - y * wordsPerRow) * 32 + lowestBit(word);
        visit(this.at(x, y), x, y, countBits(word ^ rest));
        word = rest;
      }
    }
  }
}

/** `upTo` masks the cell's own bit and all below it. */
function runAt(runsByWord: Int32Array, index: number, upTo: number): number {
  return runsByWord[2 * index + 1]! + countBits(runsByWord[2 * index]! & upTo);
}

/** Joins each run to those that it touches in the row above. */
function joinRuns({ words, wordsPerRow }: CellBits, runsByWord: Int32Array, runs: number): UnionFind {
  const joined = new UnionFind(runs);
  for (let index = wordsPerRow, before = 0; index < words.length; index++) {
    const touching = words[index]! & words[index - wordsPerRow]!;
    for (let contacts = runStarts(touching, before); contacts !== 0; ) {
      const less = (contacts - 1) | 0;
      const upTo = contacts ^ less;
      contacts &= less;
      joined.join(runAt(runsByWord, index - wordsPerRow, upTo), runAt(runsByWord, index, upTo));
    }
    before = touching;
  }
  return joined;
}

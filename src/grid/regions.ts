import type { CellBits, Span } from "./cell-bits.ts";
import { UnionFind } from "./union-find.ts";
import { bitsUpTo, countBits, runStarts } from "./words.ts";

export const NO_REGION = -1;

/**
 * The 4-connected regions of a set of cells, numbered from 0 in the reading order of their first cells. The set must
 * not change afterwards. It stores a number for each horizontal run and none for a cell: a cell's run
 * is found by counting the runs that begin before it.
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

  /** `NO_REGION` for a cell that is not in the set, or is off the grid. */
  at(x: number, y: number): number {
    if (!this.open.has(x, y)) return NO_REGION;
    return this.regionByRun[runAt(this.runsByWord, y * this.open.wordsPerRow + (x >> 5), bitsUpTo(x))]!;
  }

  /** Visits every cell but those excepted, in reading order, as stretches of a row. */
  forEachStretch(except: readonly Span[], visit: (region: number, x: number, y: number, length: number) => void): void {
    if (except.length > 0) {
      const left = this.open.copy().setSpans(except, false);
      left.forEachSpan((y, first, last) => visit(this.at(first, y), first, y, last - first + 1));
      return;
    }
    // Whole runs come in the order of their numbers, so none needs looking up.
    let run = 0;
    this.open.forEachSpan((y, first, last) => visit(this.regionByRun[run++]!, first, y, last - first + 1));
  }

  /** The number of cells in each region. */
  areas(except: readonly Span[] = []): Int32Array {
    const areas = new Int32Array(this.count);
    this.forEachStretch(except, (region, _x, _y, length) => {
      areas[region]! += length;
    });
    return areas;
  }

  /** The cells of each region. */
  spans(except: readonly Span[] = []): Span[][] {
    const spans = Array.from({ length: this.count }, (): Span[] => []);
    this.forEachStretch(except, (region, x, y, length) => spans[region]!.push([y, x, x + length - 1]));
    return spans;
  }

  /** The first of those with the most cells, or `NO_REGION` when there is none. */
  largest(except: readonly Span[] = []): number {
    const areas = this.areas(except);
    return areas.indexOf(areas.reduce((most, area) => Math.max(most, area), 0));
  }
}

/**
 * The regions of a set, less the islands that they enclose: its Euler number. Each run adds a piece, and each contact
 * with a run in the row above either joins two pieces or closes a ring, so no labelling is needed.
 */
export function regionsLessIslands({ words, wordsPerRow }: CellBits): number {
  let count = 0;
  for (let index = 0, before = 0, touchingBefore = 0; index < words.length; before = words[index++]!) {
    const touching = index < wordsPerRow ? 0 : words[index]! & words[index - wordsPerRow]!;
    count += countBits(runStarts(words[index]!, before)) - countBits(runStarts(touching, touchingBefore));
    touchingBefore = touching;
  }
  return count;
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

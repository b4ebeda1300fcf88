import { bitsFrom, bitsUpTo, lowestBit } from "./words.ts";

/**
 * One bit for each cell that is in the way, held twice: along rows and along columns. The same word of neighbouring
 * lanes lies side by side in memory, so a look ahead over a band takes one short loop for each 32 cells of depth.
 */
export class Obstacles {
  private readonly width: number;
  private readonly height: number;
  private readonly words: Int32Array;
  /** Where the words that run along columns begin. */
  private readonly columns: number;

  constructor(width: number, height: number, blocked: boolean) {
    this.width = width;
    this.height = height;
    this.columns = ((width + 31) >> 5) * height;
    this.words = new Int32Array(this.columns + ((height + 31) >> 5) * width);
    if (blocked) this.words.fill(-1);
  }

  /** All four edges are included. */
  mark(west: number, north: number, east: number, south: number, blocked: boolean): void {
    const fill = blocked ? -1 : 0;
    markLanes(this.words, 0, this.height, north, south, west, east, fill);
    markLanes(this.words, this.columns, this.width, west, east, north, south, fill);
  }

  /** How many cells ahead of x, y are free, up to `limit`, over a band that extends so far to the left and right. */
  reach(x: number, y: number, side: number, left: number, right: number, limit: number): number {
    const alongRow = (side & 1) === 1;
    const axis = alongRow ? y : x;
    const firstLane = axis - (side < 2 ? left : right);
    const lastLane = axis + (side < 2 ? right : left);
    const lanes = alongRow ? this.height : this.width;
    if (firstLane < 0 || lastLane >= lanes) return 0;

    const words = this.words;
    const from = alongRow ? x : y;
    const ascending = side === 1 || side === 2;
    const toEdge = ascending ? (alongRow ? this.width : this.height) - 1 - from : from;
    const most = Math.min(limit, toEdge);
    const base = (alongRow ? 0 : this.columns) + firstLane;
    let free = 0;
    while (free < most) {
      const at = ascending ? from + 1 + free : from - 1 - free;
      let bits = 0;
      for (let i = base + (at >> 5) * lanes, last = i + lastLane - firstLane; i <= last; i++) bits |= words[i]!;
      const passed = ascending ? at & 31 : 31 - (at & 31);
      bits = ascending ? bits >> passed : bits << passed;
      if (bits !== 0) {
        free += ascending ? lowestBit(bits) : Math.clz32(bits);
        break;
      }
      free += 32 - passed;
    }
    return Math.min(free, most);
  }

  /** How far the whole `depth` ahead is free towards the right (`turn` 1) or the left (`turn` 3). */
  beside(x: number, y: number, side: number, depth: number, turn: number, limit: number): number {
    return this.reach(x, y, (side + turn) & 3, turn === 1 ? depth : -1, turn === 1 ? -1 : depth, limit);
  }
}

function markLanes(
  words: Int32Array,
  base: number,
  lanes: number,
  firstLane: number,
  lastLane: number,
  from: number,
  to: number,
  fill: number,
): void {
  for (let word = from >> 5, lastWord = to >> 5, mask = bitsFrom(from); word <= lastWord; word++, mask = -1) {
    if (word === lastWord) mask &= bitsUpTo(to);
    for (let i = base + word * lanes + firstLane, last = i + lastLane - firstLane; i <= last; i++)
      words[i] = (words[i]! & ~mask) | (fill & mask);
  }
}

import { doubled } from "./doubled.ts";

const NONE = -1;
/** Enough for a search of an ordinary floor, since growing costs as much as a short search. */
const FIRST_ROOM = 512;

/**
 * A priority queue of 32-bit numbers. The lowest priority leaves first and, of equals, the latest in, so ties are
 * repeatable. Priorities are whole and close together, which lets each have a bucket and makes this faster than a heap.
 */
export class BucketQueue {
  size = 0;
  /** The priority of the latest item out, or of a lower one that has come in since. */
  lowest = 0;
  private readonly mask: number;
  private readonly firstByBucket: Int32Array;
  /** Pairs of an item and the next entry in its bucket, or in the list of free entries. */
  private entries: Int32Array;
  private used = 0;
  private free = NONE;

  /** The priorities that wait, and `lowest`, always differ by less than `spread`. Buckets are reused in a ring. */
  constructor(spread: number) {
    const buckets = 1 << (32 - Math.clz32(spread - 1));
    this.mask = buckets - 1;
    this.firstByBucket = new Int32Array(buckets).fill(NONE);
    this.entries = new Int32Array(FIRST_ROOM);
  }

  /** Empties it for a search whose priorities begin at `lowest`. */
  restart(lowest: number): void {
    this.firstByBucket.fill(NONE);
    this.size = this.used = 0;
    this.free = NONE;
    this.lowest = lowest;
  }

  push(item: number, priority: number): void {
    let entry = this.free;
    if (entry === NONE) {
      entry = this.used;
      this.used += 2;
      if (entry === this.entries.length) this.entries = doubled(this.entries);
    } else this.free = this.entries[entry + 1]!;
    const { entries, firstByBucket } = this;
    const bucket = priority & this.mask;
    entries[entry] = item;
    entries[entry + 1] = firstByBucket[bucket]!;
    firstByBucket[bucket] = entry;
    if (priority < this.lowest) this.lowest = priority;
    this.size++;
  }

  /** The queue must not be empty. */
  pop(): number {
    const { entries, firstByBucket, mask } = this;
    let { lowest } = this;
    while (firstByBucket[lowest & mask] === NONE) lowest++;
    const entry = firstByBucket[lowest & mask]!;
    firstByBucket[lowest & mask] = entries[entry + 1]!;
    entries[entry + 1] = this.free;
    this.free = entry;
    this.lowest = lowest;
    this.size--;
    return entries[entry]!;
  }
}

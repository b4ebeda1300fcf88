import type { Box } from "../core/geometry.ts";

/** The items of one square, and the next square that shares its slot. */
interface Bucket<Item> {
  column: number;
  row: number;
  items: Item[];
  next: Bucket<Item> | undefined;
}

/** Files items in the squares that their boxes touch, on a plane without edges. A look-up costs the same at any size. */
export class SpatialHash<Item> {
  private readonly squareBits: number;
  /** The slots are a square of this side that tiles the plane. That spares hashing, which makes a `Map` slower. */
  private sideBits: number;
  private slots: (Bucket<Item> | undefined)[];
  private readonly buckets: Bucket<Item>[] = [];

  /** A square's side is `1 << squareBits`. It has room for `expected` items at first, and grows. */
  constructor(squareBits: number, expected = 0) {
    this.squareBits = squareBits;
    this.sideBits = Math.max(3, (33 - Math.clz32(expected)) >> 1);
    this.slots = new Array(1 << (2 * this.sideBits)).fill(undefined);
  }

  add(item: Item, box: Box): void {
    this.eachList(box, (items) => items.push(item));
  }

  /** Takes back the latest item, which was added with this box. */
  removeLast(box: Box): void {
    this.eachList(box, (items) => items.pop());
  }

  /** Tests each item that overlaps a box, and some near it, perhaps twice: by squares in reading order, oldest first. */
  some<Asked extends Box>(box: Asked, test: (item: Item, box: Asked) => boolean): boolean {
    if (this.buckets.length === 0) return false;
    const { squareBits } = this;
    const lastRow = (box.y + box.height - 1) >> squareBits;
    const lastColumn = (box.x + box.width - 1) >> squareBits;
    for (let row = box.y >> squareBits; row <= lastRow; row++) {
      for (let column = box.x >> squareBits; column <= lastColumn; column++) {
        const items = this.find(column, row)?.items;
        if (items) for (let i = 0; i < items.length; i++) if (test(items[i]!, box)) return true;
      }
    }
    return false;
  }

  private eachList({ x, y, width, height }: Box, change: (items: Item[]) => void): void {
    const { squareBits } = this;
    for (let row = y >> squareBits; row <= (y + height - 1) >> squareBits; row++)
      for (let column = x >> squareBits; column <= (x + width - 1) >> squareBits; column++)
        change((this.find(column, row) ?? this.open(column, row)).items);
  }

  private find(column: number, row: number): Bucket<Item> | undefined {
    let bucket = this.slots[this.slotOf(column, row)];
    while (bucket !== undefined && (bucket.column !== column || bucket.row !== row)) bucket = bucket.next;
    return bucket;
  }

  private open(column: number, row: number): Bucket<Item> {
    if (this.buckets.length === this.slots.length) {
      this.slots = new Array(1 << (2 * ++this.sideBits)).fill(undefined);
      for (const bucket of this.buckets) this.link(bucket);
    }
    const bucket = { column, row, items: [], next: undefined };
    this.buckets.push(bucket);
    this.link(bucket);
    return bucket;
  }

  private link(bucket: Bucket<Item>): void {
    const slot = this.slotOf(bucket.column, bucket.row);
    bucket.next = this.slots[slot];
    this.slots[slot] = bucket;
  }

  private slotOf(column: number, row: number): number {
    const mask = (1 << this.sideBits) - 1;
    return ((row & mask) << this.sideBits) | (column & mask);
  }
}

import type { Box } from "../core/geometry.ts";

/** An item in one square. The entries of a slot are a ring, in the order that they were added. */
interface Entry<Item> {
  item: Item;
  column: number;
  row: number;
  next: Entry<Item>;
  previous: Entry<Item>;
}

/** Files items in the squares that their boxes touch, on a plane without edges. A look-up costs the same at any size. */
export class SpatialHash<Item> {
  private readonly squareBits: number;
  /** The slots are a square of this side that tiles the plane. That spares hashing, which makes a `Map` slower. */
  private sideBits: number;
  private firstBySlot: (Entry<Item> | undefined)[];
  private readonly entries: Entry<Item>[] = [];

  /** A square's side is `1 << squareBits`. It has room for `expected` items at first, and grows. */
  constructor(squareBits: number, expected = 0) {
    this.squareBits = squareBits;
    this.sideBits = Math.max(3, (33 - Math.clz32(expected)) >> 1);
    this.firstBySlot = new Array(1 << (2 * this.sideBits));
  }

  add(item: Item, { x, y, width, height }: Box): void {
    const { squareBits, entries } = this;
    if (entries.length > 4 * this.firstBySlot.length) {
      this.firstBySlot = new Array(1 << (2 * ++this.sideBits));
      for (const entry of entries) this.link(entry);
    }
    for (let row = y >> squareBits; row <= (y + height - 1) >> squareBits; row++) {
      for (let column = x >> squareBits; column <= (x + width - 1) >> squareBits; column++) {
        const entry: Entry<Item> = { item, column, row, next: undefined!, previous: undefined! };
        entries.push(entry);
        this.link(entry);
      }
    }
  }

  /** Takes back the latest item. */
  removeLast(item: Item): void {
    const { entries } = this;
    while (entries.length > 0 && entries[entries.length - 1]!.item === item) {
      const entry = entries.pop()!;
      if (entry.next === entry) this.firstBySlot[this.slotOf(entry.column, entry.row)] = undefined;
      entry.previous.next = entry.next;
      entry.next.previous = entry.previous;
    }
  }

  /** Tests each item that overlaps a box, and some near it, perhaps twice: by squares in reading order, oldest first. */
  some<Asked extends Box>(box: Asked, test: (item: Item, box: Asked) => boolean): boolean {
    if (this.entries.length === 0) return false;
    const { squareBits, firstBySlot } = this;
    const lastRow = (box.y + box.height - 1) >> squareBits;
    const lastColumn = (box.x + box.width - 1) >> squareBits;
    for (let row = box.y >> squareBits; row <= lastRow; row++) {
      for (let column = box.x >> squareBits; column <= lastColumn; column++) {
        const first = firstBySlot[this.slotOf(column, row)];
        for (let entry = first; entry !== undefined; entry = entry.next === first ? undefined : entry.next)
          if (entry.column === column && entry.row === row && test(entry.item, box)) return true;
      }
    }
    return false;
  }

  private link(entry: Entry<Item>): void {
    const slot = this.slotOf(entry.column, entry.row);
    const first = this.firstBySlot[slot];
    if (!first) this.firstBySlot[slot] = entry;
    entry.next = first ?? entry;
    entry.previous = first?.previous ?? entry;
    entry.previous.next = entry;
    entry.next.previous = entry;
  }

  private slotOf(column: number, row: number): number {
    const mask = (1 << this.sideBits) - 1;
    return ((row & mask) << this.sideBits) | (column & mask);
  }
}

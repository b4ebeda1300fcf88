import type { Place } from "../core/geometry.ts";
import { scramble } from "../core/hash.ts";
import type { Level } from "../level/level.ts";
import { type Faults, placeOn } from "./faults.ts";

const IDS_JOINED = 1024;

export function checkIds({ floors, pieces }: Level, faults: Faults): void {
  const register = new Register(
    floors.reduce(
      (count, { rooms, doors, things, structures }) =>
        count + rooms.length + doors.length + things.length + structures.length,
      pieces.length,
    ),
  );
  const check = <Item extends { id: string }>(items: Item[], placeOf: (item: Item) => Place | undefined) => {
    for (const item of register.enter(items))
      faults.error("unique-id", item.id, placeOf(item), "has the same id as something else");
  };
  check(pieces, () => undefined);
  for (const [floor, { rooms, doors, things, structures }] of floors.entries()) {
    check(rooms, ({ spans }) => spans[0] && { floor, x: spans[0][1], y: spans[0][0] });
    check(doors, ({ cells }) => cells[0] && { floor, x: cells[0][0], y: cells[0][1] });
    check(things, (thing) => placeOn(floor, thing));
    check(structures, (structure) => placeOn(floor, structure));
  }
}

/**
 * A set of ids. Engines keep a joined string as its two parts, and a `Set` would make each whole, one allocation at a
 * time. So this hashes them from one long text, and puts in a `Set` only those that share a hash.
 */
class Register {
  private readonly ids: string[];
  /** Open addressing. A slot is a hash, and then 1 + the index of the first id that had it. */
  private readonly slots: Int32Array;
  private readonly alike = new Set<string>();
  private count = 0;

  constructor(capacity: number) {
    this.ids = new Array<string>(capacity);
    this.slots = new Int32Array(2 << (32 - Math.clz32(capacity + (capacity >> 1))));
  }

  /** Gives the items whose id it already held. */
  enter<Item extends { id: string }>(items: Item[]): Item[] {
    const { ids } = this;
    const repeats: Item[] = [];
    const base = this.count;
    for (let i = 0; i < items.length; i++) ids[base + i] = items[i]!.id;
    this.count += items.length;
    for (let first = base; first < this.count; first += IDS_JOINED) {
      const end = Math.min(first + IDS_JOINED, this.count);
      const text = ids.slice(first, end).join("");
      for (let index = first, at = 0; index < end; index++) {
        let hash = 0;
        for (const stop = at + ids[index]!.length; at < stop; at++) hash = ((hash << 5) + hash) ^ text.charCodeAt(at);
        if (this.isRepeat(index, hash)) repeats.push(items[index - base]!);
      }
    }
    return repeats;
  }

  private isRepeat(index: number, hash: number): boolean {
    const { slots, ids, alike } = this;
    const mask = slots.length - 2;
    let slot = scramble(hash) & mask;
    for (; slots[slot + 1] !== 0; slot = (slot + 2) & mask)
      if (slots[slot] === hash) return alike.add(ids[slots[slot + 1]! - 1]!).size === alike.add(ids[index]!).size;
    slots[slot] = hash;
    slots[slot + 1] = index + 1;
    return false;
  }
}

import type { Place } from "../core/geometry.ts";
import { scramble } from "../core/hash.ts";
import type { Level } from "../level/level.ts";
import { type Faults, placeOn } from "./faults.ts";

const IDS_JOINED = 512;

interface Listing {
  items: { id: string }[];
  placeOf(index: number): Place | undefined;
}

/**
 * Engines keep a joined string as its two parts, and a `Set` would make each id whole, one allocation at a time.
 * So ids are hashed from one long text, and only those that share a hash go into a `Set`.
 */
export function checkIds(level: Level, faults: Faults): void {
  const listings = listingsOf(level);
  const hashes = new Int32Array(listings.reduce((count, { items }) => count + items.length, 0));
  listings.reduce((first, { items }) => hashIds(items, hashes, first), 0);

  const seen = new Set<string>();
  let listing = 0;
  let first = 0;
  for (const index of indicesOfRepeats(hashes)) {
    while (index >= first + listings[listing]!.items.length) first += listings[listing++]!.items.length;
    const { items, placeOf } = listings[listing]!;
    const { id } = items[index - first]!;
    if (seen.has(id)) faults.error("unique-id", id, placeOf(index - first), "has the same id as something else");
    seen.add(id);
  }
}

function listingsOf({ floors, pieces }: Level): Listing[] {
  const listings: Listing[] = [{ items: pieces, placeOf: () => undefined }];
  const list = <Item extends { id: string }>(items: Item[], placeOf: (item: Item) => Place | undefined) =>
    listings.push({ items, placeOf: (index) => placeOf(items[index]!) });
  for (const [floor, { rooms, doors, things, structures }] of floors.entries()) {
    list(rooms, ({ spans }) => spans[0] && { floor, x: spans[0][1], y: spans[0][0] });
    list(doors, ({ cells }) => cells[0] && { floor, x: cells[0][0], y: cells[0][1] });
    list(things, (thing) => placeOn(floor, thing));
    list(structures, (structure) => placeOn(floor, structure));
  }
  return listings;
}

/** Writes a hash for each item from `first` on, and gives the index after the last. */
function hashIds(items: Listing["items"], hashes: Int32Array, first: number): number {
  for (let done = 0; done < items.length; done += IDS_JOINED) {
    const ids = items.slice(done, done + IDS_JOINED).map(({ id }) => id);
    const text = ids.join("");
    for (let index = 0, at = 0; index < ids.length; index++) {
      let hash = 0;
      for (const end = at + ids[index]!.length; at < end; at++) hash = ((hash << 5) + hash) ^ text.charCodeAt(at);
      hashes[first + done + index] = scramble(hash);
    }
  }
  return first + items.length;
}

/** In order, the index of every hash that occurs more than once. */
function indicesOfRepeats(hashes: Int32Array): number[] {
  const repeats = new Set<number>();
  // Open addressing: a slot holds 1 + the index of the first to have a hash.
  const slots = new Int32Array(1 << (32 - Math.clz32(hashes.length + (hashes.length >> 1))));
  const mask = slots.length - 1;
  for (let index = 0; index < hashes.length; index++) {
    const hash = hashes[index]!;
    let slot = hash & mask;
    while (slots[slot] !== 0 && hashes[slots[slot]! - 1] !== hash) slot = (slot + 1) & mask;
    if (slots[slot] === 0) slots[slot] = index + 1;
    else repeats.add(slots[slot]! - 1).add(index);
  }
  return [...repeats].sort((a, b) => a - b);
}

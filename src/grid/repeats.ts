import { scramble } from "../core/hash.ts";

type Named = readonly { id: string }[];

/** Enough that the cost of a join is shared widely, and few enough that the text stays in the processor's cache. */
const IDS_JOINED = 512;

/**
 * In order, the list and the index of each item whose id an earlier one has.
 *
 * Ids are made by joining strings, which engines keep as their parts. A `Set` would make each id whole, one allocation
 * at a time. So ids are hashed from one long text, and only those that share a hash go into a `Set`.
 */
export function repeatedIds(lists: Named[]): [list: number, index: number][] {
  const hashes = new Int32Array(lists.reduce((count, items) => count + items.length, 0));
  lists.reduce((first, items) => hashIds(items, hashes, first), 0);

  const repeats: [number, number][] = [];
  const seen = new Set<string>();
  let list = 0;
  let first = 0;
  for (const index of indicesOfRepeats(hashes)) {
    while (index >= first + lists[list]!.length) first += lists[list++]!.length;
    const { id } = lists[list]![index - first]!;
    if (seen.has(id)) repeats.push([list, index - first]);
    seen.add(id);
  }
  return repeats;
}

/** Writes a hash for each item from `first` on, and gives the index after the last. */
function hashIds(items: Named, hashes: Int32Array, first: number): number {
  for (let done = 0; done < items.length; done += IDS_JOINED) {
    const ids = new Array<string>(Math.min(IDS_JOINED, items.length - done));
    for (let index = 0; index < ids.length; index++) ids[index] = items[done + index]!.id;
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

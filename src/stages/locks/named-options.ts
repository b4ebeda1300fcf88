import type { Planning, SharedSettings } from "../../content/planning.ts";
import { describePick, type RoomPick } from "../../content/room-pick.ts";
import { planPick } from "../../content/room-pick-options.ts";
import type { RecipePath } from "../../core/report.ts";
import { type NamedLock, SMALL_KEY } from "./plan.ts";
import type { LocksOptions } from "./schema-options.ts";

/** One item opens one kind of gate. */
export function refuseSharedNames({ items, collect, named, smallKeys }: LocksOptions, planning: Planning): void {
  const ownerByItem = new Map<string, string>(smallKeys.max > 0 ? [[SMALL_KEY, "locks.smallKeys"]] : []);
  const claim = (item: string, ...path: RecipePath) => {
    const setting = ["locks", ...path];
    const owner = ownerByItem.get(item);
    if (owner) planning.refuse(setting, `"${item}" is already the item of ${owner}: give each gate an item of its own`);
    else ownerByItem.set(item, setting.join("."));
  };
  for (const [index, item] of items.entries()) claim(item, "items", index);
  for (const item of Object.keys(collect)) claim(item, "collect", item);
  for (const [index, { key }] of named.entries()) claim(key, "named", index, "key");
}

export function planNamed(written: LocksOptions["named"], shared: SharedSettings, planning: Planning): NamedLock[] {
  const locks = written.map((each, index) => {
    const lock: NamedLock = { key: each.key };
    for (const word of ["guards", "in"] as const) {
      const pick = each[word] && planPick(each[word], ["locks", "named", index, word], shared, planning);
      if (pick) lock[word] = pick;
    }
    return lock;
  });
  for (const [index, lock] of locks.entries()) {
    const rival = locks.slice(0, index).find(({ guards }) => isSame(guards, lock.guards));
    if (rival) {
      const message = `${rival.key} guards the room with ${describePick(lock.guards!)} already, and a door takes one key`;
      planning.refuse(["locks", "named", index, "guards"], message);
    }
    const ring = ringFrom(lock, locks);
    if (!ring || locks.indexOf(ring.reduce((a, b) => (locks.indexOf(a) < locks.indexOf(b) ? a : b))) !== index)
      continue;
    const message =
      ring.length === 1
        ? `${lock.key} lies in the room that it guards, so it could never be fetched: hide it in another`
        : `${ring.map(({ key }) => key).join(" and ")} each lie behind the lock of the next, so none could be fetched`;
    planning.refuse(["locks", "named", index, "in"], message);
  }
  return locks;
}

function isSame(one: RoomPick | undefined, other: RoomPick | undefined): boolean {
  return (
    !!one && !!other && one.field === other.field && one.values.toSorted().join() === other.values.toSorted().join()
  );
}

/** The locks whose keys lie each behind the next, if following them leads back to the first. */
function ringFrom(first: NamedLock, locks: NamedLock[]): NamedLock[] | undefined {
  const ring = [first];
  for (const lock of ring) {
    const next = locks.find(({ guards }) => isSame(guards, lock.in));
    if (next === first) return ring;
    if (next && !ring.includes(next)) ring.push(next);
  }
  return undefined;
}

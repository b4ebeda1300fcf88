// A vault or a drawing may count on this stage to hide the item that its door needs.
import type { Level } from "../../level/level.ts";
import type { Job } from "../../pipeline/pass.ts";
import { fallShort } from "./findings.ts";
import type { LocksPlan } from "./plan.ts";

/** Where a lock found no place, its item was not hidden either, so those doors are left open. */
export function openKeylessDoors({ floors }: Level, { items, named }: LocksPlan, job: Job): void {
  for (const item of [...items, ...named.map(({ key }) => key)]) {
    const doors = floors.flatMap((floor) => floor.doors.filter(({ key }) => key === item));
    if (doors.length === 0 || floors.some(({ things }) => things.some(({ contents }) => contents?.includes(item))))
      continue;
    for (const door of doors) {
      door.key = null;
      delete door.count;
      delete door.spends;
    }
    const message = `"${item}" was not hidden, so the doors of your own that ask for it are left open.`;
    fallShort(job, "key", ["locks", items.includes(item) ? "items" : "named"], message);
  }
}

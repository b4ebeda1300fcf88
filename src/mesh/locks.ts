import type { Level } from "../level/level.ts";

const LOCK_LOOKS = 8;

/** The number, from 1, of the colour that ties a key to its doors. It is the one that they have on the map. */
export function lockLookOf({ floors }: Level): (key: string) => number {
  const lookByKey = new Map<string, number>();
  for (const { doors } of floors) {
    const before = lookByKey.size;
    for (const { key } of doors)
      if (key !== null && !lookByKey.has(key)) lookByKey.set(key, ((lookByKey.size - before) % LOCK_LOOKS) + 1);
  }
  return (key) => lookByKey.get(key) ?? 1;
}

// The colour and the mark that pair a locked door with its key.
import type { Level } from "../level/level.ts";

/** The art has this many colours and as many marks, which pair up differently each time round. */
const LOOKS = 8;

/** Each key's number, counted from 0 on its floor. */
export function lockNumbersOf({ floors }: Level): Map<string, number> {
  const numberByKey = new Map<string, number>();
  for (const { doors } of floors) {
    const first = numberByKey.size;
    for (const { key } of doors)
      if (key !== null && !numberByKey.has(key)) numberByKey.set(key, numberByKey.size - first);
  }
  return numberByKey;
}

/** Which of the colours, from 1. */
export const lockColourOf = (lock: number): number => (lock % LOOKS) + 1;

export const badgeOf = (part: "lock" | "key", lock: number) => ({
  plate: `${part}_${lockColourOf(lock)}`,
  mark: `${part}_mark_${((lock + Math.floor(lock / LOOKS)) % LOOKS) + 1}`,
});

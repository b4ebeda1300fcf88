// The colour and the mark that pair a locked door with its key.
import { itemOf, SMALL_KEY } from "../level/gate-kinds.ts";
import type { Level, Thing } from "../level/level.ts";

/** The art has this many colours and as many marks, which pair up differently each time round. */
const LOOKS = 8;

/** What a switch is listed under among the keys. */
export const lockOfSwitch = (name: string): string => `switch ${name}`;

/** The number of each key and switch, counted from 0 on its floor. */
export function lockNumbersOf({ floors }: Level): Map<string, number> {
  const numberByKey = new Map<string, number>();
  for (const { doors } of floors) {
    const first = numberByKey.size;
    const number = (key: string) => numberByKey.has(key) || numberByKey.set(key, numberByKey.size - first);
    for (const door of doors) {
      if (door.key !== null && itemOf(door.key) !== SMALL_KEY) number(door.key);
      if (door.switch !== undefined) number(lockOfSwitch(door.switch));
    }
  }
  return numberByKey;
}

/** The key or the switch of some door that a thing holds or works. */
export function lockWorkedBy(thing: Thing, numberByKey: Map<string, number>): string | undefined {
  if (thing.switch !== undefined) return lockOfSwitch(thing.switch);
  return thing.type === "key" && numberByKey.has(thing.id)
    ? thing.id
    : thing.contents?.find((item) => numberByKey.has(item));
}

/** The colour of each badge's face, in the default art's palette. */
export const lockInkOf = (lock: number): string => "mqDvRp6H"[lock % LOOKS]!;

/** Which of the colours, from 1. */
export const lockColourOf = (lock: number): number => (lock % LOOKS) + 1;

export const badgeOf = (part: "lock" | "key" | "sign", lock: number) => ({
  plate: `${part}_${lockColourOf(lock)}`,
  mark: `${part === "key" ? part : "lock"}_mark_${((lock + Math.floor(lock / LOOKS)) % LOOKS) + 1}`,
});

import type { Planning } from "../../content/planning.ts";
import { LOCK_COLOURS } from "../../level/lock-colours.ts";
import { type LocksOptions, locksSchema } from "./schema-options.ts";

const WHY_NOT = {
  smallKeys: "no block uses a key up",
  items: "a lever is left at the one door that it opens",
  collect: "no block counts what a player holds",
  switches: "a switch would need redstone laid through the rooms",
  shortcuts: "only a doorway that shuts a room off takes a door",
  oneWays: "no door is passed in one direction only",
  secrets: "no door looks like a wall",
  share: "doors go only where pieces join",
  bodyShare: "every key lies in a chest",
} as const;

/** Among blocks a lock is an iron door with a lever of its own. Whatever else `locks` can ask for is refused. */
export function refuseOnBlocks(locks: LocksOptions, planning: Planning): void {
  const usual = locksSchema.parse({});
  for (const word of Object.keys(WHY_NOT) as (keyof typeof WHY_NOT)[])
    if (JSON.stringify(locks[word]) !== JSON.stringify(usual[word]))
      planning.refuse(["locks", word], `"${word}" cannot work among Minecraft blocks: ${WHY_NOT[word]}`);
  for (const [index, lock] of locks.named.entries())
    for (const word of ["guards", "in"] as const)
      if (lock[word] && lock[word].template === undefined)
        planning.refuse(["locks", "named", index, word], "a room of blocks is picked by its template");
  if (locks.count.max + locks.levers.max + locks.named.length > LOCK_COLOURS.length)
    planning.refuse(["locks", "count"], `among blocks each lock has a colour, so the most is ${LOCK_COLOURS.length}`);
}

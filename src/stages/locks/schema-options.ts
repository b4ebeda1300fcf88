import { z } from "zod";
import { roomPick } from "../../content/room-pick-options.ts";
import { UNLIMITED } from "../../core/range.ts";
import { choice, name, rangeOf, share } from "../../core/schema.ts";
import { LOCK_ORDERS } from "./plan.ts";

const MAX_LOCKS = 1000;
const MAX_GATES = 100;
/** The proof follows every setting of a level's switches. */
const MAX_SWITCHES = 8;

const upTo = (most: number) =>
  rangeOf(1, ({ min, max }, written) =>
    (max === UNLIMITED ? min : max) > most ? `"${written}" is too many: the most is ${most}` : undefined,
  );
const gates = (description: string, most = MAX_GATES) => upTo(most).prefault(0).describe(description);
const shares = rangeOf(0.01, ({ min, max }, written) =>
  (max === UNLIMITED ? min : max) > 1
    ? `"${written}" is not a share: write numbers from 0 to 1, as in 0.3-0.7`
    : undefined,
);

export const locksSchema = z.strictObject({
  count: upTo(MAX_LOCKS).prefault(1).describe("Keys of their own on each floor, the goal's included."),
  order: choice(LOCK_ORDERS)
    .default("open")
    .describe(
      "open keeps every key reachable with every lock shut; " +
        "chained puts each key behind the lock before it, in one sequence that ends at the goal.",
    ),
  bodyShare: share
    .default(0.5)
    .describe("The share of keys carried by a body; the rest lie on crates. A floor's first key is always carried."),
  share: shares
    .optional()
    .describe("The share of each floor that lies behind locks, such as 0.3-0.7. Without it, about half, if that fits."),
  smallKeys: gates("Doors on each floor that spend a small_key, and as many such keys."),
  items: z.array(name).max(MAX_GATES).default([]).describe("Items that are found once and open several doors."),
  collect: z
    .record(name, upTo(MAX_GATES))
    .default({})
    .describe("For each item, how many are hidden on the goal's floor. One lock there needs them all."),
  levers: gates("Levers on each floor. Each opens a lock of its own, for good."),
  switches: gates("Switches on each floor. Each opens some doors and shuts others.", MAX_SWITCHES),
  shortcuts: gates("Doors on each floor that open from the far side and save a long walk."),
  oneWays: gates("One-way doors and pits on each floor."),
  secrets: gates("Secret doors on each floor. They hide rooms that the player does not need."),
  named: z
    .array(
      z.strictObject({
        key: name.describe("The item that opens it."),
        guards: roomPick.optional().describe("The room that it shuts off. Without one, the stage picks a region."),
        in: roomPick.optional().describe("The room that holds its key. Without one, the stage picks a room."),
      }),
    )
    .max(MAX_GATES)
    .default([])
    .describe("Locks whose door and hiding place you pick. A room is picked as goal picks one."),
});
export type LocksOptions = z.output<typeof locksSchema>;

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
  count: upTo(MAX_LOCKS)
    .prefault(1)
    .describe(
      "How many locks each floor has, each with a key of its own. The first guards the goal or the way onward.",
    ),
  order: choice(LOCK_ORDERS)
    .default("open")
    .describe(
      "With open, every key can be fetched without opening a lock. " +
        "With chained, each lock hides the next key, in one sequence that ends at the goal.",
    ),
  bodyShare: share
    .default(0.5)
    .describe("The share of keys carried by a body; the rest lie on crates. A floor's first key is always carried."),
  share: shares
    .optional()
    .describe("The share of each floor that lies behind locks, such as 0.3-0.7. Without it, about half, if that fits."),
  smallKeys: gates(
    "How many doors on each floor use up a small_key. There are as many keys, and any key fits any of the doors.",
  ),
  items: z
    .array(name)
    .max(MAX_GATES)
    .default([])
    .describe("Tools, such as a bomb. Each is found once, and opens several doors."),
  collect: z
    .record(name, upTo(MAX_GATES))
    .default({})
    .describe("For each item, how many are hidden on the goal's floor. One lock there needs them all."),
  levers: gates("How many levers each floor has. Each opens a lock of its own, for good."),
  switches: gates("How many switches each floor has. Each opens some doors and shuts others.", MAX_SWITCHES),
  shortcuts: gates("How many shortcuts each floor has. Each opens only from its far side, and then saves a long walk."),
  oneWays: gates("How many one-way doors and pits each floor has."),
  secrets: gates("How many secret doors each floor has. They hide rooms that the player does not need."),
  named: z
    .array(
      z.strictObject({
        key: name.describe("The item that opens it."),
        guards: roomPick.optional().describe("The room that it shuts off. Without one, the stage picks a zone."),
        in: roomPick.optional().describe("The room that holds its key. Without one, the stage picks a room."),
      }),
    )
    .max(MAX_GATES)
    .default([])
    .describe(
      "Locks for which you choose the locked room, the key's room or both. Pick a room by its kind, template, note or id.",
    ),
});
export type LocksOptions = z.output<typeof locksSchema>;

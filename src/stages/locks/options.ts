import { z } from "zod";
import type { Planning, SharedSettings } from "../../content/planning.ts";
import { choice, type Section, share } from "../../core/schema.ts";
import { BODY_FIGURES, KEY_CRATE, LOCK_ORDERS, type LocksPlan } from "./plan.ts";

const MAX_LOCKS = 1000;

export const locksShape = {
  locks: z
    .strictObject({
      count: z.int().min(0).max(MAX_LOCKS).default(1).describe("Keys on each floor, the goal's included."),
      order: choice(LOCK_ORDERS)
        .default("open")
        .describe(
          "open keeps every key reachable with every lock shut; " +
            "chained puts each key behind the lock before it, in one sequence that ends at the goal.",
        ),
      bodyShare: share
        .default(0.5)
        .describe(
          "The share of keys carried by a body; the rest lie on crates. A floor's first key is always carried.",
        ),
    })
    .optional()
    .describe("Locks the goal and other rooms worth having, and hides their keys."),
};

/** Undefined when the recipe does not ask for this stage. */
export function planLocks(
  { locks }: Section<typeof locksShape>,
  shared: SharedSettings,
  planning: Planning,
): LocksPlan | undefined {
  if (!locks?.count) return undefined;
  for (const variant of [...BODY_FIGURES, KEY_CRATE]) planning.wantArt("things", variant, ["key"]);
  const kinds = (shared.kinds()?.kinds ?? []).map(({ id, bodies, shares }) => ({
    id,
    bodies,
    worth: shares.chests ?? 1,
  }));
  return { count: locks.count, order: locks.order, bodyShare: locks.bodyShare, kinds };
}

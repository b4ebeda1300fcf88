import { z } from "zod";
import type { Kind } from "../../content/kinds.ts";
import type { Pass } from "../../content/pass.ts";
import type { Planning, SharedSettings } from "../../content/planning.ts";
import type { Size } from "../../core/geometry.ts";
import { choice, type Section, share } from "../../core/schema.ts";
import { BODY_FIGURES, KEY_CRATE, LOCK_ORDERS, type LocksPlan } from "./plan.ts";
import run from "./stage.ts";

const MAX_LOCKS = 1000;

const locksShape = {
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

export const locksStage = {
  name: "locks",
  shape: locksShape,
  plan: planLocks,
  run,
} as const satisfies Pass<LocksPlan>;

/** Undefined when the recipe does not ask for this stage. */
function planLocks(
  { locks }: Section<typeof locksShape>,
  shared: SharedSettings,
  planning: Planning,
): LocksPlan | undefined {
  if (!locks?.count) return undefined;
  for (const variant of [...BODY_FIGURES, KEY_CRATE]) planning.wantArt("things", variant, ["key"]);
  const kinds = shared.kinds()?.kinds ?? [];
  if (shared.size) doubtCount(locks.count, shared.size, shared.layout.offers.roomsByKind ? kinds : [], planning);
  const traits = kinds.map(({ id, bodies, worthLocking }) => ({ id, bodies, worthLocking }));
  return { count: locks.count, order: locks.order, bodyShare: locks.bodyShare, kinds: traits };
}

/** Each lock shuts off a room of its own, and the start has one too. `kinds` are given where they size the rooms. */
function doubtCount(count: number, { width, height }: Size, kinds: Kind[], planning: Planning): void {
  const pitch = 1 + (kinds.length > 0 ? Math.min(...kinds.map(({ size }) => size.min)) : 1);
  const most = Math.max(0, Math.floor((width - 1) / pitch) * Math.floor((height - 1) / pitch) - 1);
  if (count <= most) return;
  const message = `${count} locks cannot fit a floor of ${width}x${height}: even with the smallest rooms it would hold ${most}.`;
  planning.doubt(["locks", "count"], "count", message);
}

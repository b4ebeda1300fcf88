import { z } from "zod";
import type { Pass } from "../../content/pass.ts";
import type { Planning, SharedSettings } from "../../content/planning.ts";
import { sortedEntries } from "../../core/order.ts";
import type { Range } from "../../core/range.ts";
import { name, type Section } from "../../core/schema.ts";
import { SMALL_KEY } from "../../level/gate-kinds.ts";
import run, { type HoldsPlan } from "./stage.ts";

const holdsShape = {
  holds: z
    .record(name, z.int().min(1).max(100))
    .optional()
    .describe(
      "Items that lie by the goal as its reward, such as { moon_sigil: 1 }. A world's entranceHolds adds to them.",
    ),
};

export const holdsStage = {
  name: "holds",
  shape: holdsShape,
  plan: planHolds,
  reach: () => "its items lie by the goal",
  run,
} as const satisfies Pass<HoldsPlan>;

/** Of a stack of floors, only the last holds anything. */
function planHolds(
  { holds = {}, locks }: Section<typeof holdsShape> & { locks?: { smallKeys: Range } },
  { floors, withoutCells }: SharedSettings,
  planning: Planning,
): HoldsPlan | undefined {
  const items = sortedEntries(holds);
  if (items.length === 0 || floors.last < floors.total) return undefined;
  if (withoutCells) planning.refuse(["holds"], "rooms of blocks have no cell for an item to lie on");
  if (holds[SMALL_KEY] && locks?.smallKeys.max)
    planning.refuse(
      ["holds", SMALL_KEY],
      "the doors of locks.smallKeys would use this up: hold an item of another name",
    );
  for (const [item] of items) planning.wantArt("things", item, ["key"]);
  return items;
}

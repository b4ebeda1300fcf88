import type { Kind } from "../../content/kinds.ts";
import type { Pass } from "../../content/pass.ts";
import type { Planning, SharedSettings } from "../../content/planning.ts";
import type { Size } from "../../core/geometry.ts";
import type { Range } from "../../core/range.ts";
import type { Section } from "../../core/schema.ts";
import { refuseOnBlocks } from "./blocks-options.ts";
import { refuseInCountry } from "./country-options.ts";
import { planNamed, refuseSharedNames } from "./named-options.ts";
import runPlain from "./plain/stage.ts";
import { BODY_FIGURES, COUNTED, KEY_CRATE, type LocksPlan, SMALL_KEY } from "./plan.ts";
import { type LocksOptions, locksSchema } from "./schema-options.ts";
import run from "./stage.ts";

/** No floor can be cut to the cell, so a single share stands for this much more or less. */
const SHARE_LEEWAY = 0.1;

const locksShape = {
  locks: locksSchema.optional().describe("Locks parts of each floor behind gates, and hides what opens them."),
};

export const locksStage = {
  name: "locks",
  shape: locksShape,
  plan: planLocks,
  reach: () => "keys are hidden over the whole map",
  run,
  styleOf: (plan, { withoutCells, country }) =>
    isPlain(plan) && !withoutCells && !country ? { name: "plain", run: runPlain } : undefined,
} as const satisfies Pass<LocksPlan>;

/** Undefined when the recipe does not ask for this stage. */
function planLocks(
  { locks }: Section<typeof locksShape>,
  shared: SharedSettings,
  planning: Planning,
): LocksPlan | undefined {
  if (!locks) return undefined;
  if (shared.withoutCells) refuseOnBlocks(locks, planning);
  const { order, bodyShare, items } = locks;
  const collect = Object.entries(locks.collect)
    .filter(([, { max }]) => max > 0)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  const counts = Object.fromEntries(COUNTED.map((word) => [word, locks[word]])) as LocksPlan["counts"];
  const ownItems = [...items, ...collect.map(([item]) => item), ...locks.named.map(({ key }) => key)];
  const shutters = [locks.count, locks.smallKeys, locks.levers, locks.switches];
  if (locks.share?.min && ownItems.length === 0 && shutters.every(({ max }) => max === 0))
    planning.refuse(
      ["locks", "share"],
      "nothing locks that share of the floor: ask for keys, items, levers or switches",
    );
  if (ownItems.length === 0 && COUNTED.every((word) => counts[word].max === 0)) return undefined;

  refuseSharedNames(locks, planning);
  if (shared.country) refuseInCountry(locks, shared.country, planning);
  wantArt(locks, ownItems, planning);
  const kinds = shared.kinds()?.kinds ?? [];
  if (shared.size) doubtCount(locks.count.min, shared.size, shared.layout.offers.roomsByKind ? kinds : [], planning);
  const traits = kinds.map(({ id, bodies, bodyLooks, worthLocking }) => ({ id, bodies, bodyLooks, worthLocking }));
  const named = planNamed(locks.named, shared, planning);
  const plan = { counts, order, bodyShare, items, collect, named, kinds: traits };
  if (shared.withoutCells) return { ...plan, goalTemplate: shared.goalTemplate };
  return locks.share ? { ...plan, share: widened(locks.share) } : plan;
}

const isPlain = ({ items, collect, named, counts }: LocksPlan) =>
  items.length + collect.length + named.length + counts.shortcuts.max + counts.oneWays.max === 0;

function widened({ min, max }: Range): Range {
  const leeway = min === max ? SHARE_LEEWAY : 0;
  return { min: Math.max(0, min - leeway), max: Math.min(1, max + leeway) };
}

function wantArt(
  { count, smallKeys, levers, switches, oneWays }: LocksOptions,
  items: string[],
  planning: Planning,
): void {
  const keys = [
    ...(count.max > 0 ? [...BODY_FIGURES, KEY_CRATE] : []),
    ...(smallKeys.max > 0 ? [SMALL_KEY] : []),
    ...items,
  ];
  for (const variant of keys) planning.wantArt("things", variant, ["key"]);
  if (levers.max > 0) planning.wantArt("things", "lever", ["key"]);
  if (switches.max > 0) planning.wantArt("things", "switch", ["lever", "key"]);
  if (oneWays.max > 0) planning.wantArt("things", "pit", ["stairs_down", "stairs"]);
}

/** Each lock shuts off a room of its own, and the start has one too. `kinds` are given where they size the rooms. */
function doubtCount(count: number, { width, height }: Size, kinds: Kind[], planning: Planning): void {
  const pitch = 1 + (kinds.length > 0 ? Math.min(...kinds.map(({ size }) => size.min)) : 1);
  const most = Math.max(0, Math.floor((width - 1) / pitch) * Math.floor((height - 1) / pitch) - 1);
  if (count <= most) return;
  const message = `${count} locks cannot fit a floor of ${width}x${height}: even with the smallest rooms it would hold ${most}.`;
  planning.doubt(["locks", "count"], "count", message);
}

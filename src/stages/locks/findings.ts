import { formatRange } from "../../core/range.ts";
import { countRefusal, type RecipePath } from "../../core/report.ts";
import type { Level } from "../../level/level.ts";
import type { Job } from "../../pipeline/pass.ts";
import type { Divided } from "./divide.ts";
import type { Division } from "./division.ts";
import { boxOf } from "./fitter.ts";
import type { WantedGate } from "./gate.ts";
import type { Counted, LocksPlan } from "./plan.ts";

const NO_REGION = "no other doors shut off a room and leave one for";
const NO_DEAD_END = "no other room lies behind a single door";

/** What each setting counts, and why there may be too few. */
const WORDS: Record<Counted, [plural: string, cause: string]> = {
  count: ["locks", `${NO_REGION} its key`],
  levers: ["levers", `${NO_REGION} the lever`],
  switches: ["switches", "each needs a part of the floor to open and a dead end to shut, and there are no more"],
  smallKeys: ["small keys", `${NO_DEAD_END} with a room before it for the key`],
  secrets: ["secrets", `${NO_DEAD_END} with nothing in it that the player needs`],
  shortcuts: ["shortcuts", "no other door on a loop, and no thin wall that may be dug, would save a long walk"],
  oneWays: ["one-way doors or pits", "no other door lies on a loop, and no room is left for a pit"],
};

export function fallShort({ report }: Job, rule: string, setting: RecipePath, message: string): void {
  report.findings.push({ severity: "shortfall", rule, subject: "locks", message, setting });
}

const onFloor = ({ floors }: Level, index: number) => (floors.length > 1 ? ` on floor ${index + 1}` : "");

export function reportCount(
  level: Level,
  floor: number,
  word: Counted,
  placed: number,
  plan: LocksPlan,
  job: Job,
): void {
  if (placed >= plan.counts[word].min) return;
  const [plural, cause] = WORDS[word];
  const message = `Only ${placed} of ${formatRange(plan.counts[word])} ${plural} could be placed${onFloor(level, floor)}: ${cause}.`;
  fallShort(job, "count", ["locks", word], message);
}

/** For a gate that the level was to have once. */
export function reportMissing({ kind, name, setting, guards, foundAt }: WantedGate, job: Job): void {
  const guarded = guards && `no doors shut ${guards[0]!.room.id} off from the start`;
  const named = guarded && (foundAt ? `${guarded} and leave the room of its key in reach` : guarded);
  const cause = named ?? `${NO_REGION} it${kind === "item" ? ", or it would open only one" : ""}`;
  fallShort(job, kind === "named" ? "named" : "count", setting, `No lock was placed for ${name}: ${cause}.`);
}

export function reportRefused({ refused, division }: Divided, job: Job): void {
  const floor = division.ward.floor.index;
  for (const { rule, node } of refused) {
    countRefusal(job.report, "locks", rule);
    const door = node.edges[0]?.way.door;
    if (door) job.trace?.({ kind: "refusal", subject: "locks", rule, floor, ...boxOf(door) });
  }
}

export function reportShare(level: Level, { lockedSize, ward }: Division, { share }: LocksPlan, job: Job): void {
  const locked = lockedSize / ward.size;
  if (!share || (locked >= share.min && locked <= share.max)) return;
  const cause =
    locked < share.min
      ? "no doors shut off more and leave rooms for the keys"
      : "the gates that were asked for shut off no less";
  // Rounded away from the range, so that a near miss does not read as a hit.
  const percent = (locked < share.min ? Math.floor : Math.ceil)(100 * locked);
  const found = `${percent}% of the floor lies behind locks${onFloor(level, ward.floor.index)}`;
  const asked = `${Math.round(100 * share.min)}% to ${Math.round(100 * share.max)}%`;
  fallShort(job, "share", ["locks", "share"], `${found}, and not ${asked}: ${cause}.`);
}

export function reportOpenEnd(level: Level, { ward }: Division, job: Job): void {
  const { end, index } = ward.floor;
  if (!end) return;
  const isGoal = end === level.goal;
  const cause = ward.end ? "no room outside it could hold the key" : "no doors on its floor shut it off from the start";
  const message = `The ${isGoal ? "goal" : "way on"} at ${end.x},${end.y}${onFloor(level, index)} is not locked: ${cause}.`;
  // A floor with several ways on has no single one to lock, and that breaks no promise.
  const severity = isGoal ? "shortfall" : "note";
  job.report.findings.push({ severity, rule: "goal-lock", subject: "locks", message, at: end, setting: ["goal"] });
}

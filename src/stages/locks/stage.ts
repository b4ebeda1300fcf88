import { type Box, FACINGS } from "../../core/geometry.ts";
import { hashText } from "../../core/hash.ts";
import { streamFor } from "../../core/random.ts";
import { countRefusal } from "../../core/report.ts";
import type { Door, Level, Thing } from "../../level/level.ts";
import type { Job, Run } from "../../pipeline/pass.ts";
import { type Choice, chooseLocks } from "./choose.ts";
import { type Hidden, hideKeys } from "./hide.ts";
import { BODY_FIGURES, KEY_CRATE, type LocksPlan } from "./plan.ts";
import { type FloorSurvey, type LockSurvey, surveyLevel } from "./survey.ts";

const CLOTHES = ["shirt", "trousers", "shoe"];

const placeLocks: Run<LocksPlan> = (draft, plan, job) => {
  const { level } = draft;
  if (!level.start || level.floors.length === 0) {
    fallShort(job, "No lock was placed: locks need a floor of cells with a start on it.");
    return;
  }
  const survey = surveyLevel(draft, level.start, plan);
  let keyCount = 0;
  for (const floor of survey.floors) {
    if (floor.areas.length === 0) continue;
    const rng = streamFor(job.seed, "locks", floor.index);
    const choice = chooseLocks(survey, floor, plan, rng);
    const hidden = hideKeys(survey, floor, choice.locks, plan.order, rng);
    reportRefused(survey, floor, choice, job);
    reportFloor(level, floor, choice, hidden.length, plan, job);
    for (const [i, each] of hidden.entries()) {
      const key = makeKey(`key-${++keyCount}`, each, i === 0 ? 1 : plan.bodyShare, survey, job.seed);
      const { area, doors } = each.lock;
      if (each.lock !== floor.endLock) survey.map.firstSiteByArea[area]!.room.lock = key.id;
      for (const way of doors) {
        const door = survey.map.doorByArea[way]!;
        door.key = key.id;
        job.trace?.({ kind: "place", id: door.id, label: `locked by ${key.id}`, floor: floor.index, ...boxOf(door) });
      }
      draft.addThing(floor.index, key, key.id);
    }
  }
};
export default placeLocks;

/** It has a stream of its own, so that the share of bodies changes nothing but who carries it. */
function makeKey(
  id: string,
  { x, y, site: { room } }: Hidden,
  bodyShare: number,
  survey: LockSurvey,
  seed: string,
): Thing {
  const rng = streamFor(seed, "bodies", id);
  const facing = rng.pick(FACINGS);
  const body = rng.chance(bodyShare);
  const names = survey.traitsOf(room)?.bodies;
  return {
    id,
    type: "key",
    variant: body ? BODY_FIGURES[(hashText(id) >>> 0) % BODY_FIGURES.length]! : KEY_CRATE,
    name: body ? (names?.length ? rng.pick(names) : "Stranger") : "Crate",
    x,
    y,
    width: 1,
    height: 1,
    facing,
    mount: "floor",
    solid: false,
    room: room.id,
    body,
    contents: body ? [...CLOTHES, id] : [id],
  };
}

function boxOf({ cells }: Door): Box {
  const xs = cells.map(([x]) => x);
  const ys = cells.map(([, y]) => y);
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x + 1, height: Math.max(...ys) - y + 1 };
}

function reportRefused({ map }: LockSurvey, { index }: FloorSurvey, { refused }: Choice, job: Job): void {
  for (const { lock, rule } of refused) {
    countRefusal(job.report, "locks", rule);
    job.trace?.({ kind: "refusal", subject: "locks", rule, floor: index, ...boxOf(map.doorByArea[lock.doors[0]!]!) });
  }
}

function reportFloor(
  level: Level,
  floor: FloorSurvey,
  choice: Choice,
  placed: number,
  plan: LocksPlan,
  job: Job,
): void {
  const { index, end, endLock } = floor;
  const onFloor = level.floors.length > 1 ? ` on floor ${index + 1}` : "";
  if (end && (!endLock || choice.locks[0] !== endLock)) {
    const isGoal = end === level.goal;
    const cause = endLock
      ? "no room outside it could hold the key"
      : "no doors on its floor shut it off from the start";
    const message = `The ${isGoal ? "goal" : "way on"} at ${end.x},${end.y}${onFloor} is not locked: ${cause}.`;
    // A floor with several ways on has no single one to lock, and that breaks no promise.
    const severity = isGoal ? "shortfall" : "note";
    job.report.findings.push({ severity, rule: "goal-lock", subject: "locks", message, at: end, setting: ["goal"] });
  }
  if (placed === plan.count) return;
  const cause =
    placed < choice.locks.length
      ? "the open rooms have no more free cells for keys"
      : "no other doors shut off a room and leave one for its key";
  fallShort(job, `Only ${placed} of ${plan.count} locks could be placed${onFloor}: ${cause}.`);
}

function fallShort({ report }: Job, message: string): void {
  report.findings.push({
    severity: "shortfall",
    rule: "count",
    subject: "locks",
    message,
    setting: ["locks", "count"],
  });
}

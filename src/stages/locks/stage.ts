import { streamFor } from "../../core/random.ts";
import { beyond, type Zone } from "../../pipeline/area-zones.ts";
import type { Draft } from "../../pipeline/draft.ts";
import type { Job, Run } from "../../pipeline/pass.ts";
import { findCountryGates } from "./country.ts";
import { divide } from "./divide.ts";
import type { Division } from "./division.ts";
import { fallShort, reportCount, reportMissing, reportOpenEnd, reportRefused, reportShare } from "./findings.ts";
import { Fitter } from "./fitter.ts";
import type { WantedGate } from "./gate.ts";
import { hideKeys } from "./hide.ts";
import { openKeylessDoors } from "./keyless.ts";
import { RoomMarks } from "./marks.ts";
import { lockBlocks } from "./on-blocks.ts";
import type { LocksPlan } from "./plan.ts";
import { type FloorSurvey, type Survey, surveyLevel } from "./survey.ts";
import { wallIn } from "./walls.ts";
import { countedGates, drawCounts, singleGates, smallKeyFor } from "./wanted.ts";
import { wardOf, zonesByWard } from "./ward.ts";
import { placeWaysBack } from "./ways-back.ts";
import type { LockWork } from "./work.ts";

const END_FAVOUR = 8;
const COUNTRY = { findCountryGates, wallIn };

/** The code of the gates that few recipes ask for. It is handed in, so that the bundle of a plain floor lacks it. */
interface RarerGates {
  singleGates: typeof singleGates;
  placeWaysBack: typeof placeWaysBack;
  country: typeof COUNTRY | undefined;
}

const placeLocks: Run<LocksPlan> = (draft, plan, job) => {
  if (draft.blocks) lockBlocks(draft.blocks, draft.level.pieces, plan, job);
  else lockLevel(draft, plan, job, { singleGates, placeWaysBack, country: draft.country && COUNTRY });
  openKeylessDoors(draft.level, plan, job);
};
export default placeLocks;

export function lockLevel(draft: Draft, plan: LocksPlan, job: Job, rarer?: RarerGates): void {
  const { level } = draft;
  if (!level.start || level.floors.length === 0) {
    fallShort(job, "count", ["locks", "count"], "No lock was placed: locks need a floor of cells with a start on it.");
    return;
  }
  const survey = surveyLevel(draft, level.start, plan, rarer?.country?.findCountryGates);
  if (survey.map.reached.length === 0) return;
  const work = { draft, plan, job, survey, fitter: new Fitter(draft, plan, job, rarer?.country?.wallIn) };
  const singles = rarer?.singleGates(level, survey, plan, job) ?? [];
  const smallKey = smallKeyFor(level);
  const marks = new RoomMarks(survey);
  for (const floor of survey.floors) {
    if (floor.zones.length === 0) continue;
    const counts = drawCounts(plan, floor.index, job.seed);
    const own = singles.filter(([index]) => index === floor.index).map(([, gate]) => gate);
    const divisions = lockFloor(floor, [...own, ...countedGates(counts, smallKey)], work);
    for (const division of divisions) marks.add(division);
    if (!rarer || counts.shortcuts + counts.oneWays === 0) continue;
    const placed = rarer.placeWaysBack(divisions[0]!, counts, work);
    for (const word of ["shortcuts", "oneWays"] as const)
      reportCount(level, floor.index, word, placed[word], plan, job);
  }
  marks.write(level.goal);
}

/** Gives the division of the floor's main ward, and then of any other that was asked to take a gate. */
function lockFloor(
  floor: FloorSurvey,
  gates: WantedGate[],
  { draft, plan, job, survey, fitter }: LockWork,
): Division[] {
  const { level } = draft;
  const rng = streamFor(job.seed, "locks", floor.index);
  const wards = inOrderOfWorth(zonesByWard(floor, survey), floor, survey);
  const placed = new Set<WantedGate>();
  const divisions: Division[] = [];
  const keysAt: Zone[] = [];
  for (const zones of wards) {
    const isMain = zones === wards[0];
    const isOpen = divisions.every((each) => each.regionAt(each.ward.nodeByZone[zones[0]!.index]!) === each.open);
    // What does not fit one ward is tried in the next, but for a chain of keys, which must hold together.
    const own = gates.filter((gate) => {
      if (gate.guards) return zones.includes(gate.guards[0]!.zone);
      return isMain || (isOpen && !placed.has(gate) && !gate.foundAt && (gate.kind !== "key" || plan.order === "open"));
    });
    if (!isMain && own.length === 0) continue;
    for (const gate of own) gate.guards &&= gate.guards.filter(({ zone }) => zones.includes(zone));
    const divided = divide(
      wardOf(zones, floor, survey),
      own,
      keysAt,
      isMain ? plan : { ...plan, share: undefined },
      rng,
    );
    const spotsByGate = hideKeys(divided.division, survey, plan.order === "chained", rng);
    reportRefused(divided, job);
    fitter.fit(divided.division, spotsByGate);
    for (const [gate, spots] of spotsByGate) {
      placed.add(gate);
      keysAt.push(...spots.map(({ site }) => site.zone));
    }
    divisions.push(divided.division);
  }

  const division = divisions[0]!;
  const isEndLocked = division.regions.some((region) => division.holdsEnd(region)) || isPastGate(floor, survey);
  if (!isEndLocked && gates.some(({ kind }) => kind === "key")) reportOpenEnd(level, division, job);
  for (const word of ["count", "levers", "switches", "smallKeys", "secrets"] as const) {
    const count = gates.filter((gate) => gate.setting[1] === word && placed.has(gate)).length;
    reportCount(level, floor.index, word, count, plan, job);
  }
  for (const gate of gates) if (gate.setting.length > 2 && !placed.has(gate)) reportMissing(gate, job);
  reportShare(level, division, plan, job);
  return divisions;
}

/** By how much of the floor each holds. The end's counts for more, since the first lock belongs there. */
function inOrderOfWorth(wards: Zone[][], { index, end }: FloorSurvey, { map }: Survey): Zone[][] {
  if (wards.length === 1) return wards;
  const endZone = end && map.zoneAt(end);
  const worthOf = (members: Zone[]) => {
    const own = members.filter(({ floor }) => floor === index);
    return own.reduce((sum, { size }) => sum + size, 0) * (endZone && own.indexOf(endZone) > 0 ? END_FAVOUR : 1);
  };
  const worthByWard = new Map(wards.map((members) => [members, worthOf(members)]));
  return wards.sort((a, b) => worthByWard.get(b)! - worthByWard.get(a)!);
}

/** Whether a gate that was there before stands between the arrival and the end. */
function isPastGate({ end, index }: FloorSurvey, { map }: Survey): boolean {
  for (let zone = end && map.zoneAt(end); zone?.from && zone.floor === index; zone = beyond(zone.from, zone))
    if (zone.from.isGated) return true;
  return false;
}

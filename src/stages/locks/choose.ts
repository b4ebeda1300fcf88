import type { Rng } from "../../core/random.ts";
import { doorsInto } from "../../pipeline/area-cuts.ts";
import { type Area, NONE } from "../../pipeline/areas.ts";
import type { LocksPlan } from "./plan.ts";
import type { FloorSurvey, Lock, LockSurvey } from "./survey.ts";

export type LockRule = "shared-door" | "behind-goal" | "key-room";

export interface Choice {
  /** The end's first, where it has one. */
  locks: Lock[];
  refused: { lock: Lock; rule: LockRule }[];
}

interface Candidate {
  lock: Lock;
  cost: number;
  appeal: number;
}

/** Of a floor's rooms, at least this share stays outside every lock while there is a choice. */
const OPEN_SHARE = 0.4;
/** A lock is worth more for each further room behind it, up to this many. */
const SUITE = 3;
/** On a large floor, about this many areas are compared for each lock. */
const AREAS_COMPARED = 80;

/** Picks the most rewarding locks. If those leave too few, it starts again with the ones that cost the least. */
export function chooseLocks(survey: LockSurvey, floor: FloorSurvey, plan: LocksPlan, rng: Rng): Choice {
  const picker = new Picker(survey, floor, plan);
  const spare = Math.max(plan.order === "open" ? plan.count : 1, picker.openRooms() * OPEN_SHARE);
  const share = (AREAS_COMPARED * plan.count) / floor.areas.length;
  const appealing = picker.candidates(share < 1 ? floor.areas.filter(() => rng.chance(share)) : floor.areas);
  for (const candidate of appealing) {
    const { area, doors } = candidate.lock;
    let worth = 0;
    for (let site = survey.map.firstSiteByArea[area]; site; site = site.next)
      worth = Math.max(worth, survey.traitsOf(site.room)?.worthLocking ?? 1);
    const suite = SUITE + Math.min(candidate.cost, SUITE);
    candidate.appeal = ((0.5 + worth) * suite * (0.25 + rng.fraction())) / (1 + doors.length);
  }
  appealing.sort((a, b) => b.appeal - a.appeal);
  const best = picker.pick(appealing, spare);
  if (best.locks.length === plan.count) return best;

  const thrifty = new Picker(survey, floor, plan);
  const cheap = thrifty.candidates(floor.areas);
  cheap.sort((a, b) => a.lock.doors.length - b.lock.doors.length || a.cost - b.cost);
  const most = thrifty.pick(cheap, 1);
  return most.locks.length > best.locks.length ? most : best;
}

/**
 * Takes locks one by one, keeping count of the rooms that stay open for keys. It counts on the tree of shortest walks:
 * an area with no locked door above it is surely open, whatever loops there may be.
 */
class Picker {
  private readonly survey: LockSurvey;
  private readonly floor: FloorSurvey;
  private readonly plan: LocksPlan;
  /** The open rooms with space for a key, in an area and below it in the tree. */
  private readonly roomsBySlot: number[];
  private readonly isShutBySlot: boolean[];
  private readonly lockedDoors = new Set<Area>();

  constructor(survey: LockSurvey, floor: FloorSurvey, plan: LocksPlan) {
    this.survey = survey;
    this.floor = floor;
    this.plan = plan;
    const { areas } = floor;
    const { parentByArea, floorByArea } = survey.map;
    this.roomsBySlot = areas.map((area) => survey.placesByArea[area]!);
    this.isShutBySlot = areas.map(() => false);
    for (let slot = areas.length - 1; slot > 0; slot--) {
      const parent = parentByArea[areas[slot]!]!;
      if (floorByArea[parent] === floor.index) this.roomsBySlot[this.slotOf(parent)]! += this.roomsBySlot[slot]!;
      else if (!floor.entries.includes(areas[slot]!)) this.shutBelow(areas[slot]!);
    }
  }

  openRooms(): number {
    return this.floor.entries.reduce((sum, entry) => sum + this.roomsBySlot[this.slotOf(entry)]!, 0);
  }

  /** Those of the areas that have rooms and can be locked, other than the end's. */
  candidates(areas: Area[]): Candidate[] {
    const { map, guardByArea } = this.survey;
    const candidates: Candidate[] = [];
    for (const area of areas) {
      if (!map.firstSiteByArea[area] || area === this.floor.endLock?.area) continue;
      const doors = doorsInto(area, map, guardByArea);
      if (!doors) continue;
      const lock = { area, doors };
      candidates.push({ lock, cost: this.costOf(lock), appeal: 0 });
    }
    return candidates;
  }

  /** At most this many open rooms would be shut off. */
  private costOf({ area, doors }: Lock): number {
    let cost = 0;
    for (const door of doors)
      if (this.survey.map.parentByArea[door] !== area && !this.isShutBySlot[this.slotOf(door)])
        cost += this.roomsBySlot[this.slotOf(door)]!;
    return cost;
  }

  /** Goes through the candidates in order, leaving `spare` rooms open. */
  pick(candidates: Candidate[], spare: number): Choice {
    const choice: Choice = { locks: [], refused: [] };
    const consider = (lock: Lock, rule: LockRule | undefined) => {
      if (rule) choice.refused.push({ lock, rule });
      else {
        choice.locks.push(lock);
        for (const door of lock.doors) this.shut(door);
      }
    };
    const { endLock } = this.floor;
    if (endLock) consider(endLock, this.costOf(endLock) < this.openRooms() ? undefined : "key-room");
    const isPastEnd = this.isShutBySlot.slice();
    const isChained = this.plan.order === "chained";

    for (const { lock } of candidates) {
      if (choice.locks.length === this.plan.count) break;
      if (lock.doors.some((door) => this.lockedDoors.has(door))) consider(lock, "shared-door");
      else if (isPastEnd[this.slotOf(lock.area)] && (isChained || spare > 1)) consider(lock, "behind-goal");
      else if (isChained && this.survey.placesByArea[lock.area] === 0) consider(lock, "key-room");
      else consider(lock, this.openRooms() - this.costOf(lock) < spare ? "key-room" : undefined);
    }
    return choice;
  }

  private slotOf(area: Area): number {
    return this.survey.slotByArea[area]!;
  }

  private shut(door: Area): void {
    this.lockedDoors.add(door);
    if (this.isShutBySlot[this.slotOf(door)]) return;
    const lost = this.roomsBySlot[this.slotOf(door)]!;
    const { parentByArea, floorByArea } = this.survey.map;
    for (
      let above = parentByArea[door]!;
      above !== NONE && floorByArea[above] === this.floor.index;
      above = parentByArea[above]!
    )
      this.roomsBySlot[this.slotOf(above)]! -= lost;
    this.shutBelow(door);
  }

  private shutBelow(top: Area): void {
    const { parentByArea, floorByArea, firstWayByArea, nextByWay, areaByWay } = this.survey.map;
    const below = [top];
    for (const area of below) {
      this.isShutBySlot[this.slotOf(area)] = true;
      for (let way = firstWayByArea[area]!; way !== NONE; way = nextByWay[way]!) {
        const next = areaByWay[way]!;
        const isChild = parentByArea[next] === area && floorByArea[next] === this.floor.index;
        if (isChild && !this.isShutBySlot[this.slotOf(next)]) below.push(next);
      }
    }
  }
}

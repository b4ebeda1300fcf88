import type { Point } from "../../core/geometry.ts";
import type { Rng } from "../../core/random.ts";
import { type Area, NONE, type RoomPart } from "../../pipeline/areas.ts";
import type { LocksPlan } from "./plan.ts";
import { type FloorSurvey, firstFreeCell, isFree, type Lock, type LockSurvey } from "./survey.ts";

/** A lock, and where its key lies. */
export interface Hidden extends Point {
  lock: Lock;
  site: RoomPart;
}

/** Rooms compared for each key. More would spread keys further, and make their places easier to guess. */
const ROOMS_COMPARED = 8;
const KEYS_REMEMBERED = 64;
const SIDE_ROOM_FAVOUR = 4;
const CELLS_TRIED = 6;

/** Finds each lock's key a place, the end's first. A lock whose key finds none is left out. */
export function hideKeys(
  survey: LockSurvey,
  floor: FloorSurvey,
  locks: Lock[],
  order: LocksPlan["order"],
  rng: Rng,
): Hidden[] {
  if (locks.length === 0) return [];
  const explorer = new Explorer(survey, floor, locks);
  const hider = new Hider(survey, floor, rng);
  let sites = ([] as RoomPart[]).concat(...floor.entries.map((entry) => explorer.explore(entry)));
  if (order === "open") return hider.hideAll(locks, sites);

  // The chain is laid as it will be played: each key goes in what the lock before it has just opened up.
  const chain: Hidden[] = [];
  for (let left = locks.length; left > 0; left--) {
    const choices = explorer.met.filter((lock) => lock !== floor.endLock);
    const lock = choices.length > 0 ? rng.pick(choices) : floor.endLock!;
    chain.push(...hider.hideAll([lock], sites));
    sites = left > 1 ? explorer.unlock(lock) : [];
  }
  return chain.reverse();
}

/** Walks one floor as far as its shut locks allow. */
class Explorer {
  /** The shut locks that it has come up against. */
  readonly met: Lock[] = [];
  private readonly survey: LockSurvey;
  private readonly floor: number;
  private readonly lockBySlot: (Lock | undefined)[];
  /** For each area that has been seen, the last opened area that every walk to it passes through, if it does. */
  private readonly behindBySlot: Area[];

  constructor(survey: LockSurvey, { index, areas }: FloorSurvey, locks: Lock[]) {
    this.survey = survey;
    this.floor = index;
    this.behindBySlot = new Array<Area>(areas.length).fill(NONE);
    this.lockBySlot = new Array<Lock | undefined>(areas.length).fill(undefined);
    for (const lock of locks) for (const door of lock.doors) this.lockBySlot[survey.slotByArea[door]!] = lock;
  }

  /** The sites that could not be reached without this lock's key, even with every other door open. */
  unlock(lock: Lock): RoomPart[] {
    this.met.splice(this.met.indexOf(lock), 1);
    for (const door of lock.doors) this.lockBySlot[this.survey.slotByArea[door]!] = undefined;
    return this.explore(lock.area, true);
  }

  explore(entry: Area, onlyBehind = false): RoomPart[] {
    const { map, slotByArea, guardByArea, placesByArea } = this.survey;
    const { floorByArea, firstWayByArea, nextByWay, areaByWay } = map;
    const { behindBySlot, lockBySlot, floor } = this;
    const sites: RoomPart[] = [];
    const queue = behindBySlot[slotByArea[entry]!] === NONE ? [entry] : [];
    behindBySlot[slotByArea[entry]!] = entry;
    for (const area of queue) {
      if (placesByArea[area]! > 0 && (!onlyBehind || behindBySlot[slotByArea[area]!] === entry))
        for (let site = map.firstSiteByArea[area]; site; site = site.next) sites.push(site);
      for (let way = firstWayByArea[area]!; way !== NONE; way = nextByWay[way]!) {
        const next = areaByWay[way]!;
        const slot = slotByArea[next]!;
        if (floorByArea[next] !== floor || behindBySlot[slot] !== NONE) continue;
        const lock = lockBySlot[slot];
        if (lock) {
          if (!this.met.includes(lock)) this.met.push(lock);
          continue;
        }
        const guard = guardByArea[next]!;
        behindBySlot[slot] = floorByArea[guard] === floor && behindBySlot[slotByArea[guard]!] === entry ? entry : next;
        queue.push(next);
      }
    }
    return sites;
  }
}

/** Spreads keys out, away from the arrival, their own doors and the direct route. */
class Hider {
  private readonly survey: LockSurvey;
  private readonly rng: Rng;
  private readonly shunned: Point[];
  private readonly route = new Set<Area>();

  constructor(survey: LockSurvey, { arrival, end }: FloorSurvey, rng: Rng) {
    this.survey = survey;
    this.rng = rng;
    this.shunned = [arrival];
    const { floor, x, y } = end ?? arrival;
    const { map } = survey;
    for (
      let area = map.areaAt(floor, x, y);
      area !== NONE && map.floorByArea[area] === floor;
      area = map.parentByArea[area]!
    )
      this.route.add(area);
  }

  /** No room gets a second key until every room has one. */
  hideAll(locks: Lock[], sites: RoomPart[]): Hidden[] {
    const hidden: Hidden[] = [];
    let unused = sites;
    let used: RoomPart[] = [];
    while (hidden.length < locks.length && unused.length + used.length > 0) {
      if (unused.length === 0) [unused, used] = [used, unused];
      const lock = locks[hidden.length]!;
      const site = this.drawSite(unused, lock);
      const cell = this.drawCell(site);
      if (!cell) continue;
      this.survey.freeByFloor[this.survey.map.floorByArea[site.area]!]!.take(cell.x, cell.y);
      if (this.shunned.push(cell) > KEYS_REMEMBERED) this.shunned.shift();
      hidden.push({ lock, site, x: cell.x, y: cell.y });
      used.push(site);
    }
    return hidden;
  }

  /** Removes the best of a few from the list. */
  private drawSite(sites: RoomPart[], lock: Lock): RoomPart {
    const door = this.survey.map.doorByArea[lock.doors[0]!]!.cells[0]!;
    let best = 0;
    let bestScore = -1;
    for (let i = 0; i < ROOMS_COMPARED; i++) {
      const index = this.rng.below(sites.length);
      const { area, room } = sites[index]!;
      const span = room.spans[room.spans.length >> 1]!;
      const x = (span[1] + span[2]) >> 1;
      let distance = Math.abs(x - door[0]) + Math.abs(span[0] - door[1]);
      for (const point of this.shunned)
        distance = Math.min(distance, Math.abs(x - point.x) + Math.abs(span[0] - point.y));
      const score = this.route.has(area) ? distance : distance * SIDE_ROOM_FAVOUR;
      if (score > bestScore) {
        best = index;
        bestScore = score;
      }
    }
    const site = sites[best]!;
    sites[best] = sites.at(-1)!;
    sites.pop();
    return site;
  }

  private drawCell(site: RoomPart): Point | undefined {
    const { rng, survey } = this;
    for (let i = 0; i < CELLS_TRIED; i++) {
      const span = rng.pick(site.room.spans);
      const x = rng.between(span[1], span[2]);
      if (isFree(survey, site.area, x, span[0])) return { x, y: span[0] };
    }
    return firstFreeCell(survey, site);
  }
}

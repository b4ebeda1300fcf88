import type { Point } from "../../core/geometry.ts";
import type { Rng } from "../../core/random.ts";
import type { Area } from "../../level/areas.ts";
import type { LocksPlan } from "./plan.ts";
import type { FloorSurvey, Lock, Site, Survey } from "./survey.ts";

/** A lock, and where its key lies. */
export interface Hidden extends Point {
  lock: Lock;
  site: Site;
}

/** Rooms compared for each key. More would spread keys further, and make their places easier to guess. */
const ROOMS_COMPARED = 8;
const KEYS_REMEMBERED = 64;
const SIDE_ROOM_FAVOUR = 4;
const CELLS_TRIED = 6;

/** Finds each lock's key a place, the end's first. A lock whose key finds none is left out. */
export function hideKeys(
  survey: Survey,
  floor: FloorSurvey,
  locks: Lock[],
  order: LocksPlan["order"],
  rng: Rng,
): Hidden[] {
  if (locks.length === 0) return [];
  const explorer = new Explorer(survey, locks);
  const hider = new Hider(survey, floor, rng);
  let sites = ([] as Site[]).concat(...floor.entries.map((entry) => explorer.explore(entry)));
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
  private readonly survey: Survey;
  private readonly lockByDoor = new Map<Area, Lock>();
  /** For each area that has been seen, the last opened area that every walk to it passes through, if it does. */
  private readonly behindBySlot: (Area | undefined)[];

  constructor(survey: Survey, locks: Lock[]) {
    this.survey = survey;
    this.behindBySlot = survey.floors[locks[0]!.area.floor]!.areas.map(() => undefined);
    for (const lock of locks) for (const door of lock.doors) this.lockByDoor.set(door, lock);
  }

  /** The sites that could not be reached without this lock's key, even with every other door open. */
  unlock(lock: Lock): Site[] {
    this.met.splice(this.met.indexOf(lock), 1);
    for (const door of lock.doors) this.lockByDoor.delete(door);
    return this.explore(lock.area, true);
  }

  explore(entry: Area, onlyBehind = false): Site[] {
    const { slotByArea, guardByArea, sitesByArea } = this.survey;
    const { behindBySlot } = this;
    const sites: Site[] = [];
    const queue = behindBySlot[slotByArea[entry.index]!] ? [] : [entry];
    behindBySlot[slotByArea[entry.index]!] = entry;
    for (const area of queue) {
      if (!onlyBehind || behindBySlot[slotByArea[area.index]!] === entry)
        for (const site of sitesByArea[area.index]!) sites.push(site);
      for (const next of area.neighbours) {
        const slot = slotByArea[next.index]!;
        if (next.floor !== entry.floor || behindBySlot[slot]) continue;
        const lock = next.door && this.lockByDoor.get(next);
        if (lock) {
          if (!this.met.includes(lock)) this.met.push(lock);
          continue;
        }
        const guard = guardByArea[next.index]!;
        behindBySlot[slot] =
          guard.floor === entry.floor && behindBySlot[slotByArea[guard.index]!] === entry ? entry : next;
        queue.push(next);
      }
    }
    return sites;
  }
}

/** Spreads keys out, away from the arrival, their own doors and the direct route. */
class Hider {
  private readonly survey: Survey;
  private readonly rng: Rng;
  private readonly shunned: Point[];
  private readonly route = new Set<Area>();

  constructor(survey: Survey, { arrival, end }: FloorSurvey, rng: Rng) {
    this.survey = survey;
    this.rng = rng;
    this.shunned = [arrival];
    const { floor, x, y } = end ?? arrival;
    for (let area = survey.map.areaAt(floor, x, y); area?.floor === floor; area = area.parent) this.route.add(area);
  }

  /** No room gets a second key until every room has one. */
  hideAll(locks: Lock[], sites: Site[]): Hidden[] {
    const hidden: Hidden[] = [];
    let unused = sites;
    let used: Site[] = [];
    while (hidden.length < locks.length && unused.length + used.length > 0) {
      if (unused.length === 0) [unused, used] = [used, unused];
      const lock = locks[hidden.length]!;
      const site = this.drawSite(unused, lock);
      const cell = this.drawCell(site);
      if (!cell) continue;
      this.survey.freeByFloor[site.area.floor]!.take(cell.x, cell.y);
      if (this.shunned.push(cell) > KEYS_REMEMBERED) this.shunned.shift();
      hidden.push({ lock, site, x: cell.x, y: cell.y });
      used.push(site);
    }
    return hidden;
  }

  /** Removes the best of a few from the list. */
  private drawSite(sites: Site[], lock: Lock): Site {
    const door = lock.doors[0]!.door!.cells[0]!;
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

  private drawCell({ area, room: { spans } }: Site): Point | undefined {
    const { rng } = this;
    const { isFree } = this.survey;
    for (let i = 0; i < CELLS_TRIED; i++) {
      const span = rng.pick(spans);
      const x = rng.between(span[1], span[2]);
      if (isFree(area, x, span[0])) return { x, y: span[0] };
    }
    for (const [y, first, last] of spans) for (let x = first; x <= last; x++) if (isFree(area, x, y)) return { x, y };
    return undefined;
  }
}

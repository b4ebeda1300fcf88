// Placements anywhere on the floor.
import { leapThrough } from "../../core/leap.ts";
import { BACKING } from "../../pipeline/clearance.ts";
import type { Furnisher } from "./furnisher.ts";

const SOUTH = 2;
const TRIES_EACH = 4;
const CENTRE_REACH = 2;

export function atCentre(site: Furnisher): void {
  const { survey, space } = site;
  const facing = site.facing(site.prop.width === site.prop.depth ? SOUTH : survey.broadside);
  const middle = survey.firstAcross(facing) + survey.lastAcross(facing);
  for (let reach = 0; reach <= CENTRE_REACH; reach++) {
    for (let ahead = -reach; ahead <= reach; ahead++) {
      const aside = reach - Math.abs(ahead);
      for (let shift = -aside; shift <= aside; shift += 2 * aside || 1) {
        if (site.done) return;
        const across = ((middle - site.prop.width + 1) >> 1) + shift;
        const forward = ((survey.depth(facing) - site.prop.depth) >> 1) + ahead;
        site.put(survey.cellAt(space, facing, across, forward), facing, false);
      }
    }
  }
  // The middle of an irregular room may be rock.
  scattered(site);
}

export function scattered(site: Furnisher): void {
  const { space, rng, step } = site;
  const { zoneCells, area } = space;
  for (let tries = Math.min(site.wanted, area) * TRIES_EACH; tries > 0 && !site.stuck; tries--) {
    const cell = zoneCells[rng.below(area)]!;
    if (step.margin === 0 || isAwayFromWalls(site, cell)) site.put(cell, site.facing(SOUTH), false);
    else site.miss();
  }
  meetMinimum(site);
}

/** Each cluster is a random walk that drops a prop wherever it can. */
export function clustered(site: Furnisher): void {
  const { space, rng, step } = site;
  const { zoneCells, area, offsetBySide } = space;
  for (let tries = Math.min(site.wanted, area) * TRIES_EACH; tries > 0 && !site.stuck; tries--) {
    let cell = zoneCells[rng.below(area)]!;
    if (!site.put(cell, site.facing(SOUTH), false)) continue;
    let left = Math.min(rng.within(step.group), area) - 1;
    for (let misses = 0; left > 0 && misses < TRIES_EACH && !site.done; misses++) {
      const next = cell + offsetBySide[rng.below(4)]! * site.prop.width;
      if (!site.put(next, site.facing(SOUTH), false)) continue;
      cell = next;
      left--;
      misses = -1;
    }
  }
  meetMinimum(site);
}

/** What a room must have is looked for in every cell. */
function meetMinimum(site: Furnisher): void {
  const { zoneCells, area } = site.space;
  site.wanted = Math.min(site.wanted, site.step.count.min);
  if (site.done) return;
  const leap = leapThrough(area);
  for (let left = area, at = site.rng.below(area); left > 0 && !site.done; left--, at = (at + leap) % area)
    site.put(zoneCells[at]!, site.facing(SOUTH), false);
}

function isAwayFromWalls({ space, step, prop }: Furnisher, cell: number): boolean {
  for (let side = 0; side < 4; side++) {
    const reach = step.margin + (side === 1 ? prop.width - 1 : side === 2 ? prop.depth - 1 : 0);
    const offset = space.offsetBySide[side]!;
    for (let at = cell + offset, left = reach; left > 0; left--, at += offset) {
      if (space.stateByCell[at]! & BACKING) return false;
      if (!space.isOpen(at)) break;
    }
  }
  return true;
}

// Plans the prefabs that have counts, once for the whole map and before the lottery, so that no chunk need see another.

import { boxOf } from "../../../core/boxes.ts";
import { MAX_CELLS } from "../../../core/limits.ts";
import { streamFor } from "../../../core/random.ts";
import type { PrefabPlan, WorldPlan } from "../plan.ts";
import { Builder, type Grounds, pointAround, pointIn } from "./builder.ts";
import { type Districts, isCapped } from "./districts.ts";
import type { SiteIndex } from "./site.ts";

/** Sites that the search may judge for one prefab's floor, and for all of them. */
const STEPS_A_FLOOR = 40_000;
const STEPS_FOR_FLOORS = 400_000;
/** Each structure that it places earns it this many more. */
const STEPS_A_STRUCTURE = 40;
const POINTS_A_VISIT = 24;
/** A streamed world is searched over this many cells, and a district more for each structure wanted. */
const STREAMED_SEARCH = 2_000_000;
/** And its ceilings are shared out over about this many sites at most. */
const STREAMED_SITES = 50_000;
/** Each round takes a district to this many times the sites of the last. Rounds are few, since each remakes terrain. */
const ROUND_GROWTH = 3;

interface Search {
  plan: WorldPlan;
  seed: string;
  districts: Districts;
  builder: Builder;
  /** The districts to visit for so many structures, in a random order. */
  tourFor(wanted: number): Int32Array;
}

export function planCounts(plan: WorldPlan, seed: string, grounds: Grounds, districts: Districts): SiteIndex {
  const tour = streamFor(seed, "world", "tour").shuffle(districts.aims.map((_, district) => district));
  const area = districts.side * districts.side;
  const tourFor = (wanted: number) =>
    plan.width * plan.height <= MAX_CELLS
      ? tour
      : tour.subarray(0, Math.ceil(Math.min(STREAMED_SEARCH / area + wanted, MAX_CELLS / area)));
  const builder = new Builder(grounds, [], ({ idle }) => !idle);
  const search = { plan, seed, districts, builder, tourFor };
  // The largest go first, while there is most room.
  const floored = plan.prefabs.filter(({ idle, fewest }) => !idle && fewest > 0).sort((a, b) => roomOf(b) - roomOf(a));
  for (const prefab of floored) meetFloor(prefab, Math.min(STEPS_A_FLOOR, STEPS_FOR_FLOORS / floored.length), search);
  shareCeilings(search);
  return builder.placed;
}

function meetFloor(prefab: PrefabPlan, steps: number, { plan, seed, districts, builder, tourFor }: Search): void {
  const { countByPrefab, placed } = builder;
  const index = plan.prefabs.indexOf(prefab);
  const rng = streamFor(seed, "world", "fewest", prefab.id);
  const tour = tourFor(prefab.fewest);
  const need = prefab.relations.find(({ near }) => near);
  const allowed = builder.steps + steps / costOf(prefab);
  const mayGoOn = () => builder.steps < allowed + STEPS_A_STRUCTURE * countByPrefab[index]!;
  for (let visit = rng.below(tour.length); countByPrefab[index]! < prefab.fewest && mayGoOn(); visit++) {
    const box = districts.boxOf(tour[visit % tour.length]!);
    // Late in a visit it looks beside what it must be near, of which there may be no room for another.
    const targets = need ? placed.sites.filter((site) => need.targets.includes(site.index)) : [];
    for (let tries = 0; tries < POINTS_A_VISIT; tries++) {
      const isLate = need && targets.length > 0 && 2 * tries >= POINTS_A_VISIT;
      const point = isLate ? pointAround(rng.pick(targets), need.within, rng) : pointIn(box, rng);
      if (builder.insist(index, point, boxOf(plan), rng)) break;
    }
  }
}

/**
 * A rehearsal of the lottery, in which only what has a ceiling is kept, gives those their share by weight. It goes
 * round the districts several times, or the first few would use up every ceiling.
 */
function shareCeilings({ plan, seed, districts, builder, tourFor }: Search): void {
  const roomLeft = (prefab: PrefabPlan, index: number) =>
    !prefab.idle && isCapped(prefab) ? prefab.most - builder.countByPrefab[index]! : 0;
  const wanted = () => plan.prefabs.reduce((sum, prefab, index) => sum + roomLeft(prefab, index), 0);
  let sitesLeft = plan.width * plan.height <= MAX_CELLS ? Infinity : STREAMED_SITES;
  const tour = tourFor(wanted());
  for (let drawn = 0, upTo = 1, isDone = false; !isDone; drawn = upTo, upTo *= ROUND_GROWTH) {
    isDone = true;
    for (const district of tour) {
      const sites = Math.min(districts.aims[district]!, upTo) - drawn;
      if (sites <= 0) continue;
      if (wanted() === 0 || sitesLeft <= 0) return;
      sitesLeft -= sites;
      isDone = false;
      builder.drawLots(districts.boxOf(district), sites, streamFor(seed, "world", "most", district, drawn), isCapped);
    }
  }
}

function roomOf({ shapes, spacing }: PrefabPlan): number {
  const { width, height } = shapes[0]!;
  return (width + spacing) * (height + spacing);
}

/** How many plain sites one of this prefab's takes as long to judge as. */
function costOf({ shapes, water }: PrefabPlan): number {
  return 1 + shapes[0]!.cells.length / 1000 + (water ? Math.min(water.max, 256) / 32 : 0);
}

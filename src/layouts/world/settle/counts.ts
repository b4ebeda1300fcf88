// Plans the prefabs that have counts, once for the whole map and before the lottery, so that no chunk need see another.

import type { Box } from "../../../core/geometry.ts";
import { MAX_CELLS } from "../../../core/limits.ts";
import { type Rng, streamFor } from "../../../core/random.ts";
import type { PrefabPlan, WorldPlan } from "../plan.ts";
import { Builder, pointAround, pointIn } from "./builder.ts";
import { type Districts, isCapped, standsAlone } from "./districts.ts";
import type { Grounds } from "./grounds.ts";
import type { PrefabSite, SiteIndex } from "./site.ts";

/** Sites that the search may judge for one prefab's floor, and for all of them. */
const STEPS_A_FLOOR = 40_000;
const STEPS_FOR_FLOORS = 400_000;
/** Each structure that it places earns it this many more. */
const STEPS_A_STRUCTURE = 40;
const POINTS_A_VISIT = 24;
/** A floor is begun again only while it is missed narrowly, and less often while nothing has fitted. */
const ATTEMPTS = { most: 20, withNone: 4, narrowMiss: 2 };
/** Where no more towns are wanted than this, the place of each matters to the rest. */
const FEW_TOWNS = 8;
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

/** What the counts by area mean for the plan of the whole map. */
interface AreaCounts {
  hasRoomFor(site: PrefabSite, placed: SiteIndex): boolean;
  coversFloorOf(prefab: PrefabPlan): boolean;
}

export function planCounts(plan: WorldPlan, grounds: Grounds, districts: Districts, areas: AreaCounts): SiteIndex {
  const { seed } = grounds;
  const tour = streamFor(seed, "world", "tour").shuffle(districts.aims.map((_, district) => district));
  const area = districts.side * districts.side;
  const tourFor = (wanted: number) =>
    plan.width * plan.height <= MAX_CELLS
      ? tour
      : tour.subarray(0, Math.ceil(Math.min(STREAMED_SEARCH / area + wanted, MAX_CELLS / area)));
  const builder: Builder = new Builder(grounds, {
    standing: [],
    isInDraw: standsAlone,
    admits: (site) => areas.hasRoomFor(site, builder.placed),
  });
  const search = { plan, seed, districts, builder, tourFor };
  const floored = plan.prefabs.filter(({ idle, fewest }) => !idle && fewest > 0).sort(byTurnToBuild);
  const steps = Math.min(STEPS_A_FLOOR, STEPS_FOR_FLOORS / floored.length) / 2;
  for (const prefab of floored) {
    if (areas.coversFloorOf(prefab)) {
      // The areas will ask for these again.
      grounds.witness?.asked(plan.prefabs.indexOf(prefab), -prefab.fewest);
      continue;
    }
    const rng = streamFor(seed, "world", "fewest", prefab.id);
    const visits = tourFor(prefab.fewest);
    const first = rng.below(visits.length);
    const boxAt = (visit: number) => districts.boxOf(visits[(first + visit) % visits.length]!);
    if (prefab.town && prefab.fewest <= FEW_TOWNS) {
      const rngOf = (attempt: number) => streamFor(seed, "world", "fewest", prefab.id, attempt);
      meetFloorAtBest(
        builder,
        { prefab, wanted: prefab.fewest, steps: steps / FEW_TOWNS, boxAt },
        prefab.fewest,
        rngOf,
      );
    }
    // Bridges and ramps are built for it only when the mainland has no room.
    for (const mayLink of [false, true]) {
      builder.mayLink = mayLink;
      meetFloor(builder, { prefab, wanted: prefab.fewest, steps, boxAt }, rng);
    }
    builder.mayLink = false;
  }
  shareCeilings(search);
  return builder.placed;
}

interface Floor {
  prefab: PrefabPlan;
  wanted: number;
  /** Sites that it may judge. */
  steps: number;
  /** Where to look on each visit. */
  boxAt(visit: number): Box;
}

/** The first may stand so that no other fits. So with fewer than are `owed` it begins again, and keeps its best attempt. */
export function meetFloorAtBest(builder: Builder, floor: Floor, owed: number, rngOf: (attempt: number) => Rng): void {
  const index = builder.grounds.prefabs.indexOf(floor.prefab);
  const before = builder.placed.sites.length;
  const attempt = (number: number) => {
    builder.takeBack(before);
    meetFloor(builder, floor, rngOf(number));
    return builder.countByPrefab[index]!;
  };
  const counts = [attempt(0)];
  let best = counts[0]!;
  while (
    best < owed &&
    owed - best <= ATTEMPTS.narrowMiss &&
    counts.length < (best ? ATTEMPTS.most : ATTEMPTS.withNone)
  ) {
    counts.push(attempt(counts.length));
    best = Math.max(...counts);
  }
  if (counts.at(-1)! < best) attempt(counts.indexOf(best));
}

function meetFloor(builder: Builder, { prefab, wanted, steps, boxAt }: Floor, rng: Rng): void {
  const { countByPrefab, placed } = builder;
  const index = builder.grounds.prefabs.indexOf(prefab);
  const need = prefab.relations.find(({ near }) => near);
  const before = placed.sites.length;
  const allowed = builder.steps + steps / costOf(prefab);
  const mayGoOn = () => builder.steps < allowed + STEPS_A_STRUCTURE * (placed.sites.length - before);
  for (let visit = 0; countByPrefab[index]! < wanted && mayGoOn(); visit++) {
    const box = boxAt(visit);
    // Late in a visit it looks beside what it must be near, of which there may be no room for another.
    const targets = need ? placed.sites.filter((site) => need.targets.includes(site.index)) : [];
    for (let tries = 0; tries < POINTS_A_VISIT; tries++) {
      const isLate = need && targets.length > 0 && 2 * tries >= POINTS_A_VISIT;
      const point = isLate ? pointAround(rng.pick(targets), need.within, rng) : pointIn(box, rng);
      if (builder.insist(index, point, builder.ownGround, rng)) break;
    }
  }
}

/**
 * A rehearsal of the lottery, in which only what has a ceiling is kept, gives those their share by weight. It goes
 * round the districts several times, or the first few would use up every ceiling.
 */
function shareCeilings({ plan, seed, districts, builder, tourFor }: Search): void {
  const roomLeft = (prefab: PrefabPlan, index: number) =>
    standsAlone(prefab) && isCapped(prefab) ? builder.roomFor(index) : 0;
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

/** The largest go first, while there is most room, and crossings last, when there is something for them to join. */
export const byTurnToBuild = (a: PrefabPlan, b: PrefabPlan): number =>
  Number(a.span !== undefined) - Number(b.span !== undefined) || roomOf(b) - roomOf(a);

function roomOf({ shapes, spacing, town }: PrefabPlan): number {
  const { width, height } = shapes[0]!;
  const around = spacing + 2 * (town?.radius ?? 0);
  return (width + around) * (height + around);
}

/** How many plain sites one of this prefab's takes as long to judge as. */
function costOf({ shapes, water }: PrefabPlan): number {
  return 1 + shapes[0]!.cells.length / 1000 + (water ? Math.min(water.max, 256) / 32 : 0);
}

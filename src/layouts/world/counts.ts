// Plans the prefabs that have counts, once for the whole map and before the sweep, so that no chunk need see another.
import { MAX_CELLS } from "../../core/limits.ts";
import { streamFor } from "../../core/random.ts";
import { boxOf } from "./boxes.ts";
import { Builder, type Grounds, pointIn } from "./builder.ts";
import { type Districts, isCapped } from "./districts.ts";
import type { PrefabPlan, WorldPlan } from "./plan.ts";
import type { SiteIndex } from "./site.ts";

/** Sites that the search may judge for one prefab's floor, and for all of them. */
const STEPS_A_FLOOR = 40_000;
const STEPS_FOR_FLOORS = 400_000;
const STEPS_A_STRUCTURE = 40;
const POINTS_A_VISIT = 24;
/** A streamed world is searched over this many cells, and a district more for each structure wanted. */
const STREAMED_SEARCH = 2_000_000;

export function planCounts(plan: WorldPlan, seed: string, grounds: Grounds, districts: Districts): SiteIndex {
  const inUse = plan.prefabs.filter(({ idle }) => !idle);
  const tourFor = (wanted: number, ...names: string[]) => {
    const tour = streamFor(seed, "world", ...names).shuffle(districts.aims.map((_, district) => district));
    const area = districts.side * districts.side;
    const searched = Math.min(STREAMED_SEARCH / area + wanted, MAX_CELLS / area);
    return plan.width * plan.height <= MAX_CELLS ? tour : tour.subarray(0, Math.ceil(searched));
  };

  let mayPlace = (_: PrefabPlan) => true;
  const builder = new Builder(grounds, [], (prefab) => mayPlace(prefab));
  const { countByPrefab } = builder;
  // The largest go first, while there is most room.
  const areaOf = ({ shapes, spacing }: PrefabPlan) =>
    (shapes[0]!.sketch.width + spacing) * (shapes[0]!.sketch.height + spacing);
  const floored = inUse.filter(({ fewest }) => fewest > 0).sort((a, b) => areaOf(b) - areaOf(a));
  for (const prefab of floored) {
    const index = plan.prefabs.indexOf(prefab);
    const rng = streamFor(seed, "world", "fewest", prefab.id);
    const tour = tourFor(prefab.fewest, "tour");
    const allowance = Math.min(STEPS_A_FLOOR, STEPS_FOR_FLOORS / floored.length) / costOf(prefab);
    const start = builder.steps;
    const mayGoOn = () => builder.steps - start < allowance + STEPS_A_STRUCTURE * countByPrefab[index]!;
    for (let visit = rng.below(tour.length); countByPrefab[index]! < prefab.fewest && mayGoOn(); visit++) {
      const box = districts.boxOf(tour[visit % tour.length]!);
      for (let tries = 0; tries < POINTS_A_VISIT; tries++)
        if (builder.insist(index, pointIn(box, rng), boxOf(plan), rng)) break;
    }
  }

  // A rehearsal of the sweep, in which only what has a ceiling is kept, gives those their share by weight.
  mayPlace = isCapped;
  const isShort = (prefab: PrefabPlan, index: number) =>
    !prefab.idle && isCapped(prefab) && countByPrefab[index]! < prefab.most;
  if (!plan.prefabs.some(isShort)) return builder.placed;
  const wanted = inUse.filter(isCapped).reduce((sum, { most }) => sum + most, 0);
  for (const district of tourFor(wanted, "tour")) {
    if (!plan.prefabs.some(isShort)) break;
    builder.sweep(
      districts.boxOf(district),
      districts.aims[district]!,
      streamFor(seed, "world", "most", district),
      () => true,
    );
  }
  return builder.placed;
}

/** How many plain sites one of this prefab's takes as long to judge as. */
function costOf({ shapes, water }: PrefabPlan): number {
  return 1 + shapes[0]!.sketch.cells.length / 1000 + (water ? Math.min(water.max, 256) / 32 : 0);
}

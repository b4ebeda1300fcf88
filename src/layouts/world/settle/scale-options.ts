// How the counts of a world compare with its size.

import type { Planning } from "../../../content/planning.ts";
import type { PrefabPlan, WorldPlan } from "../plan.ts";
import { isCountedByArea, marginOf } from "./areas.ts";
import { isCapped, isCappedByArea, standsAlone } from "./districts.ts";

type Extent = Pick<WorldPlan, "width" | "height" | "area">;

const SMALLEST_AREA = 32;
const LONGEST_HIGHWAY = 512;
const USUAL_HIGHWAY = 192;
/** A map of more cells is large, and is empty when it can have less than this share of what its density aims at. */
const LARGE_MAP = 256 * 256;
const EMPTY_SHARE = 0.4;
/** A guess at how many fit round what they must be near, of a prefab that has no ceiling of its own. */
const HANGERS_ON = 10;

const areasIn = ({ width, height, area }: Extent) => (width * height) / (area.width * area.height);

/** How many of a prefab the floors ask for, on the whole map. */
export const wantedOf = ({ fewest, fewestPerArea }: PrefabPlan, map: Extent): number =>
  Math.max(fewest, fewestPerArea * areasIn(map));

/** Somewhat more than the usual distance between towns. */
export function highwayReachOf(prefabs: PrefabPlan[], map: Extent): number {
  const towns = prefabs.filter(({ town, idle }) => town && !idle);
  if (towns.length === 0) return 0;
  const count = towns.reduce((sum, town) => sum + wantedOf(town, map), 0);
  const reach = count > 0 ? 1.6 * Math.sqrt((map.width * map.height) / count) : USUAL_HIGHWAY;
  return Math.min(LONGEST_HIGHWAY, Math.round(Math.max(reach, ...towns.map(({ town }) => 2 * town!.apart))));
}

export function doubtCounts(plan: WorldPlan, planning: Planning): void {
  const { prefabs, area, width, height } = plan;
  if (Math.min(area.width, area.height) < SMALLEST_AREA)
    planning.refuse(["world", "area"], `an area is at least ${SMALLEST_AREA} cells each way`);
  for (const [index, prefab] of prefabs.entries()) {
    if (!isCountedByArea(prefab)) continue;
    const margin = marginOf(prefab, prefabs, index);
    const shape = prefab.shapes[0]!;
    const fits = (side: "width" | "height") => plan[side] <= area[side] || shape[side] + 2 * margin <= area[side];
    const message = `${prefab.id}: it keeps ${margin} cells from the next area, which leaves it no room in one of ${area.width}x${area.height}; raise world.area.`;
    if (!fits("width") || !fits("height"))
      planning.doubt([prefab.town ? "towns" : "prefabs", prefab.entry], "area", message);
  }

  const active = prefabs.filter(standsAlone);
  if (plan.roadReach > 0 && active.length > 0 && active.every(({ span }) => span))
    planning.doubt(["prefabs"], "road", "A bridge joins two roads, and no other prefab is here for a road to lead to.");
  const most = mostOnMap(prefabs);
  const aim = Math.round((plan.density * width * height) / 1000);
  const message = `The counts are for the whole map, so this one of ${width}x${height} will have about ${most} structures, where its density aims at ${aim}. Give them with fewestPerArea and mostPerArea, and they grow with the map.`;
  if (active.length > 0 && width * height > LARGE_MAP && most < EMPTY_SHARE * aim)
    planning.doubt(["size"], "counts", message);
}

/** About the most structures that a map can have, however large; `Infinity` when some prefab spreads with it. */
function mostOnMap(prefabs: PrefabPlan[]): number {
  const isBound = prefabs.map((prefab) => prefab.idle !== undefined || isCapped(prefab) || prefab.isTownOnly);
  const staysPut = (target: number) =>
    prefabs[target]!.isTownOnly ? prefabs.every(({ town }, index) => !town || isBound[index]) : isBound[target];
  // What must be near something bound is bound too.
  for (let isSettled = false; !isSettled; ) {
    isSettled = true;
    for (const [index, { relations }] of prefabs.entries()) {
      if (isBound[index] || !relations.some(({ near, targets }) => near && targets.every(staysPut))) continue;
      isBound[index] = true;
      isSettled = false;
    }
  }
  // Bridges alone are too few to fill a map.
  const spreads = (prefab: PrefabPlan, index: number) => !isBound[index] && (!prefab.span || isCappedByArea(prefab));
  if (prefabs.some(spreads)) return Infinity;
  return prefabs.filter(standsAlone).reduce((sum, prefab) => {
    const each = prefab.town ? 1 + prefab.town.buildings.count.max + prefab.town.fields.count.max : 1;
    return sum + each * (isCapped(prefab) ? prefab.most : Math.max(prefab.fewest, HANGERS_ON));
  }, 0);
}

// A crossing is built only where a road will lead on from each of its ends.

import { grown, holds, shared, spanning } from "../../../core/boxes.ts";
import type { Point } from "../../../core/geometry.ts";
import type { Rng } from "../../../core/random.ts";
import { roadEndsOf } from "../roads/doorsteps.ts";
import type { Surroundings } from "./grounds.ts";
import { cellOf, distanceSquared, type PrefabSite } from "./site.ts";

const FARTHEST_JOIN = 48;
const DOORSTEPS_TRIED = 2;
const DETOUR = 6;

/** The way that one walks off a crossing by a gate. */
function headingOf({ shape }: PrefabSite, gate: Point): Point {
  return shape.across ? { x: gate.x < 0 ? -1 : 1, y: 0 } : { x: 0, y: gate.y < 0 ? -1 : 1 };
}

/** The nearest doorstep ahead of a gate that a road can get to without crossing water again. */
export function joinFor(site: PrefabSite, gate: Point, builder: Surroundings): Point | undefined {
  const { survey, router } = builder.grounds;
  const end = { x: site.x + gate.x, y: site.y + gate.y };
  const heading = headingOf(site, gate);
  const reach = Math.min(FARTHEST_JOIN, survey.plan.roadReach);
  const isAhead = ({ x, y }: Point) => (x - end.x) * heading.x + (y - end.y) * heading.y >= 0;
  const doorsteps = builder.indexes
    .flatMap((index) => index.overlapping(grown(cellOf(end), reach + 1), (other) => other.extent ?? other))
    .flatMap((other) => (other.prefab.span ? [] : roadEndsOf(other, survey)))
    .filter((step) => isAhead(step) && distanceSquared(step, end) <= reach * reach)
    .sort((a, b) => distanceSquared(a, end) - distanceSquared(b, end));
  return doorsteps.slice(0, DOORSTEPS_TRIED).find((step) => {
    const corridor = shared(grown(spanning(cellOf(end), cellOf(step)), DETOUR), survey.map);
    const way = router.route(end, step, corridor, builder.sitesIn(corridor));
    return way.length > 1 && !way.some(({ x, y }) => holds(site, x, y) || survey.terrain.isWet(x, y));
  });
}

/** Somewhere ahead of a gate, for a structure that the road could lead to. */
export function pointBeyond(site: PrefabSite, gate: Point, rng: Rng): Point {
  const { x, y } = headingOf(site, gate);
  const far = site.prefab.spacing + 14;
  const [ahead, aside] = [rng.between(2, far), rng.between(-far, far)];
  return { x: site.x + gate.x + x * ahead + y * aside, y: site.y + gate.y + y * ahead + x * aside };
}

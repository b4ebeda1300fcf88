import type { Point } from "../../../core/geometry.ts";
import type { PrefabSite } from "../settle/site.ts";
import type { SiteJudge } from "../settle/site-judge.ts";

export interface Doorstep extends Point {
  site: PrefabSite;
  /** The ground inside the footprint that leads on to the door. */
  path: Point[];
}

/** Every door's doorstep and both ends of a crossing; for anything else, one way in. */
export function doorstepsOf(site: PrefabSite, survey: SiteJudge): Doorstep[] {
  const { gates, doors } = site.shape;
  const open: Doorstep[] = [];
  for (const { x, y, path } of gates)
    if (survey.isWalkable(site.x + x, site.y + y)) open.push({ x: site.x + x, y: site.y + y, site, path });
  return doors.length || site.prefab.span ? open : open.slice(0, 1);
}

/** Where roads arrive. They leave a town's buildings to its streets, and come to the ends of those. */
export function roadEndsOf(site: PrefabSite, survey: SiteJudge): Doorstep[] {
  if (!site.town) return doorstepsOf(site, survey);
  return (site.exits ?? []).map(({ x, y }) => ({ x, y, site, path: [] }));
}

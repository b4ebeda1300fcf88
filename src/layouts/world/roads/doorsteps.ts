import type { Doorstep, PrefabSite } from "../settle/site.ts";
import type { SiteJudge } from "../settle/site-judge.ts";

/** Every door's doorstep and both ends of a crossing; for anything else, one way in. */
export function doorstepsOf(site: PrefabSite, survey: SiteJudge): Doorstep[] {
  if (site.doorsteps) return site.doorsteps;
  const { gates, doors } = site.shape;
  const open: Doorstep[] = [];
  for (const { x, y, path } of gates)
    if (survey.isWalkable(site.x + x, site.y + y)) open.push({ x: site.x + x, y: site.y + y, site, path });
  site.doorsteps = doors.length || site.prefab.span ? open : open.slice(0, 1);
  return site.doorsteps;
}

/** Where roads arrive. They leave a town's buildings to its streets, and come to the ends of those. */
export function roadEndsOf(site: PrefabSite, survey: SiteJudge): Doorstep[] {
  if (!site.town) return doorstepsOf(site, survey);
  return (site.exits ?? []).map(({ x, y }) => ({ x, y, site, path: [] }));
}

import { holds } from "../../../core/boxes.ts";
import { overlaps, type PrefabSite, type SiteIndex, type SiteRule } from "./site.ts";

/** The first thing that a site and any of its neighbours have against each other. */
export function objectionAmong(indexes: SiteIndex[], site: PrefabSite): SiteRule | undefined {
  const { x, y, width, height } = site;
  const { reach } = site.prefab;
  let rule: SiteRule | undefined;
  const objects = (other: PrefabSite) => {
    const gap = Math.max(
      x - other.x - other.width,
      other.x - x - width,
      y - other.y - other.height,
      other.y - y - height,
    );
    if (gap <= reach || site.extent) rule = objection(site, other, gap);
    if (gap <= other.prefab.reach || other.extent) rule ??= objection(other, site, gap);
    return rule !== undefined;
  };
  for (const index of indexes) if (index.some(site, reach, objects)) break;
  return rule;
}

/** What `site` has against `other`, `gap` cells off. Within a town, the town's own gap stands in for spacing. */
function objection(site: PrefabSite, other: PrefabSite, gap: number): SiteRule | undefined {
  const { spacing, reach, relations } = site.prefab;
  if (gap < (site.town && site.town === other.town ? 0 : spacing)) return "spacing";
  if (overlaps(site.extent, other) && site.ways?.some((way) => overlaps(way, other))) return "street";
  if (gap > reach) return undefined;
  if (gap === 0 && site.shape.gates.some(({ x, y }) => holds(other, site.x + x, site.y + y))) return "cutoff";
  for (const { near, targets, within } of relations)
    if (!near && gap <= within && targets.includes(other.index)) return "relation";
  return undefined;
}

import { gapBetween, holds } from "../../../core/boxes.ts";
import { overlaps, type PrefabSite, type SiteRule } from "./site.ts";

/** What `site` has against `other`. Within a town, the town's own gap stands in for spacing. */
export function objection(site: PrefabSite, other: PrefabSite): SiteRule | undefined {
  const gap = gapBetween(site, other);
  const { spacing, reach, relations } = site.prefab;
  if (gap < (site.town && site.town === other.town ? 0 : spacing)) return "spacing";
  if (overlaps(site.extent, other) && site.ways?.some((way) => gapBetween(way, other) < 0)) return "street";
  if (gap > reach) return undefined;
  if (gap === 0 && site.shape.gates.some(({ x, y }) => holds(other, site.x + x, site.y + y))) return "cutoff";
  for (const { near, targets, within } of relations)
    if (!near && gap <= within && targets.includes(other.index)) return "relation";
  return undefined;
}

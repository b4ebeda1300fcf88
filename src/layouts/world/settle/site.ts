import { gapBetween, grown, shared } from "../../../core/boxes.ts";
import type { Box } from "../../../core/geometry.ts";
import { SpatialHash } from "../../../grid/spatial-hash.ts";
import type { PrefabPlan, Shape } from "../plan.ts";

/** A prefab at a place. The box is its footprint, in the cells of the whole world. */
export interface PrefabSite extends Box {
  /** Index into the plan's prefabs. */
  index: number;
  prefab: PrefabPlan;
  shape: Shape;
}

/** Why a site is refused. `drawn` is for what a person has already put on a map. */
export type SiteRule =
  | "edge"
  | "ground"
  | "cliff"
  | "span"
  | "slope"
  | "elevation"
  | "biome"
  | "water"
  | "door"
  | "drawn"
  | "spacing"
  | "relation";

export const idOf = ({ prefab, x, y }: PrefabSite): string => `${prefab.id}-${x}-${y}`;

export const byPlace = (a: Box, b: Box): number => a.y - b.y || a.x - b.x;

/** A site that objects from farther off than this would lie in too many small squares. */
const FAR_REACH = 128;

/** No site lies west or north of the origin. */
const MAP: Box = { x: 0, y: 0, width: 1 << 29, height: 1 << 29 };

const reachOf = (site: PrefabSite) => shared(grown(site, site.prefab.reach + 1), MAP);

/** Finds sites by place. Each is filed wherever it could object to a neighbour. */
export class SiteIndex {
  readonly sites: PrefabSite[] = [];
  private readonly small = new SpatialHash<PrefabSite>(6);
  private readonly large = new SpatialHash<PrefabSite>(10);

  add(site: PrefabSite): void {
    this.sites.push(site);
    this.hashFor(site).add(site, reachOf(site));
  }

  /** Takes back the latest sites, until `count` are left. */
  truncate(count: number): void {
    while (this.sites.length > count) {
      const site = this.sites.pop()!;
      this.hashFor(site).removeLast(site);
    }
  }

  /** Tests every site within `distance` of a box or within its own reach of it, and some others, perhaps twice. */
  some(box: Box, distance: number, test: (site: PrefabSite) => boolean): boolean {
    if (this.sites.length <= 8) return this.sites.some(test);
    const around = grown(box, distance + 1);
    return this.large.some(around, test) || this.small.some(around, test);
  }

  overlapping(box: Box): PrefabSite[] {
    const found = new Set<PrefabSite>();
    this.some(box, 0, (site) => {
      if (gapBetween(site, box) < 0) found.add(site);
      return false;
    });
    return [...found];
  }

  private hashFor({ prefab }: PrefabSite): SpatialHash<PrefabSite> {
    return prefab.reach > FAR_REACH ? this.large : this.small;
  }
}

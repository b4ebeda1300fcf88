import { gapBetween, grown } from "../../../core/boxes.ts";
import type { Box } from "../../../core/geometry.ts";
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

/** A site that objects from farther off than this would lie in too many small buckets. */
const FAR_REACH = 128;

/** Sites in square buckets with a side of `1 << bits`. */
interface Buckets {
  bits: number;
  sitesByKey: Map<number, PrefabSite[]>;
}

/** Finds sites by place. Each is filed wherever it could object to a neighbour. */
export class SiteIndex {
  readonly sites: PrefabSite[] = [];
  private readonly small: Buckets = { bits: 6, sitesByKey: new Map() };
  private readonly large: Buckets = { bits: 10, sitesByKey: new Map() };

  add(site: PrefabSite): void {
    const { bits, sitesByKey } = this.bucketsFor(site);
    this.sites.push(site);
    someBucket(grown(site, site.prefab.reach + 1), bits, (key) => {
      const bucket = sitesByKey.get(key);
      if (bucket) bucket.push(site);
      else sitesByKey.set(key, [site]);
      return false;
    });
  }

  /** Takes back the latest sites, until `count` are left. */
  truncate(count: number): void {
    while (this.sites.length > count) {
      const site = this.sites.pop()!;
      const { bits, sitesByKey } = this.bucketsFor(site);
      someBucket(grown(site, site.prefab.reach + 1), bits, (key) => !sitesByKey.get(key)!.pop());
    }
  }

  /** Tests every site within `distance` of a box or within its own reach of it, and some others, perhaps twice. */
  some(box: Box, distance: number, test: (site: PrefabSite) => boolean): boolean {
    if (this.sites.length <= 8) return this.sites.some(test);
    const around = grown(box, distance + 1);
    return someSite(this.large, around, test) || someSite(this.small, around, test);
  }

  overlapping(box: Box): PrefabSite[] {
    const found = new Set<PrefabSite>();
    this.some(box, 0, (site) => {
      if (gapBetween(site, box) < 0) found.add(site);
      return false;
    });
    return [...found];
  }

  private bucketsFor({ prefab }: PrefabSite): Buckets {
    return prefab.reach > FAR_REACH ? this.large : this.small;
  }
}

function someSite({ bits, sitesByKey }: Buckets, box: Box, test: (site: PrefabSite) => boolean): boolean {
  return sitesByKey.size > 0 && someBucket(box, bits, (key) => sitesByKey.get(key)?.some(test) ?? false);
}

function someBucket({ x, y, width, height }: Box, bits: number, test: (key: number) => boolean): boolean {
  for (let row = Math.max(0, y) >> bits; row <= (y + height - 1) >> bits; row++)
    for (let column = Math.max(0, x) >> bits; column <= (x + width - 1) >> bits; column++)
      if (test((row << 12) | column)) return true;
  return false;
}

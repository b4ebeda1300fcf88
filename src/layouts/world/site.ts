import { gapBetween, grown } from "../../core/boxes.ts";
import type { Box } from "../../core/geometry.ts";
import type { PrefabPlan, Shape } from "./plan.ts";

/** A prefab at a place. The box is its footprint, in the cells of the whole world. */
export interface Site extends Box {
  /** Index into the plan's prefabs. */
  index: number;
  prefab: PrefabPlan;
  shape: Shape;
}

/** Why a site is refused. `drawn` is for what a person has already put on a map. */
export type Rule =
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

export const idOf = ({ prefab, x, y }: Site): string => `${prefab.id}-${x}-${y}`;

export const byPlace = (a: Box, b: Box): number => a.y - b.y || a.x - b.x;

const BUCKET_BITS = 6;

/** Finds sites by place. Each is filed wherever it could object to a neighbour. */
export class SiteIndex {
  readonly sites: Site[] = [];
  private readonly sitesByBucket = new Map<number, Site[]>();

  add(site: Site): void {
    this.sites.push(site);
    someBucket(grown(site, site.prefab.reach + 1), (key) => {
      const bucket = this.sitesByBucket.get(key);
      if (bucket) bucket.push(site);
      else this.sitesByBucket.set(key, [site]);
      return false;
    });
  }

  /** Takes back the latest sites, until `count` are left. */
  truncate(count: number): void {
    while (this.sites.length > count) {
      const site = this.sites.pop()!;
      someBucket(grown(site, site.prefab.reach + 1), (key) => !this.sitesByBucket.get(key)!.pop());
    }
  }

  /** Tests every site within `distance` of a box or within its own reach of it, and some others, perhaps twice. */
  some(box: Box, distance: number, test: (site: Site) => boolean): boolean {
    if (this.sites.length <= 8) return this.sites.some(test);
    return someBucket(grown(box, distance + 1), (key) => this.sitesByBucket.get(key)?.some(test) ?? false);
  }

  overlapping(box: Box): Site[] {
    const found = new Set<Site>();
    this.some(box, 0, (site) => {
      if (gapBetween(site, box) < 0) found.add(site);
      return false;
    });
    return [...found];
  }
}

function someBucket({ x, y, width, height }: Box, test: (key: number) => boolean): boolean {
  for (let row = Math.max(0, y) >> BUCKET_BITS; row <= (y + height - 1) >> BUCKET_BITS; row++)
    for (let column = Math.max(0, x) >> BUCKET_BITS; column <= (x + width - 1) >> BUCKET_BITS; column++)
      if (test((row << 12) | column)) return true;
  return false;
}

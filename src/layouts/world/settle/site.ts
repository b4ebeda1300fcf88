import { grown, shared, spanning } from "../../../core/boxes.ts";
import type { Box, Point } from "../../../core/geometry.ts";
import { SpatialHash } from "../../../grid/spatial-hash.ts";
import type { Town } from "../../../level/level.ts";
import type { PrefabPlan, Shape, WorldPlan } from "../plan.ts";

/** A prefab at a place. The box is its footprint, in the cells of the whole world. */
export interface PrefabSite extends Box {
  /** Index into the plan's prefabs. */
  index: number;
  prefab: PrefabPlan;
  shape: Shape;
  /** The town that it is part of, in the cells of the whole world. */
  town?: Town;
  /** What is paved for it, and so kept clear: a town's streets, or the bridges and ramps that lead to it. */
  ways?: Box[];
  /** Holds its ways. */
  extent?: Box;
  /** For the centre of a town: the cells of its streets at which roads arrive. */
  exits?: Point[];
  /** For a crossing: the doorstep that the road from each of its gates leads to. */
  joins?: Point[];
  /** Kept by `doorstepsOf`, since every chunk round it asks. */
  doorsteps?: Doorstep[];
}

export interface Doorstep extends Point {
  site: PrefabSite;
  /** The ground inside the footprint that leads on to the door. */
  path: Point[];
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
  | "relation"
  | "area"
  | "street"
  | "cutoff"
  | "stranded"
  | "island"
  | "road"
  | "frontage"
  | "room";

export const idOf = ({ prefab, x, y }: PrefabSite): string => `${prefab.town?.centreId ?? prefab.id}-${x}-${y}`;

/** What is built on the site of a town is the prefab at its centre. */
export const asBuilt = (site: PrefabSite, { prefabs }: WorldPlan): PrefabSite =>
  site.prefab.town ? { ...site, prefab: prefabs[site.prefab.town.centre]! } : site;

export const byPlace = (a: Box, b: Box): number => a.y - b.y || a.x - b.x;

/** A site that objects from farther off than this would lie in too many small squares. */
const FAR_REACH = 128;
const FEW_SITES = 96;

/** No site lies west or north of the origin. */
const MAP: Box = { x: 0, y: 0, width: 1 << 29, height: 1 << 29 };

function reachOf(site: PrefabSite): Box {
  const reach = grown(site, site.prefab.reach + 1);
  return shared(site.extent ? spanning(reach, site.extent) : reach, MAP);
}

export type PartOf = (site: PrefabSite) => Box | undefined;
export const footprintOf: PartOf = (site) => site;
/** Written out, since the shared `gapBetween` sees boxes of so many shapes that it is slow in the loops over sites. */
export const overlaps = (part: Box | undefined, box: Box): boolean =>
  part !== undefined &&
  part.x < box.x + box.width &&
  box.x < part.x + part.width &&
  part.y < box.y + box.height &&
  box.y < part.y + part.height;

export const middleOf = ({ x, y, width, height }: Box): Point => ({ x: x + (width >> 1), y: y + (height >> 1) });
export const cellOf = ({ x, y }: Point): Box => ({ x, y, width: 1, height: 1 });
export const distanceSquared = (a: Point, b: Point): number => (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);

/** Every site is made here, with every field and with plain integers, which keeps the loops over them fast. */
export function siteOf(index: number, prefab: PrefabPlan, shape: Shape, x: number, y: number): PrefabSite {
  return {
    x: x | 0,
    y: y | 0,
    width: shape.width,
    height: shape.height,
    index,
    prefab,
    shape,
    town: undefined,
    ways: undefined,
    extent: undefined,
    exits: undefined,
    joins: undefined,
    doorsteps: undefined,
  };
}

/** Finds sites by place. Each is filed wherever it could object to a neighbour. */
export class SiteIndex {
  readonly sites: PrefabSite[] = [];
  private readonly small = new SpatialHash<PrefabSite>(5);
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
    const by = distance + 1;
    const around = { x: box.x - by, y: box.y - by, width: box.width + 2 * by, height: box.height + 2 * by };
    return this.large.some(around, test) || this.small.some(around, test);
  }

  /** `partOf` gives the part of a site that must overlap the box, if it has one. */
  overlapping(box: Box, partOf: PartOf = footprintOf): PrefabSite[] {
    // Looking a few sites over is quicker than looking them up.
    if (this.sites.length <= FEW_SITES) return this.sites.filter((site) => overlaps(partOf(site), box));
    const found = new Set<PrefabSite>();
    this.some(box, 0, (site) => {
      if (overlaps(partOf(site), box)) found.add(site);
      return false;
    });
    return [...found];
  }

  private hashFor({ prefab, extent }: PrefabSite): SpatialHash<PrefabSite> {
    const isWide = extent !== undefined && extent.width + extent.height > 4 * FAR_REACH;
    return isWide || prefab.reach > FAR_REACH ? this.large : this.small;
  }
}

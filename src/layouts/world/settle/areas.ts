// Meets the counts that are given for each area. No area sees another, so each can be settled when it is first asked for.

import { boxOf, grown, holds, isWithin, shared } from "../../../core/boxes.ts";
import type { Box, Point } from "../../../core/geometry.ts";
import { MAX_SIDE } from "../../../core/limits.ts";
import { streamFor } from "../../../core/random.ts";
import { UNLIMITED } from "../../../core/range.ts";
import type { Finding } from "../../../core/report.ts";
import { Cache } from "../cache.ts";
import type { PrefabPlan, WorldPlan } from "../plan.ts";
import { Builder } from "./builder.ts";
import { byTurnToBuild, meetFloorAtBest } from "./counts.ts";
import { isCapped, isCappedByArea, standsAlone } from "./districts.ts";
import type { Grounds } from "./grounds.ts";
import { middleOf, type PrefabSite, type SiteIndex } from "./site.ts";

/** Sites that the search may judge for one prefab's floor in one area. */
const STEPS_A_FLOOR = 3000;
/** What is left under its ceiling when nothing fits for a while is what the area has no ground for. */
const HASTY = { barrenSites: 3, aSite: 1.25 };
/** An area that is this much mainland owes its whole floor, and one with less owes its share. */
const FULL_SHARE = 0.7;

interface SettledArea {
  placed: SiteIndex;
  shortfalls: Finding[];
  /** What is left to do. It pauses once its towns are known, since roads between towns ask from far away. */
  work: Iterator<void>;
}

const isInDraw = (prefab: PrefabPlan) => standsAlone(prefab) && !isCapped(prefab);

export const isCountedByArea = (prefab: PrefabPlan): boolean =>
  isInDraw(prefab) && (prefab.fewestPerArea > 0 || isCappedByArea(prefab));

/** The clear cells that it keeps to another area, so that it can have nothing against what stands there. */
export function marginOf({ spacing, relations }: PrefabPlan, prefabs: PrefabPlan[], index: number): number {
  const shuns = (other: number, within: number) =>
    prefabs[other]!.relations.some((back) => !back.near && back.within >= within && back.targets.includes(index));
  // Two that shun each other can each keep half the distance.
  const margins = relations.map(({ near, targets, within }) =>
    near ? 0 : targets.every((target) => shuns(target, within)) ? (within >> 1) + 1 : within + 1,
  );
  return Math.max(2, spacing, ...margins);
}

export class Areas {
  private readonly plan: WorldPlan;
  private readonly grounds: Grounds;
  private readonly planned: () => SiteIndex;
  private readonly isInUse: boolean;
  private readonly margins: number[];
  private readonly settled: Cache<SettledArea>;

  /** `planned` gives what is planned for the whole map, which comes first. */
  constructor(plan: WorldPlan, grounds: Grounds, planned: () => SiteIndex) {
    this.plan = plan;
    this.grounds = grounds;
    this.planned = planned;
    // As many are kept as the largest region touches, so a whole map settles each of its areas once.
    const across = (side: "width" | "height") => Math.ceil(Math.min(plan[side], MAX_SIDE) / plan.area[side]) + 1;
    this.settled = new Cache(across("width") * across("height"));
    this.isInUse = plan.prefabs.some(isCountedByArea);
    this.margins = this.isInUse ? plan.prefabs.map((prefab, index) => marginOf(prefab, plan.prefabs, index)) : [];
  }

  under(box: Box): SettledArea[] {
    const areas = this.begunUnder(box);
    for (const { work } of areas) work.next();
    return areas;
  }

  /** The centres of the towns of the areas under a box. */
  townsUnder(box: Box): PrefabSite[] {
    const towns: PrefabSite[] = [];
    for (const { placed } of this.begunUnder(box)) for (const site of placed.sites) if (site.exits) towns.push(site);
    return towns;
  }

  private begunUnder(box: Box): SettledArea[] {
    if (!this.isInUse) return [];
    const { area, width: stride } = this.plan;
    const { x: west, y: north, width, height } = shared(box, boxOf(this.plan));
    const areas: SettledArea[] = [];
    for (let y = north - (north % area.height); y < north + height; y += area.height)
      for (let x = west - (west % area.width); x < west + width; x += area.width)
        areas.push(this.settled.get(y * stride + x) ?? this.settled.set(y * stride + x, this.begin({ x, y })));
    return areas;
  }

  shortfallsUnder(box: Box): Finding[] {
    return this.under(box).flatMap(({ shortfalls }) => shortfalls);
  }

  /**
   * Whether the areas owe so many of a prefab that its floor for the whole map can be left to them. Planned for the whole
   * map, one could stand where it leaves its area no room for the rest.
   */
  coversFloorOf(prefab: PrefabPlan): boolean {
    const { width, height, area } = this.plan;
    let owed = 0;
    for (let y = 0; y < height && isCountedByArea(prefab) && prefab.fewestPerArea > 0; y += area.height) {
      for (let x = 0; x < width; x += area.width) {
        owed += this.owedIn(this.boxAt({ x, y }), this.plan.prefabs.indexOf(prefab));
        if (owed > prefab.fewest + prefab.fewestPerArea) return true;
      }
    }
    return false;
  }

  /** Whether the area of a site is under its ceiling, counting those in `placed`. */
  hasRoomFor(site: PrefabSite, placed: SiteIndex): boolean {
    if (!isCappedByArea(site.prefab)) return true;
    const box = this.boxAt(middleOf(site));
    return centredIn(box, placed).filter(({ index }) => index === site.index).length < this.mostIn(box, site.prefab);
  }

  private boxAt({ x, y }: Point): Box {
    const { width, height } = this.plan.area;
    return shared({ x: x - (x % width), y: y - (y % height), width, height }, boxOf(this.plan));
  }

  /** The part of an area in which a prefab's middle can lie, or all of it where that is nothing. */
  private innerOf(box: Box, index: number): Box {
    const margin = this.margins[index]!;
    const [x, y] = [box.x && box.x + margin, box.y && box.y + margin];
    const endOf = (end: number, ofMap: number) => (end === ofMap ? end : end - margin);
    const width = endOf(box.x + box.width, this.plan.width) - x;
    const height = endOf(box.y + box.height, this.plan.height) - y;
    return width > 0 && height > 0 ? { x, y, width, height } : box;
  }

  /** Land that lies only along the edges of an area, where a prefab may not stand, owes none of it. */
  private owedIn(box: Box, index: number): number {
    const inner = this.innerOf(box, index);
    const innerShare = this.grounds.mainland.cellsIn(inner) / (FULL_SHARE * inner.width * inner.height);
    return Math.floor(this.plan.prefabs[index]!.fewestPerArea * Math.min(this.shareOf(box), innerShare));
  }

  /** How much of a full area's mainland it has. */
  private shareOf(box: Box): number {
    const { width, height } = this.plan.area;
    return Math.min(1, this.grounds.mainland.cellsIn(box) / (FULL_SHARE * width * height));
  }

  private mostIn(box: Box, { mostPerArea }: PrefabPlan): number {
    const { width, height } = this.plan.area;
    return mostPerArea === UNLIMITED ? UNLIMITED : Math.ceil((mostPerArea * box.width * box.height) / (width * height));
  }

  private begin(corner: Point): SettledArea {
    const { plan, grounds, margins } = this;
    const box = this.boxAt(corner);
    const map = boxOf(plan);
    const builder = new Builder(grounds, {
      standing: [this.planned()],
      isInDraw,
      ownGround: box,
      mostOf: (prefab) => this.mostIn(box, prefab),
      admits: (site) => isWithin(shared(grown(site, margins[site.index]!), map), box),
    });
    const shortfalls: Finding[] = [];
    const work = this.settle(box, builder, shortfalls);
    work.next();
    return { placed: builder.placed, shortfalls, work };
  }

  /** It pauses at most once. */
  private *settle(box: Box, builder: Builder, shortfalls: Finding[]): Generator<void> {
    const { plan, grounds } = this;
    const hasAllTowns = () =>
      plan.prefabs.every((prefab, index) => !prefab.town || !isInDraw(prefab) || builder.roomFor(index) <= 0);
    let hasPaused = false;
    const earlier = centredIn(box, this.planned());
    for (const { index } of earlier) builder.countByPrefab[index]!++;
    const share = this.shareOf(box);

    const floored = plan.prefabs.filter((prefab) => isCountedByArea(prefab) && prefab.fewestPerArea > 0);
    for (const prefab of floored.sort(byTurnToBuild)) {
      if (!hasPaused && hasAllTowns()) {
        hasPaused = true;
        yield;
      }
      const index = plan.prefabs.indexOf(prefab);
      const wanted = Math.min(this.mostIn(box, prefab), Math.round(prefab.fewestPerArea * share));
      grounds.witness?.asked(index, Math.max(0, wanted - builder.countByPrefab[index]!));
      const owed = Math.min(wanted, this.owedIn(box, index));
      const inner = this.innerOf(box, index);
      const rngOf = (attempt: number) => streamFor(grounds.seed, "world", "area", box.x, box.y, prefab.id, attempt);
      meetFloorAtBest(builder, { prefab, wanted, steps: STEPS_A_FLOOR, boxAt: () => inner }, owed, rngOf);
      const count = builder.countByPrefab[index]!;
      if (count < owed) shortfalls.push(shortfallIn(box, prefab, count, owed));
    }
    if (!hasPaused && hasAllTowns()) yield;
    if (plan.prefabs.some((prefab) => isCountedByArea(prefab) && isCappedByArea(prefab))) {
      const land = Math.max(share, Number(plan.prefabs.some(({ ground }) => ground === "water")));
      const aim = Math.round((plan.density * land * plan.area.width * plan.area.height) / 1000);
      const rng = streamFor(grounds.seed, "world", "area", box.x, box.y);
      builder.drawLots(box, aim - earlier.length - builder.placed.sites.length, rng, isCappedByArea, HASTY);
    }
  }
}

function centredIn(box: Box, index: SiteIndex): PrefabSite[] {
  return index.overlapping(box).filter((site) => holds(box, middleOf(site).x, middleOf(site).y));
}

function shortfallIn(
  { x, y, width, height }: Box,
  { id, entry, town }: PrefabPlan,
  count: number,
  owed: number,
): Finding {
  const message = `${id}: ${count} of at least ${owed} placed in the area ${x},${y},${width},${height}`;
  const setting = [town ? "towns" : "prefabs", entry, "fewestPerArea"];
  return { severity: "shortfall", rule: "fewest", subject: id, message, setting };
}

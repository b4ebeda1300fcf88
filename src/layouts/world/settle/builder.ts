// Chooses and places prefabs among their neighbours. The plan for the whole map and each district's lottery use it.

import { gapBetween, holds } from "../../../core/boxes.ts";
import type { Box, Point } from "../../../core/geometry.ts";
import type { Rng } from "../../../core/random.ts";
import type { PrefabPlan, Relation } from "../plan.ts";
import { overhangOf } from "./districts.ts";
import { type PrefabSite, SiteIndex, type SiteRule } from "./site.ts";
import type { SiteJudge } from "./site-judge.ts";

/** Hears of what is tried, for the log. It decides nothing. */
export interface Witness {
  refused(site: PrefabSite, rule: SiteRule): void;
  /** One structure was drawn, in which this prefab had this share of the weights. */
  asked(index: number, share: number): void;
}

/** What every builder of one world works from. */
export interface Grounds {
  prefabs: PrefabPlan[];
  survey: SiteJudge;
  witness?: Witness;
  /** True where a person has already drawn. */
  isDrawn?: (box: Box) => boolean;
}

type Sieve = (prefab: PrefabPlan) => boolean;

const POINTS_A_SITE = 6;
/** A box is full after this many sites where nothing fits, and a few more for each where something did. */
const MOST_BARREN_SITES = 200;
const BARREN_A_SITE = 5;
const MOST_JUDGED = 48;
const COMPANION_TRIES = 12;
const LONGEST_COMPANY = 4;
/** Structures gather: this share of points falls around one that already stands. */
const GATHERING = 0.55;
const HAMLET = 9;

export const pointIn = ({ x, y, width, height }: Box, rng: Rng): Point => ({
  x: x + rng.below(width),
  y: y + rng.below(height),
});

export class Builder {
  readonly placed = new SiteIndex();
  readonly countByPrefab: Int32Array;
  /** Sites judged so far. */
  steps = 0;
  private readonly grounds: Grounds;
  private readonly indexes: SiteIndex[];
  private readonly isInDraw: Sieve;
  private isKept: Sieve = () => true;

  /** `standing` holds what was built before, and `isInDraw` says which prefabs this builder knows of. */
  constructor(grounds: Grounds, standing: SiteIndex[], isInDraw: Sieve) {
    this.grounds = grounds;
    this.indexes = [this.placed, ...standing];
    this.isInDraw = isInDraw;
    this.countByPrefab = new Int32Array(grounds.prefabs.length);
  }

  /** Draws `count` structures for a box by weight. One that is not kept only uses up its site. */
  drawLots(box: Box, count: number, rng: Rng, isKept: Sieve): void {
    this.isKept = isKept;
    const { sites } = this.placed;
    const before = sites.length;
    for (let left = count, barren = 0; left > 0 && barren < MOST_BARREN_SITES; left--) {
      barren++;
      for (let tries = 0; tries < POINTS_A_SITE; tries++) {
        const centre = sites.length > before && rng.chance(GATHERING) ? sites[before] : undefined;
        const near = centre && pointAround(centre, centre.prefab.spacing + HAMLET, rng);
        const point = near && holds(box, near.x, near.y) ? near : pointIn(box, rng);
        const drawn = this.drawAt(point, box, rng);
        if (drawn === 0) continue;
        left -= drawn - 1;
        barren -= BARREN_A_SITE;
        break;
      }
    }
  }

  /** Tries one prefab at a point. What it must be near is built beside it, within `bounds`, if none is there. */
  insist(index: number, point: Point, bounds: Box, rng: Rng): boolean {
    const site = this.fittingSite(index, point, rng.word() >>> 1);
    return site !== undefined && this.buildInCompany(site, bounds, rng, 1);
  }

  private hasRoomFor(index: number): boolean {
    const prefab = this.grounds.prefabs[index]!;
    return this.isInDraw(prefab) && this.countByPrefab[index]! < prefab.most;
  }

  /** Each prefab's weight at one point. Of very many, only a sample by weight is judged there, and the rest have 0. */
  private stakes(rng: Rng): number[] {
    const weights = this.grounds.prefabs.map(({ weight }, index) => (this.hasRoomFor(index) ? weight : 0));
    if (weights.filter(Boolean).length <= MOST_JUDGED) return weights;
    const perStake = MOST_JUDGED / weights.reduce((sum, weight) => sum + weight);
    let running = rng.fraction();
    return weights.map((weight) => {
      const before = Math.floor(running);
      running += weight * perStake;
      return Math.floor(running) - before;
    });
  }

  /** Gives how many structures the draw came to. */
  private drawAt(point: Point, bounds: Box, rng: Rng): number {
    const { prefabs, survey, witness } = this.grounds;
    const choice = rng.word() >>> 1;
    const stakes = this.stakes(rng);
    const sites: PrefabSite[] = [];
    const weights: number[] = [];
    for (let index = 0; index < prefabs.length; index++) {
      const prefab = prefabs[index]!;
      const site = stakes[index]! > 0 && this.fittingSite(index, point, choice);
      if (!site) continue;
      if (prefab.comesInCompany || !this.unmetNeed(site)) {
        sites.push(site);
        weights.push(stakes[index]! * survey.biomeWeight(site));
      } else this.refuse(site, "relation");
    }
    const site = sites[rng.weighted(weights)];
    if (!site) return 0;
    const before = this.placed.sites.length;
    if (this.isKept(site.prefab) && !this.buildInCompany(site, bounds, rng, 1)) return 0;
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    for (const [i, { index, prefab }] of sites.entries())
      if (this.isKept(prefab)) witness?.asked(index, weights[i]! / total);
    return Math.max(1, this.placed.sites.length - before);
  }

  /** The site at a point, if it breaks no rule but perhaps that of being near something. */
  private fittingSite(index: number, point: Point, choice: number): PrefabSite | undefined {
    const { survey, isDrawn, witness } = this.grounds;
    this.steps++;
    if (!witness && this.isCrowded(this.grounds.prefabs[index]!, point)) return undefined;
    const site = survey.siteAt(index, point, choice);
    if (!site) return undefined;
    // A log blames the terrain first. With none to keep, neighbours go first, since terrain is dear to make.
    const rule = witness
      ? (survey.refusalOf(site) ?? (isDrawn?.(site) ? "drawn" : this.objectionTo(site)))
      : (this.objectionTo(site) ?? (isDrawn?.(site) ? "drawn" : survey.refusalOf(site)));
    if (!rule) return site;
    this.refuse(site, rule);
    return undefined;
  }

  /** Wherever it slid to from this point it would be too near something, so no water need be looked for. */
  private isCrowded(prefab: PrefabPlan, { x, y }: Point): boolean {
    const slides = prefab.span !== undefined || prefab.ground === "shore";
    const sureGap = slides ? prefab.spacing - overhangOf(prefab) : 0;
    if (sureGap <= 0) return false;
    const cell = { x, y, width: 1, height: 1 };
    return this.indexes.some((index) => index.some(cell, sureGap, (other) => gapBetween(cell, other) < sureGap));
  }

  private refuse(site: PrefabSite, rule: SiteRule): void {
    if (this.isKept(site.prefab)) this.grounds.witness?.refused(site, rule);
  }

  private objectionTo(site: PrefabSite): SiteRule | undefined {
    let rule: SiteRule | undefined;
    const objects = (other: PrefabSite) => {
      rule = objection(site, other) ?? objection(other, site);
      return rule !== undefined;
    };
    for (const index of this.indexes) if (index.some(site, site.prefab.reach, objects)) break;
    return rule;
  }

  private unmetNeed(site: PrefabSite): Relation | undefined {
    return site.prefab.relations.find(({ near, targets, within }) => {
      const meets = (other: PrefabSite) =>
        other !== site && targets.includes(other.index) && gapBetween(site, other) <= within;
      return near && !this.indexes.some((index) => index.some(site, within, meets));
    });
  }

  private buildInCompany(site: PrefabSite, bounds: Box, rng: Rng, company: number): boolean {
    const { sites } = this.placed;
    const before = sites.length;
    this.placed.add(site);
    this.countByPrefab[site.index]!++;
    // Further down a chain each link gets fewer tries, which keeps a hopeless one cheap.
    let tries = company < LONGEST_COMPANY ? (COMPANION_TRIES >> (company - 1)) * site.prefab.relations.length : 0;
    let need = this.unmetNeed(site);
    for (; need?.targets.length && tries > 0; tries--) {
      const index = rng.pick(need.targets);
      const point = pointAround(site, need.within + 2, rng);
      const isOurs = this.hasRoomFor(index) && holds(bounds, point.x, point.y);
      const other = isOurs && this.fittingSite(index, point, rng.word() >>> 1);
      if (other && gapBetween(site, other) <= need.within && this.buildInCompany(other, bounds, rng, company + 1))
        need = this.unmetNeed(site);
    }
    if (!need) return true;
    for (const { index } of sites.slice(before)) this.countByPrefab[index]!--;
    this.placed.truncate(before);
    this.refuse(site, "relation");
    return false;
  }
}

/** A point up to `gap` from a footprint, allowing for a neighbour of its own size. */
export function pointAround({ x, y, width, height }: Box, gap: number, rng: Rng): Point {
  const reach = gap + (Math.max(width, height) >> 1);
  return { x: x + rng.between(-reach, width + reach), y: y + rng.between(-reach, height + reach) };
}

/** What `site` has against `other`. Spacing keeps a doorstep clear even when it is 0. */
function objection(site: PrefabSite, other: PrefabSite): SiteRule | undefined {
  const gap = gapBetween(site, other);
  const { spacing, reach, relations } = site.prefab;
  if (gap > reach) return undefined;
  if (gap < spacing) return "spacing";
  if (gap === 0 && site.shape.gates.some(({ x, y }) => holds(other, site.x + x, site.y + y))) return "spacing";
  const isShunned = relations.some(
    ({ near, targets, within }) => !near && gap <= within && targets.includes(other.index),
  );
  return isShunned ? "relation" : undefined;
}

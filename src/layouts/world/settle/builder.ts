// Chooses and places prefabs among their neighbours. The plan for the whole map and each district's lottery use it.

import { gapBetween, grown, holds, shared, spanning } from "../../../core/boxes.ts";
import type { Box, Point } from "../../../core/geometry.ts";
import type { Rng } from "../../../core/random.ts";
import { UNLIMITED } from "../../../core/range.ts";
import type { PrefabPlan, Relation } from "../plan.ts";
import { growTown } from "../towns/grow-town.ts";
import { joinFor, pointBeyond } from "./crossings.ts";
import { cutsOff } from "./cutoff.ts";
import { overhangOf } from "./districts.ts";
import type { Grounds, TownBuilder, Witness } from "./grounds.ts";
import { objectionAmong } from "./objection.ts";
import { middleOf, type PrefabSite, SiteIndex, type SiteRule } from "./site.ts";

type Sieve = (prefab: PrefabPlan) => boolean;

/** What one builder may do. */
export interface Brief {
  /** What was built before. */
  standing: SiteIndex[];
  /** The prefabs that it knows of. */
  isInDraw: Sieve;
  /** The part of the map that nobody else changes meanwhile, as far as it can see; all of it by default. */
  ownGround?: Box;
  /** The ceiling of each prefab; its `most` by default. */
  mostOf?: (prefab: PrefabPlan) => number;
  /** False for a site that the counts by area do not allow. */
  admits?: (site: PrefabSite) => boolean;
}

const POINTS_A_SITE = 6;
/** A box is full after this many sites where nothing fits, and a few more for each where something did. */
const PATIENT = { barrenSites: 200, aSite: 5 };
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

export class Builder implements TownBuilder {
  readonly placed = new SiteIndex();
  readonly countByPrefab: Int32Array;
  steps = 0;
  /** A site off the mainland may be joined to it by bridges and ramps. */
  mayLink = false;
  readonly grounds: Grounds;
  readonly ownGround: Box;
  readonly indexes: SiteIndex[];
  private readonly isInDraw: Sieve;
  private readonly mostByPrefab: number[];
  private readonly admits: Brief["admits"];
  private isKept: Sieve = () => true;

  constructor(grounds: Grounds, { standing, isInDraw, ownGround, mostOf = ({ most }) => most, admits }: Brief) {
    this.ownGround = ownGround ?? grounds.survey.map;
    this.mostByPrefab = grounds.prefabs.map(mostOf);
    this.admits = admits;
    this.grounds = grounds;
    this.indexes = [this.placed, ...standing];
    this.isInDraw = isInDraw;
    this.countByPrefab = new Int32Array(grounds.prefabs.length);
  }

  /** Draws `count` structures for a box by weight. One that is not kept only uses up its site. */
  drawLots(box: Box, count: number, rng: Rng, isKept: Sieve, { barrenSites, aSite } = PATIENT): void {
    this.isKept = isKept;
    const { sites } = this.placed;
    const before = sites.length;
    for (let left = count, barren = 0; left > 0 && barren < barrenSites; left--) {
      barren++;
      for (let tries = 0; tries < POINTS_A_SITE; tries++) {
        const centre = sites.length > before && rng.chance(GATHERING) ? sites[before] : undefined;
        const near = centre && pointAround(centre, centre.prefab.spacing + HAMLET, rng);
        const point = near && holds(box, near.x, near.y) ? near : pointIn(box, rng);
        const drawn = this.drawAt(point, box, rng);
        if (drawn === 0) continue;
        left -= drawn - 1;
        barren -= aSite;
        break;
      }
    }
  }

  /** Tries one prefab at a point. What it must be near is built beside it, within `bounds`, if none is there. */
  insist(index: number, point: Point, bounds: Box, rng: Rng): boolean {
    const site = this.fittingSite(index, point, rng.word() >>> 1);
    return site !== undefined && this.buildInCompany(site, bounds, rng, 1);
  }

  roomFor(index: number): number {
    return this.mostByPrefab[index]! - this.countByPrefab[index]!;
  }

  buildInTown(site: PrefabSite): boolean {
    this.steps++;
    const rule =
      this.ruleAgainst(site) ?? (this.unmetNeed(site) ? "relation" : cutsOff(site, this) ? "cutoff" : undefined);
    if (rule) this.grounds.witness?.refused(site, rule);
    else this.add(site);
    return !rule;
  }

  /** Takes back the latest sites, until `count` are left. */
  takeBack(count: number): void {
    for (const built of this.placed.sites.slice(count)) {
      this.countByPrefab[built.index]!--;
      this.grounds.witness?.changed(built, "taken back");
    }
    this.placed.truncate(count);
  }

  sitesIn(box: Box): PrefabSite[] {
    return this.indexes.flatMap((index) => index.overlapping(box));
  }

  private add(site: PrefabSite): void {
    this.placed.add(site);
    this.countByPrefab[site.index]!++;
    this.grounds.witness?.changed(site, "built");
  }

  private hasRoomFor(index: number): boolean {
    return this.isInDraw(this.grounds.prefabs[index]!) && this.roomFor(index) > 0;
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
    const { witness } = this.grounds;
    const stakes = this.stakes(rng);
    const site = this.winnerAt(point, stakes, rng);
    if (!site) return 0;
    const before = this.placed.sites.length;
    if (this.isKept(site.prefab) && !this.buildInCompany(site, bounds, rng, 1)) return 0;
    if (witness) this.tellAsked(stakes, site, witness);
    return Math.max(1, this.placed.sites.length - before);
  }

  /** Draws again without each prefab that does not fit. The odds are those of one draw among all that fit. */
  private winnerAt(point: Point, stakes: number[], rng: Rng): PrefabSite | undefined {
    const { prefabs, survey } = this.grounds;
    const choice = rng.word() >>> 1;
    const weights = stakes.map((stake, index) => stake && stake * survey.oddsAt(index, point, choice));
    for (let index = rng.weighted(weights); index >= 0; index = rng.weighted(weights)) {
      weights[index] = 0;
      const site = this.fittingSite(index, point, choice);
      if (site && (prefabs[index]!.comesInCompany || !this.unmetNeed(site))) return site;
      if (site) this.refuse(site, "relation");
    }
    return undefined;
  }

  /** Every prefab in the draw had its share of this site, whether or not it would have fitted. */
  private tellAsked(stakes: number[], site: PrefabSite, witness: Witness): void {
    const { prefabs, survey } = this.grounds;
    const { x, y } = middleOf(site);
    const isByBiome = stakes.some((stake, index) => stake > 0 && prefabs[index]!.weightByBiome);
    const biome = isByBiome ? survey.terrain.biomeAt(x, y) : 0;
    const weights = stakes.map((stake, index) => stake * (prefabs[index]!.weightByBiome?.[biome] ?? 1));
    const total = weights.reduce((sum, weight) => sum + weight, 0);
    weights.forEach((weight, index) => {
      if (weight > 0 && this.isKept(prefabs[index]!)) witness.asked(index, weight / total);
    });
  }

  /** The site at a point, if it breaks no rule but perhaps that of being near something. */
  private fittingSite(index: number, point: Point, choice: number): PrefabSite | undefined {
    const { survey, witness } = this.grounds;
    this.steps++;
    if (!witness && this.isCrowded(this.grounds.prefabs[index]!, point)) return undefined;
    const site = survey.siteAt(index, point, choice);
    if (!site) return undefined;
    const rule = this.ruleAgainst(site);
    if (!rule) return site;
    this.refuse(site, rule);
    return undefined;
  }

  private ruleAgainst(site: PrefabSite): SiteRule | undefined {
    const { survey, isDrawn, witness } = this.grounds;
    if (this.admits && survey.isInside(site) && !this.admits(site)) return "area";
    // A log blames the terrain first. With none to keep, neighbours go first, since terrain is dear to make.
    return witness
      ? (survey.refusalOf(site) ?? (isDrawn?.(site) ? "drawn" : objectionAmong(this.indexes, site)))
      : (objectionAmong(this.indexes, site) ?? (isDrawn?.(site) ? "drawn" : survey.refusalOf(site)));
  }

  /** The rules of walking, which are dear, and so are put only to a site that has been chosen. */
  private accessRefusal(site: PrefabSite): SiteRule | undefined {
    const { mainland, isDrawn } = this.grounds;
    const { access } = site.prefab;
    if (cutsOff(site, this)) return "cutoff";
    if (!access) return undefined;
    if (mainland.leadsTo(site)) return access === "island" ? "island" : undefined;
    if (access === "island") return undefined;
    const ways = this.mayLink ? mainland.linksTo(site) : undefined;
    const isBlocked = (way: Box) => gapBetween(site, way) < 0 || this.sitesIn(way).length > 0 || isDrawn?.(way);
    if (!ways || ways.some(isBlocked)) return "stranded";
    site.ways = ways;
    site.extent = ways.reduce(spanning);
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

  private unmetNeed(site: PrefabSite): Relation | undefined {
    return site.prefab.relations.find(({ near, targets, within }) => {
      const meets = (other: PrefabSite) =>
        other !== site && targets.includes(other.index) && gapBetween(site, other) <= within;
      return near && !this.indexes.some((index) => index.some(site, within, meets));
    });
  }

  private buildInCompany(site: PrefabSite, bounds: Box, rng: Rng, company: number): boolean {
    const before = this.placed.sites.length;
    const { town } = site.prefab;
    let rule = this.accessRefusal(site);
    if (!rule) {
      if (town) site.extent = spanning(shared(grown(site, town.radius), this.ownGround), site.extent ?? site);
      this.add(site);
      if (town) rule = growTown(site, town, this, rng);
      rule ??= this.gatherCompany(site, bounds, rng, company) ?? this.joinEnds(site, bounds, rng, company);
    }
    if (!rule) return true;
    this.takeBack(before);
    this.refuse(site, rule);
    return false;
  }

  /** Finds what a road from each end of a crossing leads to. One that is counted may have that built for it. */
  private joinEnds(site: PrefabSite, bounds: Box, rng: Rng, company: number): SiteRule | undefined {
    const { prefabs, survey } = this.grounds;
    if (!site.prefab.span || survey.plan.roadReach === 0) return undefined;
    const { fewest, fewestPerArea, most } = site.prefab;
    const mayBuild = company === 1 && (fewest + fewestPerArea >= this.countByPrefab[site.index]! || most !== UNLIMITED);
    const joins: Point[] = [];
    for (const gate of site.shape.gates) {
      let join = joinFor(site, gate, this);
      for (let tries = mayBuild ? COMPANION_TRIES : 0; !join && tries > 0; tries--) {
        const index = rng.weighted(prefabs.map(({ span, weight }, i) => (!span && this.hasRoomFor(i) ? weight : 0)));
        const point = pointBeyond(site, gate, rng);
        const other = index >= 0 && holds(bounds, point.x, point.y) && this.fittingSite(index, point, rng.word() >>> 1);
        if (other && this.buildInCompany(other, bounds, rng, company + 1)) join = joinFor(site, gate, this);
      }
      if (!join) return "road";
      joins.push(join);
    }
    site.joins = joins;
    return undefined;
  }

  private gatherCompany(site: PrefabSite, bounds: Box, rng: Rng, company: number): SiteRule | undefined {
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
    return need && "relation";
  }
}

/** A point up to `gap` from a footprint, allowing for a neighbour of its own size. */
export function pointAround({ x, y, width, height }: Box, gap: number, rng: Rng): Point {
  const reach = gap + (Math.max(width, height) >> 1);
  return { x: x + rng.between(-reach, width + reach), y: y + rng.between(-reach, height + reach) };
}

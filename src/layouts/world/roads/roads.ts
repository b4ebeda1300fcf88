// Two doors are joined when no third is nearer to both, and so are two towns. That is decided locally, and links all
// that are within reach.

import { gapBetween, grown, holds, shared, spanning } from "../../../core/boxes.ts";
import type { Box, Point } from "../../../core/geometry.ts";
import { Cache } from "../cache.ts";
import { BRIDGE, CLIFF, FIRST_BIOME, isWater, RAMP, ROAD } from "../plan.ts";
import type { Settlement } from "../settle/settlement.ts";
import { cellOf, type Doorstep, distanceSquared, type PartOf, type PrefabSite } from "../settle/site.ts";
import type { SiteJudge } from "../settle/site-judge.ts";
import { roadEndsOf } from "./doorsteps.ts";
import type { Going, Router } from "./route.ts";

/** How far a road may stray outside the box of its ends. */
const DETOUR = 14;
/** A road between towns is searched for this many times as hard as the cells between them. */
const HIGHWAY_PATIENCE = 160;
const ROADS_KEPT = 32768;
/** A large box is drawn in squares of this side, which keeps the search for neighbours short. */
const SQUARE = 256;

type Pave = (x: number, y: number) => void;

const withWays: PartOf = (site) => (site.extent ? spanning(site, site.extent) : site);
const waysOf: PartOf = (site) => site.extent;
const isBefore = (a: Point, b: Point) => (b.y - a.y || b.x - a.x) > 0;

export class Roads {
  private readonly survey: SiteJudge;
  private readonly settlement: Settlement;
  private readonly router: Router;
  /** Pairs of x and y; none where two doorsteps are not joined after all. */
  private readonly cellsByEnds = new Cache<Uint16Array>(ROADS_KEPT);
  private readonly cellsByTowns = new Cache<Uint16Array>(ROADS_KEPT);

  constructor(survey: SiteJudge, settlement: Settlement, router: Router) {
    this.survey = survey;
    this.settlement = settlement;
    this.router = router;
  }

  /** Draws on terrain cells that cover `box`. Streets, and the ways that a structure needs, are drawn even with no roads. */
  draw(cells: Uint8Array, box: Box): void {
    const pave: Pave = (x, y) => {
      if (!holds(box, x, y)) return;
      const at = (y - box.y) * box.width + x - box.x;
      const cell = cells[at]!;
      if (cell >= FIRST_BIOME) cells[at] = ROAD;
      else if (isWater(cell)) cells[at] = BRIDGE;
      else if (cell === CLIFF) cells[at] = RAMP;
    };
    for (const { ways = [] } of this.settlement.sitesIn(box, waysOf))
      for (const way of ways)
        for (let y = way.y; y < way.y + way.height; y++) for (let x = way.x; x < way.x + way.width; x++) pave(x, y);
    if (this.survey.plan.roadReach === 0) return;
    for (let y = box.y; y < box.y + box.height; y += SQUARE) {
      for (let x = box.x; x < box.x + box.width; x += SQUARE) {
        const square = shared({ x, y, width: SQUARE, height: SQUARE }, box);
        this.drawRoads(square, pave);
        for (const road of this.highwaysOver(square)) paveAlong(road, pave);
      }
    }
  }

  private drawRoads(square: Box, pave: Pave): void {
    const reach = this.survey.plan.roadReach;
    const doorsteps = this.doorstepsIn(grown(square, reach + DETOUR + 1)).sort((a, b) => a.y - b.y || a.x - b.x);
    for (const [i, from] of doorsteps.entries()) {
      for (const { x, y } of from.path) pave(from.site.x + x, from.site.y + y);
      // Most doorsteps are too far off for any road of theirs to stray into the square.
      let near: Doorstep[] | undefined;
      for (let next = i + 1; next < doorsteps.length && doorsteps[next]!.y - from.y <= reach; next++) {
        const to = doorsteps[next]!;
        if (distanceSquared(to, from) > reach * reach || !isBefore(from, to)) continue;
        if (to.site === from.site || (to.site.town && from.site.town)) continue;
        const corridor = this.corridorOf(from, to);
        if (gapBetween(corridor, square) >= 0) continue;
        const isPromised = leadsTo(from, to) || leadsTo(to, from);
        near ??= doorsteps.filter((other) => distanceSquared(other, from) <= reach * reach);
        if (!isPromised && isAnyBetween(near, from, to)) continue;
        // Two structures can share a doorstep, and only one of them be a crossing.
        const key = 2 * this.keyOf(from, to) + Number(isPromised);
        const road = this.cellsByEnds.get(key) ?? this.cellsByEnds.set(key, this.lay(from, to, corridor, isPromised));
        paveAlong(road, pave);
      }
    }
  }

  private lay(from: Doorstep, to: Doorstep, corridor: Box, isPromised: boolean): Uint16Array {
    // A doorstep between the two may lie beyond those that were looked at so far.
    if (!isPromised && isAnyBetween(this.doorstepsIn(lensOf(from, to)), from, to)) return packed([]);
    const patience = isPromised ? HIGHWAY_PATIENCE : undefined;
    return packed(this.route(from, to, corridor, { patience, roads: this.highwaysOver(corridor) }));
  }

  /** The roads between towns that may stray into a box. */
  private highwaysOver(square: Box): Uint16Array[] {
    const reach = this.survey.plan.highwayReach;
    const roads: Uint16Array[] = [];
    if (reach === 0) return roads;
    const towns = this.settlement.townsIn(grown(square, reach + DETOUR + 1));
    for (const from of towns) {
      for (const to of towns) {
        if (!isBefore(from, to) || distanceSquared(from, to) > reach * reach) continue;
        const corridor = this.corridorOf(from, to);
        if (gapBetween(corridor, square) >= 0 || isAnyBetween(towns, from, to)) continue;
        const key = this.keyOf(from, to);
        roads.push(this.cellsByTowns.get(key) ?? this.cellsByTowns.set(key, this.layHighway(from, to, corridor)));
      }
    }
    return roads;
  }

  /** From the end of a street of one town to the nearest of the other. */
  private layHighway(from: PrefabSite, to: PrefabSite, corridor: Box): Uint16Array {
    if (isAnyBetween(this.settlement.townsIn(lensOf(from, to)), from, to)) return packed([]);
    const exitTo = ({ exits, x, y }: PrefabSite, other: Point) =>
      exits!
        .filter((exit) => holds(corridor, exit.x, exit.y))
        .sort((a, b) => distanceSquared(a, other) - distanceSquared(b, other))[0] ?? { x: x - 1, y: y - 1 };
    return packed(this.route(exitTo(from, to), exitTo(to, from), corridor, { patience: HIGHWAY_PATIENCE }));
  }

  private route(from: Point, to: Point, corridor: Box, going: Going): Point[] {
    return this.router.route(from, to, corridor, this.settlement.sitesIn(corridor, withWays), going);
  }

  private corridorOf(from: Point, to: Point): Box {
    return shared(grown(spanning(cellOf(from), cellOf(to)), DETOUR), this.survey.map);
  }

  private keyOf(from: Point, to: Point): number {
    return (from.y * this.survey.map.width + from.x) * 0x400000 + (to.y - from.y) * 0x800 + to.x - from.x + 0x400;
  }

  private doorstepsIn(box: Box): Doorstep[] {
    const doorsteps: Doorstep[] = [];
    for (const site of this.settlement.sitesIn(box, withWays))
      if (!site.town || site.exits) doorsteps.push(...roadEndsOf(site, this.survey));
    return doorsteps;
  }
}

/** Whether one doorstep is the end of a crossing that was built on the promise of a road to the other. */
function leadsTo({ site, x, y }: Doorstep, other: Point): boolean {
  const end = site.joins && site.shape.gates.findIndex((gate) => site.x + gate.x === x && site.y + gate.y === y);
  return end !== undefined && site.joins![end]!.x === other.x && site.joins![end]!.y === other.y;
}

/** Holds every point that is nearer to both than they are to each other. */
function lensOf(from: Point, to: Point): Box {
  const length = Math.ceil(Math.sqrt(distanceSquared(from, to))) + 1;
  return shared(grown(cellOf(from), length), grown(cellOf(to), length));
}

function isAnyBetween(others: Point[], from: Point, to: Point): boolean {
  const length = distanceSquared(from, to);
  return others.some((other) => distanceSquared(other, from) < length && distanceSquared(other, to) < length);
}

function paveAlong(road: Uint16Array, pave: Pave): void {
  for (let at = 0; at < road.length; at += 2) pave(road[at]!, road[at + 1]!);
}

function packed(way: Point[]): Uint16Array {
  const cells = new Uint16Array(2 * way.length);
  for (let i = 0; i < way.length; i++) {
    cells[2 * i] = way[i]!.x;
    cells[2 * i + 1] = way[i]!.y;
  }
  return cells;
}

// Two doors are joined when no third is nearer to both. That is decided locally, and links all that are within reach.

import { boxOf, gapBetween, grown, holds, shared, spanning } from "../../../core/boxes.ts";
import type { Box, Point } from "../../../core/geometry.ts";
import { Cache } from "../cache.ts";
import { BRIDGE, FIRST_BIOME, RIVER, ROAD, type WorldPlan } from "../plan.ts";
import type { Settlement } from "../settle/settlement.ts";
import type { PrefabSite } from "../settle/site.ts";
import type { SiteJudge } from "../settle/site-judge.ts";
import { Router } from "./route.ts";

/** How far a road may stray outside the box of its ends. */
const DETOUR = 20;
const ROADS_KEPT = 32768;
/** A large box is drawn in squares of this side, which keeps the search for neighbours short. */
const SQUARE = 256;

export interface Doorstep extends Point {
  site: PrefabSite;
  /** The ground inside the footprint that leads on to the door. */
  path: Point[];
}

const distanceSquared = (a: Point, b: Point) => (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);

/** Every door's doorstep and both ends of a crossing; for anything else, one way in. */
export function doorstepsOf(site: PrefabSite, survey: SiteJudge): Doorstep[] {
  const { gates, doors } = site.shape;
  const open: Doorstep[] = [];
  for (const { x, y, path } of gates)
    if (survey.isWalkable(site.x + x, site.y + y)) open.push({ x: site.x + x, y: site.y + y, site, path });
  return doors.length || site.prefab.span ? open : open.slice(0, 1);
}

export class Roads {
  private readonly reach: number;
  private readonly map: Box;
  private readonly survey: SiteJudge;
  private readonly settlement: Settlement;
  private readonly router: Router;
  /** Pairs of x and y; none where two doorsteps are not joined after all. */
  private readonly cellsByEnds = new Cache<Uint16Array>(ROADS_KEPT);

  constructor(plan: WorldPlan, survey: SiteJudge, settlement: Settlement) {
    this.reach = plan.roadReach;
    this.map = boxOf(plan);
    this.survey = survey;
    this.settlement = settlement;
    this.router = new Router(survey.terrain);
  }

  /** Draws on terrain cells that cover `box`. */
  draw(cells: Uint8Array, box: Box): void {
    if (this.reach === 0) return;
    const pave = (x: number, y: number) => {
      if (!holds(box, x, y)) return;
      const at = (y - box.y) * box.width + x - box.x;
      if (cells[at] === RIVER) cells[at] = BRIDGE;
      else if (cells[at]! >= FIRST_BIOME) cells[at] = ROAD;
    };
    for (let y = box.y; y < box.y + box.height; y += SQUARE)
      for (let x = box.x; x < box.x + box.width; x += SQUARE)
        this.drawSquare(shared({ x, y, width: SQUARE, height: SQUARE }, box), pave);
  }

  private drawSquare(square: Box, pave: (x: number, y: number) => void): void {
    const { reach } = this;
    const doorsteps = this.doorstepsIn(grown(square, reach + DETOUR + 1));
    for (const from of doorsteps) {
      for (const { x, y } of from.path) pave(from.site.x + x, from.site.y + y);
      // Most doorsteps are too far off for any road of theirs to stray into the square.
      let near: Doorstep[] | undefined;
      for (const to of doorsteps) {
        if ((to.y - from.y || to.x - from.x) <= 0 || to.site === from.site) continue;
        if (distanceSquared(to, from) > reach * reach) continue;
        const corridor = shared(grown(spanning(cellOf(from), cellOf(to)), DETOUR), this.map);
        if (gapBetween(corridor, square) >= 0) continue;
        near ??= doorsteps.filter((other) => distanceSquared(other, from) <= reach * reach);
        if (isAnyBetween(near, from, to)) continue;
        const key = (from.y * this.map.width + from.x) * 0x400000 + (to.y - from.y) * 0x800 + to.x - from.x + reach;
        const road = this.cellsByEnds.get(key) ?? this.cellsByEnds.set(key, this.lay(from, to, corridor));
        for (let i = 0; i < road.length; i += 2) pave(road[i]!, road[i + 1]!);
      }
    }
  }

  private doorstepsIn(box: Box): Doorstep[] {
    const doorsteps: Doorstep[] = [];
    for (const site of this.settlement.sitesIn(box)) doorsteps.push(...doorstepsOf(site, this.survey));
    return doorsteps;
  }

  private lay(from: Doorstep, to: Doorstep, corridor: Box): Uint16Array {
    // A doorstep between the two may lie beyond those that were looked at so far.
    const length = Math.ceil(Math.sqrt(distanceSquared(from, to))) + 1;
    const between = this.doorstepsIn(shared(grown(cellOf(from), length), grown(cellOf(to), length)));
    const way = isAnyBetween(between, from, to)
      ? []
      : this.router.route(from, to, corridor, this.settlement.sitesIn(corridor));
    const cells = new Uint16Array(2 * way.length);
    for (let i = 0; i < way.length; i++) {
      cells[2 * i] = way[i]!.x;
      cells[2 * i + 1] = way[i]!.y;
    }
    return cells;
  }
}

const cellOf = ({ x, y }: Point): Box => ({ x, y, width: 1, height: 1 });

function isAnyBetween(others: Point[], from: Point, to: Point): boolean {
  const length = distanceSquared(from, to);
  return others.some((other) => distanceSquared(other, from) < length && distanceSquared(other, to) < length);
}

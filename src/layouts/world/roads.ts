// Two doors are joined when no third is nearer to both. That is decided locally, and links all that are within reach.
import type { Box, Point } from "../../core/geometry.ts";
import { boxOf, gapBetween, grown, holds, shared } from "./boxes.ts";
import { Cache } from "./cache.ts";
import { BRIDGE, FIRST_BIOME, RIVER, ROAD, type WorldPlan } from "./plan.ts";
import { Router } from "./route.ts";
import type { Settlement } from "./settlement.ts";
import type { Site } from "./site.ts";
import type { Survey } from "./survey.ts";

/** How far a road may stray outside the box of its ends. */
const DETOUR = 20;
const DOORSTEPS_KEPT = 32768;
const MOST_NEIGHBOURS = 24;

export interface Doorstep extends Point {
  site: Site;
  /** The ground inside the footprint that leads on to the door. */
  path: Point[];
}

interface Road {
  to: Doorstep;
  corridor: Box;
  /** Pairs of x and y, once it has been routed. */
  cells?: Uint16Array;
}

const distanceSquared = (a: Point, b: Point) => (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);

/** Every door's doorstep and both ends of a crossing; for anything else, one way in. */
export function doorstepsOf(site: Site, survey: Survey): Doorstep[] {
  const { gates, doors } = site.shape;
  const open = gates
    .map(({ x, y, path }) => ({ x: site.x + x, y: site.y + y, site, path }))
    .filter(({ x, y }) => survey.isWalkable(x, y));
  return doors.length || site.prefab.span ? open : open.slice(0, 1);
}

export class Roads {
  private readonly reach: number;
  private readonly map: Box;
  private readonly survey: Survey;
  private readonly settlement: Settlement;
  private readonly router: Router;
  private readonly roadsByDoorstep = new Cache<Road[]>(DOORSTEPS_KEPT);

  constructor(plan: WorldPlan, survey: Survey, settlement: Settlement) {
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
    // A road belongs to its northern end, so none from far south of the box comes near it.
    const owners = { ...grown(box, this.reach + DETOUR + 1), height: box.height + this.reach + 2 * DETOUR + 2 };
    for (const from of this.doorstepsIn(owners)) {
      for (const { x, y } of from.path) pave(from.site.x + x, from.site.y + y);
      for (const road of this.roadsFrom(from)) {
        if (gapBetween(road.corridor, box) >= 0) continue;
        road.cells ??= this.lay(from, road);
        for (let i = 0; i < road.cells.length; i += 2) pave(road.cells[i]!, road.cells[i + 1]!);
      }
    }
  }

  private doorstepsIn(box: Box): Doorstep[] {
    return this.settlement.sitesIn(box).flatMap((site) => doorstepsOf(site, this.survey));
  }

  private roadsFrom(from: Doorstep): Road[] {
    const key = from.y * this.map.width + from.x;
    const known = this.roadsByDoorstep.get(key);
    if (known) return known;
    const ends = this.neighboursOf(from);
    const roads: Road[] = [];
    for (const [rank, to] of ends.entries()) {
      if ((to.y - from.y || to.x - from.x) <= 0 || to.site === from.site) continue;
      const length = distanceSquared(from, to);
      const isBetween = (other: Doorstep, i: number) =>
        i < rank && distanceSquared(other, to) < length && distanceSquared(other, from) < length;
      if (ends.some(isBetween)) continue;
      const [x, y] = [Math.min(from.x, to.x), from.y];
      const span = { x, y, width: Math.abs(from.x - to.x) + 1, height: to.y - y + 1 };
      roads.push({ to, corridor: shared(grown(span, DETOUR), this.map) });
    }
    return this.roadsByDoorstep.set(key, roads);
  }

  /** The doorsteps within reach, nearest first. */
  private neighboursOf(from: Doorstep): Doorstep[] {
    const around = grown({ x: from.x, y: from.y, width: 1, height: 1 }, this.reach + 1);
    return this.doorstepsIn(around)
      .filter((other) => distanceSquared(other, from) <= this.reach * this.reach && distanceSquared(other, from) > 0)
      .sort((a, b) => distanceSquared(a, from) - distanceSquared(b, from))
      .slice(0, MOST_NEIGHBOURS);
  }

  private lay(from: Doorstep, { to, corridor }: Road): Uint16Array {
    const way = this.router.route(from, to, corridor, this.settlement.sitesIn(corridor));
    const cells = new Uint16Array(2 * way.length);
    for (let i = 0; i < way.length; i++) [cells[2 * i], cells[2 * i + 1]] = [way[i]!.x, way[i]!.y];
    return cells;
  }
}

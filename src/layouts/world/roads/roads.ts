// Draws streets, the roads between doors, and those between towns.

import { grown, shared } from "../../../core/boxes.ts";
import type { Box, Point } from "../../../core/geometry.ts";
import { Cache } from "../cache.ts";
import { BRIDGE, CLIFF, FIRST_BIOME, isWater, RAMP, ROAD } from "../plan.ts";
import type { Settlement } from "../settle/settlement.ts";
import { type Doorstep, distanceSquared, overlaps, type PartOf } from "../settle/site.ts";
import type { SiteJudge } from "../settle/site-judge.ts";
import { roadEndsOf } from "./doorsteps.ts";
import { Highways } from "./highways.ts";
import {
  corridorOf,
  DETOUR,
  isAnyBetween,
  isBefore,
  keyOf,
  LONG_PATIENCE,
  lensOf,
  packed,
  ROADS_KEPT,
  withWays,
} from "./pairs.ts";
import type { Router } from "./route.ts";

/** A large box is drawn in squares of this side, which keeps the search for neighbours short. */
const SQUARE = 256;

type Pave = (x: number, y: number) => void;

const waysOf: PartOf = (site) => site.extent;

export class Roads {
  readonly highways: Highways;
  private readonly survey: SiteJudge;
  private readonly settlement: Settlement;
  private readonly router: Router;
  /** Pairs of x and y; none where two doorsteps are not joined after all. */
  private readonly cellsByEnds = new Cache<Uint16Array>(ROADS_KEPT);

  constructor(survey: SiteJudge, settlement: Settlement, router: Router) {
    this.survey = survey;
    this.settlement = settlement;
    this.router = router;
    this.highways = new Highways(survey, settlement, router);
  }

  /** Draws on terrain cells that cover `box`. Streets, and the ways that a structure needs, are drawn even with no roads. */
  draw(cells: Uint8Array, box: Box): void {
    const { x: west, y: north, width, height } = box;
    const pave: Pave = (x, y) => {
      if (x < west || y < north || x >= west + width || y >= north + height) return;
      const at = (y - north) * width + x - west;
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
        // The many roads of a full square share one look at the highways. A few would lay more of them than they need.
        const wide = grown(square, this.survey.plan.roadReach + 2 * DETOUR + 1);
        const highways = square.width * square.height === SQUARE * SQUARE ? this.highways.over(wide) : undefined;
        this.drawRoads(square, pave, highways);
        for (const road of this.highways.over(square)) paveAlong(road, pave);
      }
    }
  }

  private drawRoads(square: Box, pave: Pave, highways: Uint16Array[] | undefined): void {
    const { map } = this.survey;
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
        if (!overlaps(corridorOf(from, to, map), square)) continue;
        const isPromised = leadsTo(from, to) || leadsTo(to, from);
        near ??= doorsteps.filter((other) => distanceSquared(other, from) <= reach * reach);
        if (!isPromised && isAnyBetween(near, from, to)) continue;
        // Two structures can share a doorstep, and only one of them be a crossing.
        const key = 2 * keyOf(from, to, map) + Number(isPromised);
        const road = this.cellsByEnds.get(key) ?? this.cellsByEnds.set(key, this.lay(from, to, isPromised, highways));
        paveAlong(road, pave);
      }
    }
  }

  private lay(from: Doorstep, to: Doorstep, isPromised: boolean, highways: Uint16Array[] | undefined): Uint16Array {
    // A doorstep between the two may lie beyond those that were looked at so far.
    if (!isPromised && isAnyBetween(this.doorstepsIn(lensOf(from, to)), from, to)) return packed([]);
    const corridor = corridorOf(from, to, this.survey.map);
    const going = { patience: isPromised ? LONG_PATIENCE : undefined, roads: highways ?? this.highways.over(corridor) };
    return packed(this.router.route(from, to, corridor, this.settlement.sitesIn(corridor, withWays), going));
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

function paveAlong(road: Uint16Array, pave: Pave): void {
  for (let at = 0; at < road.length; at += 2) pave(road[at]!, road[at + 1]!);
}

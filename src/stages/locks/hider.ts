import type { Point } from "../../core/geometry.ts";
import type { Rng } from "../../core/random.ts";
import { type Division, isWithin, type Region } from "./division.ts";

import { firstFreeCell, isFree, type Site, type Spot, type Survey } from "./survey.ts";
import { stepsBetween, Walks } from "./walks.ts";
import type { Node } from "./ward.ts";

/** Rooms compared for each key. More would make their places easier to guess. */
const ROOMS_COMPARED = 12;
const KEYS_REMEMBERED = 16;
const CELLS_TRIED = 6;
/** In steps: nearer than this to its lock, the arrival or another key, a key is no find. */
const TOO_NEAR = 20;
/** In steps: a longer way back from a key to its lock is a chore. */
const TOO_FAR = 45;
/** A room on the direct route is as bad as a walk of this many steps. */
const ROUTE_COST = 60;

/** Picks rooms for keys: past their locks as the player comes, off the direct route, and with a short way back. */
export class Hider {
  private readonly division: Division;
  private readonly survey: Survey;
  private readonly rng: Rng;
  private readonly fromEntry: Walks;
  private readonly fromLock: Walks;
  private readonly route: Set<Node>;
  private readonly shunned: Point[];

  constructor(division: Division, survey: Survey, rng: Rng) {
    const { ward } = division;
    this.division = division;
    this.survey = survey;
    this.rng = rng;
    this.fromEntry = new Walks(ward).from(ward.nodes[0]!, ward.entry);
    this.fromLock = new Walks(ward);
    this.route = new Set(ward.end ? this.fromEntry.pathTo(ward.end) : []);
    this.shunned = [ward.entry];
  }

  /** The spots of all the things that open a region, or undefined. With `inTurn`, several go in several of the places. */
  hideFor(region: Region, places: Region[], inTurn: boolean): Spot[] | undefined {
    const { things, hiddenIn } = region.gate!;
    if (things === 0) return [];
    const spots: Spot[] = [];
    for (let i = 0; i < things; i++) {
      const turn = inTurn ? i % Math.max(1, places.length) : 0;
      const spot = hiddenIn
        ? this.spotIn(hiddenIn, region)
        : this.spotAmong(region, [...places.slice(turn), ...places]);
      if (!spot) return undefined;
      spots.push(spot);
    }
    return spots;
  }

  private spotAmong(region: Region, places: Region[]): Spot | undefined {
    // A room gets a second thing only when every room that might have it holds one.
    for (const isShared of [false, true]) {
      for (const place of places) {
        for (let site = this.drawSite(region, place, isShared); site; site = this.drawSite(region, place, isShared)) {
          const spot = this.spotIn(site, region);
          if (spot) return spot;
        }
      }
    }
    return undefined;
  }

  private drawSite(region: Region, place: Region, isShared: boolean): Site | undefined {
    const { division, fromEntry, fromLock, rng } = this;
    const { ward } = division;
    const choices: Site[] = [];
    // The lock that the player meets is the outermost one between the key's place and the region.
    let met = region;
    while (!isWithin(place, met.parent!)) met = met.parent!;
    const stepsToDoor = ({ outer, edge }: Region["entrances"][number]) => fromEntry.stepsTo(outer, edge.way);
    const door = met.entrances.reduce((best, each) => (stepsToDoor(each) < stepsToDoor(best) ? each : best));
    const toDoor = stepsToDoor(door);
    fromLock.from(door.outer, door.edge.way, (node) => !isWithin(division.regionAt(node), met));
    const gather = (nodes: Node[]) => {
      for (const node of nodes) {
        if (division.regionAt(node) !== place) continue;
        for (const site of node.sites) if (site.hasSpace && (isShared || site.holds === 0)) choices.push(site);
      }
    };
    gather(fromLock.order);
    if (choices.length === 0) gather(division.nodesOf(place));

    let best: Site | undefined;
    let leastCost = Infinity;
    for (let i = 0; i < ROOMS_COMPARED && i < choices.length; i++) {
      const site = choices.length > ROOMS_COMPARED ? rng.pick(choices) : choices[i]!;
      const node = ward.nodeByZone[site.zone.index]!;
      const back = fromLock.stepsTo(node, site);
      const sooner = Math.max(0, toDoor - fromEntry.stepsTo(node, site));
      const nearest = this.shunned.reduce((least, point) => Math.min(least, stepsBetween(site, point)), back);
      const walk = 2 * sooner + Math.max(0, back - TOO_FAR) + 4 * Math.max(0, TOO_NEAR - nearest);
      const cost = walk + (this.route.has(node) ? ROUTE_COST : 0) + 1000 * site.holds + 10 * rng.fraction();
      if (cost < leastCost) {
        best = site;
        leastCost = cost;
      }
    }
    return best;
  }

  /** Of a few cells, the farthest from the lock, since a large room may reach right up to it. */
  private spotIn(site: Site, { entrances }: Region): Spot | undefined {
    const { rng, survey } = this;
    let cell: Point | undefined;
    let most = -1;
    for (let i = 0; i < CELLS_TRIED && most < TOO_NEAR; i++) {
      const span = rng.pick(site.room.spans);
      const x = rng.between(span[1], span[2]);
      const tried = { x, y: span[0] };
      const steps = entrances.reduce((least, { edge }) => Math.min(least, stepsBetween(tried, edge.way)), Infinity);
      if (steps > most && isFree(survey, site.zone, x, span[0])) {
        cell = tried;
        most = steps;
      }
    }
    cell ??= firstFreeCell(survey, site);
    site.hasSpace = cell !== undefined;
    if (!cell) return undefined;
    survey.floors[site.zone.floor]!.free.take(cell.x, cell.y);
    site.holds++;
    if (this.shunned.push(cell) > KEYS_REMEMBERED) this.shunned.shift();
    return { x: cell.x, y: cell.y, site };
  }
}

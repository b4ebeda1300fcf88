// Finds one road's way over the terrain, within a corridor around its ends.

import { fillBox, holds } from "../../../core/boxes.ts";
import type { Box, Point } from "../../../core/geometry.ts";
import { BucketQueue } from "../../../grid/bucket-queue.ts";
import { GRAIN_SIDE } from "../../../grid/noise.ts";
import { COMMON_LEGEND, DECK } from "../../../level/cells.ts";
import { CLIFF, RIVER, WATER } from "../plan.ts";
import type { PrefabSite } from "../settle/site.ts";
import type { Terrain } from "../terrain/terrain.ts";

/** The costs of a step. */
const BUILT_BRIDGE = 3;
const EASIEST = 4;
/** Added on the worst of the ground that noise makes hard going. It is what makes a road wind. */
const ROUGHEST = 26;
const BRIDGING = 70;
/** A cell still to go is reckoned at this. It is above the easiest, which trades the very best way for a quick search. */
const RECKONING = 27;
/** A search gives up after settling this many cells for each one between its ends, and a few more. */
const PATIENCE = 36;
/** The queue tells costs apart in steps of `1 << COARSE`, and this many steps either way from the first reckoning. */
const COARSE = 2;
const QUEUE_REACH = 1023;
const SMOOTHING = 3;
const STEP_X = Int8Array.of(0, 1, 0, -1, 1, 1, -1, -1);
const STEP_Y = Int8Array.of(-1, 0, 1, 0, -1, 1, 1, -1);
const UNSEEN = 0x3fffffff;
const SETTLED = -1;
const GRAIN_MASK = GRAIN_SIDE - 1;

/** In a corridor, a structure is marked as water and a street or the way over a crossing as deck. */
const isGround = (cell: number) => cell > CLIFF;

export interface Going {
  patience?: number;
  /** Roads to keep to where they lead the right way, as pairs of x and y. */
  roads?: Uint16Array[];
}

export class Router {
  private readonly terrain: Terrain;
  private readonly goingByGrain: Uint8Array;
  /** Like the two after it, for each cell of the corridor. */
  private cells = new Uint8Array(0);
  private costs = new Int32Array(0);
  private cameBy = new Uint8Array(0);
  private readonly queue = new BucketQueue(2 * QUEUE_REACH + 2);

  constructor(terrain: Terrain) {
    const { sway } = terrain.atlas;
    this.terrain = terrain;
    this.goingByGrain = new Uint8Array(sway.length);
    for (let at = 0; at < sway.length; at++)
      this.goingByGrain[at] = EASIEST + ROUGHEST * Math.min(1, Math.abs(sway[at]!) * 2.2);
  }

  /** The cells of a road, each sharing a side with the last, or none when there is no way. `sites` lie in the corridor. */
  route(
    from: Point,
    to: Point,
    corridor: Box,
    sites: PrefabSite[],
    { patience = PATIENCE, roads = [] }: Going = {},
  ): Point[] {
    this.survey(corridor, sites, roads);
    const local = ({ x, y }: Point) => (y - corridor.y) * corridor.width + x - corridor.x;
    if (!this.search(from, to, corridor, patience)) return [];
    const way = [{ x: to.x, y: to.y }];
    for (let { x, y } = to; x !== from.x || y !== from.y; way.push({ x, y })) {
      const step = this.cameBy[local({ x, y })]!;
      x -= STEP_X[step]!;
      y -= STEP_Y[step]!;
    }
    const isOpen = (point: Point) => isGround(this.cells[local(point)]!);
    return joined(smoothed(way, isOpen), isOpen);
  }

  private survey(corridor: Box, sites: PrefabSite[], roads: Uint16Array[]): void {
    const area = corridor.width * corridor.height;
    if (this.cells.length < area) {
      this.cells = new Uint8Array(2 * area);
      this.costs = new Int32Array(2 * area);
      this.cameBy = new Uint8Array(2 * area);
    }
    const cells = this.terrain.cellsOf(corridor, this.cells);
    this.costs.fill(UNSEEN, 0, area);
    const { x: west, y: north, width, height } = corridor;
    for (const road of roads) {
      for (let at = 0; at < road.length; at += 2) {
        const [x, y] = [road[at]! - west, road[at + 1]! - north];
        if (x >= 0 && y >= 0 && x < width && y < height) cells[y * width + x] = DECK;
      }
    }
    for (const { ways } of sites) if (ways) for (const way of ways) fillBox(cells, corridor, way, DECK);
    for (const site of sites) {
      fillBox(cells, corridor, site, WATER);
      if (!site.prefab.span) continue;
      for (const [at, cell] of site.shape.cells.entries()) {
        const [x, y] = [site.x + (at % site.width), site.y + Math.floor(at / site.width)];
        if (COMMON_LEGEND[cell]!.walkable && holds(corridor, x, y))
          cells[(y - corridor.y) * corridor.width + x - corridor.x] = DECK;
      }
    }
  }

  /** A*. Steps may be diagonal, but only over open ground, so a bridge is straight. */
  private search(start: Point, goal: Point, { x: west, y: north, width, height }: Box, effort: number): boolean {
    const { cells, costs, cameBy, queue, goingByGrain } = this;
    const [river, water, cliff] = [RIVER, WATER, CLIFF];
    const [stepX, stepY] = [STEP_X, STEP_Y];
    const distance = reckon(start.x - goal.x, start.y - goal.y);
    const [goalX, goalY] = [goal.x - west, goal.y - north];
    let patience = (effort * (distance / RECKONING + PATIENCE)) | 0;
    queue.restart(QUEUE_REACH);
    queue.push(((start.y - north) << 16) | (start.x - west), QUEUE_REACH);
    costs[(start.y - north) * width + start.x - west] = 0;
    while (queue.size > 0 && patience > 0) {
      const place = queue.pop();
      const atX = place & 0xffff;
      const atY = place >> 16;
      const at = atY * width + atX;
      const cost = costs[at]!;
      if (cost === SETTLED) continue;
      if (atX === goalX && atY === goalY) return true;
      costs[at] = SETTLED;
      patience--;
      const isBridging = cells[at] === river;
      // A bit for each side on which there is ground.
      let ground = 0;
      for (let step = isBridging ? cameBy[at]! : 0, last = isBridging ? step : 7; step <= last; step++) {
        if (step > 3 && (((ground | (ground << 4)) >> (step - 4)) & 3) !== 3) continue;
        const x = atX + stepX[step]!;
        const y = atY + stepY[step]!;
        if (x < 0 || y < 0 || x >= width || y >= height) continue;
        const next = y * width + x;
        const cell = cells[next]!;
        if (cell > cliff) ground |= (1 << step) & 15;
        else if (cell === water || cell === cliff || step > 3) continue;
        const known = costs[next]!;
        // No step is free, and a settled cell counts as cheaper than any.
        if (known <= cost) continue;
        const price =
          cell === river
            ? BRIDGING
            : cell < water
              ? BUILT_BRIDGE
              : goingByGrain[(((north + y + 190) & GRAIN_MASK) * GRAIN_SIDE) | ((west + x + 31) & GRAIN_MASK)]!;
        const total = cost + (step > 3 ? (price * 23) >> 4 : price);
        if (total >= known) continue;
        costs[next] = total;
        cameBy[next] = step;
        const priority = QUEUE_REACH + ((total + reckon(x - goalX, y - goalY) - distance) >> COARSE);
        queue.push((y << 16) | x, Math.max(0, Math.min(2 * QUEUE_REACH, priority)));
      }
    }
    return false;
  }
}

const reckon = (east: number, south: number) => (RECKONING * Math.sqrt(east * east + south * south)) | 0;

/** Rounds off the corners of a way, wherever it and the ground that it moves over are open. */
function smoothed(way: Point[], isOpen: (point: Point) => boolean): Point[] {
  const rounded = way.map((_, i) => {
    const reach = Math.min(SMOOTHING, i, way.length - 1 - i);
    let x = 0;
    let y = 0;
    for (let near = i - reach; near <= i + reach; near++) {
      x += way[near]!.x;
      y += way[near]!.y;
    }
    return { x: Math.round(x / (2 * reach + 1)), y: Math.round(y / (2 * reach + 1)) };
  });
  // Each stretch runs between two points that rounding left in place, so it can be taken or left on its own.
  let first = 0;
  let isClear = true;
  for (let i = 1; i < way.length; i++) {
    const before = rounded[i - 1]!;
    const point = rounded[i]!;
    isClear &&=
      isOpen(point) && isOpen(way[i]!) && (isOpen({ x: before.x, y: point.y }) || isOpen({ x: point.x, y: before.y }));
    if (point.x !== way[i]!.x || point.y !== way[i]!.y) continue;
    if (!isClear) for (let kept = first + 1; kept < i; kept++) rounded[kept] = way[kept]!;
    first = i;
    isClear = true;
  }
  return rounded;
}

/** Fills in the corner of each diagonal step. */
function joined(way: Point[], isOpen: (point: Point) => boolean): Point[] {
  const cells = [way[0]!];
  for (let i = 1; i < way.length; i++) {
    const before = way[i - 1]!;
    const point = way[i]!;
    const corner = { x: before.x, y: point.y };
    if (before.x !== point.x && before.y !== point.y) cells.push(isOpen(corner) ? corner : { x: point.x, y: before.y });
    cells.push(point);
  }
  return cells;
}

// Finds one road's way over the terrain, within a corridor around its ends.
import type { Box, Point } from "../../core/geometry.ts";
import { COMMON_LEGEND, VOID } from "../../level/cells.ts";
import { fillBox, holds } from "./boxes.ts";
import { grainAt } from "./noise.ts";
import { CLIFF, RIVER, WATER } from "./plan.ts";
import type { Site } from "./site.ts";
import type { Terrain } from "./terrain.ts";

/** What a cell is to a road. Beside these, any other value is open ground. */
const BLOCKED = WATER;
const BUILT_BRIDGE = 0;

const EASIEST = 4;
/** Added on the worst of the ground that noise makes hard going. It is what makes a road wind. */
const ROUGHEST = 26;
const BRIDGING = 110;
/** A cell still to go is reckoned at this. It is above the easiest, which trades the very best way for a quick search. */
const RECKONING = 15;
const QUEUE = 1024;
const SMOOTHING = 3;
const STEP_X = [0, 1, 0, -1, 1, 1, -1, -1];
const STEP_Y = [-1, 0, 1, 0, -1, 1, 1, -1];
const UNSEEN = 0x3fffffff;
const SETTLED = -1;

export class Router {
  private readonly terrain: Terrain;
  private cells = new Uint8Array(0);
  private costs = new Int32Array(0);
  private cameBy = new Uint8Array(0);
  /** Pairs of a cell and the entry after it in its bucket. */
  private entries = new Int32Array(0);
  private readonly firstByBucket = new Int32Array(QUEUE);

  constructor(terrain: Terrain) {
    this.terrain = terrain;
  }

  /** The cells of a road, each sharing a side with the last, or none when there is no way. `sites` lie in the corridor. */
  route(from: Point, to: Point, corridor: Box, sites: Site[]): Point[] {
    this.survey(corridor, sites);
    const local = ({ x, y }: Point) => (y - corridor.y) * corridor.width + x - corridor.x;
    if (!this.search(local(from), to, corridor)) return [];
    const way = [to];
    for (let { x, y } = to; x !== from.x || y !== from.y; way.push({ x, y })) {
      const step = this.cameBy[local({ x, y })]!;
      x -= STEP_X[step]!;
      y -= STEP_Y[step]!;
    }
    const isOpen = (point: Point) => {
      const cell = this.cells[local(point)]!;
      return cell !== BLOCKED && cell !== CLIFF && cell !== RIVER && cell !== BUILT_BRIDGE;
    };
    return joined(smoothed(way, isOpen), isOpen);
  }

  private survey(corridor: Box, sites: Site[]): void {
    const area = corridor.width * corridor.height;
    if (this.cells.length < area) {
      this.cells = new Uint8Array(2 * area);
      this.costs = new Int32Array(2 * area);
      this.cameBy = new Uint8Array(2 * area);
      this.entries = new Int32Array(32 * area);
    }
    const cells = this.terrain.read("cells", corridor, this.cells);
    this.costs.fill(UNSEEN, 0, area);
    for (const site of sites) {
      fillBox(cells, corridor, site, BLOCKED);
      if (!site.prefab.span) continue;
      for (const [at, cell] of site.shape.sketch.cells.entries()) {
        const x = site.x + (at % site.width);
        const y = site.y + Math.floor(at / site.width);
        if (cell !== VOID && COMMON_LEGEND[cell]!.walkable && holds(corridor, x, y))
          cells[(y - corridor.y) * corridor.width + x - corridor.x] = BUILT_BRIDGE;
      }
    }
  }

  /** A* on a ring of buckets. Steps may be diagonal, but only over open ground, so a bridge is straight. */
  private search(start: number, goal: Point, corridor: Box): boolean {
    const { cells, costs, cameBy, entries, firstByBucket } = this;
    const { sway } = this.terrain.atlas;
    const { width, height } = corridor;
    const goalX = goal.x - corridor.x;
    const goalY = goal.y - corridor.y;
    const reckon = (x: number, y: number) =>
      (RECKONING * Math.sqrt((x - goalX) * (x - goalX) + (y - goalY) * (y - goalY))) | 0;
    const isBarred = (cell: number) => cell === BLOCKED || cell === CLIFF || cell === RIVER;
    let lowest = reckon(start % width, (start / width) | 0);
    firstByBucket.fill(-1);
    firstByBucket[lowest % QUEUE] = 0;
    entries[0] = start;
    entries[1] = -1;
    costs[start] = 0;
    for (let used = 2, waiting = 1; waiting > 0; waiting--) {
      while (firstByBucket[lowest % QUEUE] === -1) lowest++;
      const entry = firstByBucket[lowest % QUEUE]!;
      const at = entries[entry]!;
      firstByBucket[lowest % QUEUE] = entries[entry + 1]!;
      const cost = costs[at]!;
      if (cost === SETTLED) continue;
      costs[at] = SETTLED;
      const atY = (at / width) | 0;
      const atX = at - atY * width;
      if (atX === goalX && atY === goalY) return true;
      const isBridging = cells[at] === RIVER;
      for (let step = 0; step < 8; step++) {
        const x = atX + STEP_X[step]!;
        const y = atY + STEP_Y[step]!;
        if (x < 0 || y < 0 || x >= width || y >= height || (isBridging && step !== cameBy[at])) continue;
        const next = y * width + x;
        const cell = cells[next]!;
        if (costs[next] === SETTLED || cell === BLOCKED || cell === CLIFF) continue;
        if (step > 3 && (cell === RIVER || isBarred(cells[atY * width + x]!) || isBarred(cells[y * width + atX]!)))
          continue;
        const rough = Math.min(1, Math.abs(grainAt(sway, corridor.x + x + 31, corridor.y + y + 190)) * 2.2);
        const going = cell === RIVER ? BRIDGING : cell === BUILT_BRIDGE ? EASIEST : EASIEST + ROUGHEST * rough;
        const total = cost + ((step > 3 ? going * 1.42 : going) | 0);
        if (total >= costs[next]!) continue;
        costs[next] = total;
        cameBy[next] = step;
        const bucket = Math.max(lowest, total + reckon(x, y)) % QUEUE;
        entries[used] = next;
        entries[used + 1] = firstByBucket[bucket]!;
        firstByBucket[bucket] = used;
        used += 2;
        waiting++;
      }
    }
    return false;
  }
}

/** Rounds off the corners of a way, wherever it and the ground that it moves over are open. */
function smoothed(way: Point[], isOpen: (point: Point) => boolean): Point[] {
  const rounded = way.map((_, i) => {
    const reach = Math.min(SMOOTHING, i, way.length - 1 - i);
    let [x, y] = [0, 0];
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
    const [before, point] = [rounded[i - 1]!, rounded[i]!];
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
    const [before, point] = [way[i - 1]!, way[i]!];
    const corner = { x: before.x, y: point.y };
    if (before.x !== point.x && before.y !== point.y) cells.push(isOpen(corner) ? corner : { x: point.x, y: before.y });
    cells.push(point);
  }
  return cells;
}

import { DX_BY_SIDE, DY_BY_SIDE, FACINGS, type Facing, type Place } from "../core/geometry.ts";
import { append } from "../core/lists.ts";
import { BucketQueue } from "../grid/bucket-queue.ts";
import type { CellBits } from "../grid/cell-bits.ts";
import type { Link } from "../level/level.ts";

// A place is packed as its floor, y and x, which fill 30 bits at the limits. A step adds the side that it goes towards.
const SIDE = 3;
const X_SHIFT = 2;
const Y_SHIFT = 14;
const FLOOR_SHIFT = 26;
const COORDINATE = 4095;
/** A step west into the eastmost column, which none can take. */
const NONE = -1;
const pack = ({ floor, x, y }: Place) => (floor << FLOOR_SHIFT) | (y << Y_SHIFT) | (x << X_SHIFT);
const xOf = (packed: number) => (packed >> X_SHIFT) & COORDINATE;
const yOf = (packed: number) => (packed >> Y_SHIFT) & COORDINATE;
const unpack = (packed: number): Place => ({ floor: packed >>> FLOOR_SHIFT, x: xOf(packed), y: yOf(packed) });

// A cell's mark holds the side towards which it was entered, these two flags, and above them the number of that search.
const GUARDED = 4;
const LINKED = 8;
const ONE_SEARCH = 16;
const LAST_SEARCH = 1 << 30;

/** Whether a cell may be entered by a step with this heading, or without one by a ride. */
export type MayStep = (onto: Place, heading: Facing | undefined) => boolean;

/** By packed end of a link: where the ride there began and the steps taken on arrival, or nothing if it was walked to. */
type Arrivals = Map<number, { from: number; steps: number } | undefined>;

/**
 * Shortest paths by A*, so that one costs about the ground between its ends. With links, a step away from the end may
 * be the quickest, so it spreads evenly instead.
 */
export class Pathfinder {
  private readonly openByFloor: CellBits[];
  private readonly marksByFloor: Int32Array[];
  private readonly ridesByPlace = new Map<number, number[]>();
  private readonly queue = new BucketQueue(2);
  private search = 0;

  /** Each search is asked before it steps onto or off one of the `guarded` cells. */
  constructor(openByFloor: CellBits[], guarded: Place[], links: Link[]) {
    this.openByFloor = openByFloor;
    this.marksByFloor = openByFloor.map(({ width, height }) => new Int32Array(width * height));
    const isOpen = ({ floor, x, y }: Place) => openByFloor[floor]?.has(x, y);
    for (const place of guarded) if (isOpen(place)) this.flag(place, GUARDED);
    for (const { from, to, oneWay } of links) {
      if (!isOpen(from) || !isOpen(to)) continue;
      append(this.ridesByPlace, pack(from), pack(to));
      if (!oneWay) append(this.ridesByPlace, pack(to), pack(from));
      for (const end of [from, to]) this.flag(end, LINKED);
    }
  }

  /** From an open cell, with both its ends. With `orNearest` it is never null, and stops as near the end as it can. */
  between(from: Place, to: Place, mayStep: MayStep, orNearest = false): Place[] | null {
    const arrivals: Arrivals = new Map();
    const start = pack(from);
    let place = unpack(this.spread(start, to, mayStep, arrivals));
    if (!orNearest && (place.floor !== to.floor || place.x !== to.x || place.y !== to.y)) return null;
    const path = [place];
    while (pack(place) !== start) {
      const { floor, x, y } = place;
      const mark = this.marksByFloor[floor]![y * this.openByFloor[floor]!.width + x]!;
      const ride = mark & LINKED && arrivals.get(pack(place));
      place = ride ? unpack(ride.from) : { floor, x: x - DX_BY_SIDE[mark & SIDE]!, y: y - DY_BY_SIDE[mark & SIDE]! };
      path.push(place);
    }
    return path.reverse();
  }

  /** Gives the place reached that is nearest the end. A priority counts the steps that did not lead towards it. */
  private spread(start: number, end: Place, mayStep: MayStep, arrivals: Arrivals): number {
    const { queue, openByFloor, marksByFloor } = this;
    const { floor: endFloor, x: endX, y: endY } = end;
    const search = this.nextSearch();
    const isGuided = this.ridesByPlace.size === 0;
    let nearest = start;
    let least = Infinity;
    queue.restart(0);
    let floor = start >>> FLOOR_SHIFT;
    let open = openByFloor[floor]!;
    let marks = marksByFloor[floor]!;
    for (let onward = start; onward !== NONE || queue.size > 0; ) {
      const step = onward === NONE ? queue.pop() : onward;
      onward = NONE;
      if (!isGuided) {
        floor = step >>> FLOOR_SHIFT;
        open = openByFloor[floor]!;
        marks = marksByFloor[floor]!;
      }
      const { width } = open;
      const x = xOf(step);
      const y = yOf(step);
      const cell = y * width + x;
      const mark = marks[cell]!;
      if (mark >= search) continue;
      const here = step & ~SIDE;
      if (mark & GUARDED && here !== start) {
        const hasRidden = arrivals.get(here)?.steps === queue.lowest;
        if (!hasRidden && !mayStep({ floor, x, y }, FACINGS[step & SIDE])) continue;
      }
      if (mark & LINKED) this.board(here, arrivals, mayStep);
      marks[cell] = search | (mark & (GUARDED | LINKED)) | (step & SIDE);
      const squared = (x - endX) * (x - endX) + (y - endY) * (y - endY);
      if (squared < least && floor === endFloor) {
        nearest = here;
        least = squared;
        if (squared === 0) break;
      }
      const sides = mark & GUARDED ? sidesOut({ floor, x, y }, open, mayStep) : open.sidesAt(x, y);
      if (sides & 1 && marks[cell - width]! < search)
        onward = offer(queue, onward, here - (1 << Y_SHIFT), isGuided && y > endY);
      if (sides & 4 && marks[cell + width]! < search)
        onward = offer(queue, onward, here + (1 << Y_SHIFT) + 2, isGuided && y < endY);
      if (sides & 2 && marks[cell + 1]! < search)
        onward = offer(queue, onward, here + (1 << X_SHIFT) + 1, isGuided && x < endX);
      if (sides & 8 && marks[cell - 1]! < search)
        onward = offer(queue, onward, here - (1 << X_SHIFT) + 3, isGuided && x > endX);
    }
    return nearest;
  }

  /** Takes the rides from a place that has just been entered. */
  private board(here: number, arrivals: Arrivals, mayStep: MayStep): void {
    const steps = this.queue.lowest;
    // It may have been reached on foot before a ride arrived.
    if (arrivals.get(here)?.steps !== steps) arrivals.set(here, undefined);
    for (const there of this.ridesByPlace.get(here) ?? []) {
      if (arrivals.has(there) || !mayStep(unpack(there), undefined)) continue;
      arrivals.set(there, { from: here, steps: steps + 1 });
      this.queue.push(there, steps + 1);
    }
  }

  /** Numbering the searches spares clearing the marks, until the numbers run out. */
  private nextSearch(): number {
    if (this.search === LAST_SEARCH) {
      for (const marks of this.marksByFloor) marks.set(marks.map((mark) => mark & (GUARDED | LINKED)));
      this.search = 0;
    }
    this.search += ONE_SEARCH;
    return this.search;
  }

  private flag({ floor, x, y }: Place, flag: number): void {
    this.marksByFloor[floor]![y * this.openByFloor[floor]!.width + x]! |= flag;
  }
}

/** The sides by which a guarded cell may be left, as bits. */
function sidesOut({ floor, x, y }: Place, open: CellBits, mayStep: MayStep): number {
  let sides = open.sidesAt(x, y);
  for (let side = 0; side < 4; side++) {
    const onto = { floor, x: x + DX_BY_SIDE[side]!, y: y + DY_BY_SIDE[side]! };
    if (sides & (1 << side) && !mayStep(onto, FACINGS[side])) sides ^= 1 << side;
  }
  return sides;
}

/** The cell that a step came from. */
export function behind({ floor, x, y }: Place, heading: Facing): Place {
  const side = FACINGS.indexOf(heading);
  return { floor, x: x - DX_BY_SIDE[side]!, y: y - DY_BY_SIDE[side]! };
}

/** The way of a step between neighbours; undefined for a ride. */
export const headingOf = (from: Place, to: Place): Facing | undefined =>
  from.floor === to.floor
    ? FACINGS.find((_, side) => to.x - from.x === DX_BY_SIDE[side] && to.y - from.y === DY_BY_SIDE[side])
    : undefined;

/** The latest step towards the end would leave the queue next, so it is given back in place of being queued. */
function offer(queue: BucketQueue, onward: number, step: number, isTowards: boolean): number {
  if (isTowards && onward === NONE) return step;
  queue.push(isTowards ? onward : step, queue.lowest + +!isTowards);
  return isTowards ? step : onward;
}

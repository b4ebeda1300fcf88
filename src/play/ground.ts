import type { Place, Point } from "../core/geometry.ts";
import { walkableByType } from "../level/cells.ts";
import type { Door, Floor } from "../level/level.ts";

/** A cell where there is something to do. */
export interface Spot {
  lock: Door | undefined;
  /** The keys that can be taken from here. */
  keys: { thing: string; item: string }[];
  rides: Place[];
  isGoal: boolean;
}

/** What a search does on coming to a spot. */
type Reaction = "pass" | "turn-back" | "stop";

// A cell's two low bits say what it is. During a search, the bits above say how it was entered.
const BLOCKED = 0;
const CLEAR = 1;
const SPOT = 2;
const KIND = 3;
const NORTH = 4;
const EAST = 8;
const SOUTH = 12;
const WEST = 16;
const ORIGIN = 20;

/** One floor, laid out for many breadth-first searches. Its blocked rim keeps every step in bounds. */
export class Ground {
  private readonly index: number;
  private readonly stride: number;
  private readonly marks: Uint8Array;
  private readonly queue: Int32Array;
  private readonly spots = new Map<number, Spot>();
  private tail = 0;

  constructor({ width, height, cells, legend, things }: Floor, index: number) {
    const stride = width + 1;
    const marks = new Uint8Array(stride * (height + 2));
    const walkable = walkableByType(legend);
    for (let y = 0, cell = 0; y < height; y++)
      for (let end = cell + width; cell < end; cell++) marks[cell + y + stride] = walkable[cells[cell]!]!;
    for (const thing of things) {
      if (!thing.solid) continue;
      for (let y = thing.y; y < thing.y + thing.height; y++)
        for (let x = thing.x; x < thing.x + thing.width; x++) marks[(y + 1) * stride + x] = BLOCKED;
    }
    this.index = index;
    this.stride = stride;
    this.marks = marks;
    this.queue = new Int32Array(cells.length + 1);
  }

  /** Makes a cell a spot, unless nobody can stand there. It may lie one step off the floor. */
  addSpot(x: number, y: number): Spot | undefined {
    const cell = this.cellOf({ x, y });
    if (this.marks[cell] === CLEAR) {
      this.marks[cell] = SPOT;
      this.spots.set(cell, { lock: undefined, keys: [], rides: [], isGoal: false });
    }
    return this.spots.get(cell);
  }

  spotAt(point: Point): Spot | undefined {
    const cell = this.cellOf(point);
    return (this.marks[cell]! & KIND) === SPOT ? this.spots.get(cell) : undefined;
  }

  /** Searches outwards from a spot, over the cells not seen since `forget`, until `judge` says to stop. */
  search(from: Point, judge: (spot: Spot, place: Place) => Reaction): Place | undefined {
    const { marks, queue, stride } = this;
    let tail = this.tail;
    let head = tail;
    let found: Place | undefined;
    const first = this.cellOf(from);
    if (marks[first] !== SPOT) return undefined;
    marks[first] = SPOT | ORIGIN;
    queue[tail++] = first;
    while (head < tail) {
      const cell = queue[head++]!;
      if ((marks[cell]! & KIND) === SPOT) {
        const place = this.placeOf(cell);
        const reaction = judge(this.spots.get(cell)!, place);
        if (reaction === "turn-back") continue;
        if (reaction === "stop") {
          found = place;
          break;
        }
      }
      tail = enter(marks, queue, tail, cell - stride, NORTH);
      tail = enter(marks, queue, tail, cell + 1, EAST);
      tail = enter(marks, queue, tail, cell + stride, SOUTH);
      tail = enter(marks, queue, tail, cell - 1, WEST);
    }
    this.tail = tail;
    return found;
  }

  /** From where its search began to a place that it saw. */
  pathTo(end: Point): Place[] {
    const { marks, stride } = this;
    const path: Place[] = [];
    for (let cell = this.cellOf(end); ; ) {
      path.push(this.placeOf(cell));
      const entry = marks[cell]! & ~KIND;
      if (entry === ORIGIN) return path.reverse();
      cell += entry === NORTH ? stride : entry === SOUTH ? -stride : entry === EAST ? -1 : 1;
    }
  }

  forget(): void {
    const { marks, queue, tail } = this;
    for (let i = 0; i < tail; i++) marks[queue[i]!]! &= KIND;
    this.tail = 0;
  }

  private cellOf({ x, y }: Point): number {
    return (y + 1) * this.stride + x;
  }

  private placeOf(cell: number): Place {
    const row = (cell / this.stride) | 0;
    return { floor: this.index, x: cell - row * this.stride, y: row - 1 };
  }
}

/** Whether a cell is new cannot be predicted, so that is settled by arithmetic and not by a branch. */
function enter(marks: Uint8Array, queue: Int32Array, tail: number, cell: number, entry: number): number {
  const mark = marks[cell]!;
  const isNew = +((mark - CLEAR) >>> 0 <= SPOT - CLEAR);
  marks[cell] = mark | Math.imul(isNew, entry);
  queue[tail] = cell;
  return tail + isNew;
}

import { DX_BY_SIDE, DY_BY_SIDE, type Place } from "../core/geometry.ts";
import { append } from "../core/lists.ts";
import { BucketQueue } from "../grid/bucket-queue.ts";
import type { CellBits } from "../grid/cell-bits.ts";
import type { Link } from "../level/level.ts";

// The queue holds a cell above the way that leads into it: a side, or a ride.
const WAY_BITS = 3;
const WAY = (1 << WAY_BITS) - 1;
const [NORTH, EAST, SOUTH, WEST, RIDE] = [0, 1, 2, 3, 4];
// A cell's mark holds the way that it was entered, these two flags, and above them the number of that search.
const GUARDED = 8;
const LINKED = 16;
const ONE_SEARCH = 32;
const LAST_SEARCH = 1 << 30;

/**
 * Shortest paths by A*, so that one costs about the ground between its ends. With links, a step away from the end may
 * be the quickest, so it spreads evenly instead. Cells are numbered on through all the floors.
 */
export class Pathfinder {
  private readonly openByFloor: CellBits[];
  private readonly firstByFloor = [0];
  private readonly markByCell: Int32Array;
  private readonly ridesByCell = new Map<number, number[]>();
  private readonly queue = new BucketQueue(2);
  private search = 0;

  /** Each search is asked before it enters one of the `guarded` cells. */
  constructor(openByFloor: CellBits[], guarded: Place[], links: Link[]) {
    this.openByFloor = openByFloor;
    for (const { width, height } of openByFloor) this.firstByFloor.push(this.firstByFloor.at(-1)! + width * height);
    this.markByCell = new Int32Array(this.firstByFloor.at(-1)!);
    const isOpen = ({ floor, x, y }: Place) => openByFloor[floor]?.has(x, y);
    for (const place of guarded) if (isOpen(place)) this.markByCell[this.cellOf(place)]! |= GUARDED;
    for (const { from, to } of links) {
      if (!isOpen(from) || !isOpen(to)) continue;
      append(this.ridesByCell, this.cellOf(from), this.cellOf(to));
      append(this.ridesByCell, this.cellOf(to), this.cellOf(from));
    }
    for (const cell of this.ridesByCell.keys()) this.markByCell[cell]! |= LINKED;
  }

  /** From an open cell, with both its ends. With `orNearest` it is never null, and stops as near the end as it can. */
  between(from: Place, to: Place, mayEnter: (place: Place) => boolean, orNearest = false): Place[] | null {
    const boardedByCell = new Map<number, number>();
    const start = this.cellOf(from);
    let place = this.placeOf(this.spread(start, to, mayEnter, boardedByCell));
    if (!orNearest && (place.floor !== to.floor || place.x !== to.x || place.y !== to.y)) return null;
    const path = [place];
    for (let cell = this.cellOf(place); cell !== start; cell = this.cellOf(place)) {
      const way = this.markByCell[cell]! & WAY;
      place =
        way === RIDE
          ? this.placeOf(boardedByCell.get(cell)!)
          : { floor: place.floor, x: place.x - DX_BY_SIDE[way]!, y: place.y - DY_BY_SIDE[way]! };
      path.push(place);
    }
    return path.reverse();
  }

  /** Gives the cell reached that is nearest the end. A priority counts the steps so far that did not lead towards it. */
  private spread(
    start: number,
    end: Place,
    mayEnter: (place: Place) => boolean,
    boardedByCell: Map<number, number>,
  ): number {
    const { markByCell, queue } = this;
    const { floor: endFloor, x: endX, y: endY } = end;
    const search = this.nextSearch();
    const unguided = +(this.ridesByCell.size > 0);
    let [nearest, least] = [start, Infinity];
    let [floor, first, beyond, width] = [0, 0, 0, 0];
    let open = this.openByFloor[0]!;
    queue.restart(0);
    queue.push(start << WAY_BITS, 0);
    while (queue.size > 0) {
      const entry = queue.pop();
      const cell = entry >> WAY_BITS;
      const mark = markByCell[cell]!;
      if (mark >= search) continue;
      if (cell < first || cell >= beyond) {
        floor = this.floorOf(cell);
        first = this.firstByFloor[floor]!;
        beyond = this.firstByFloor[floor + 1]!;
        open = this.openByFloor[floor]!;
        width = open.width;
      }
      const y = ((cell - first) / width) | 0;
      const x = cell - first - y * width;
      if (mark & GUARDED && cell !== start && !mayEnter({ floor, x, y })) continue;
      markByCell[cell] = search | (mark & (GUARDED | LINKED)) | (entry & WAY);
      const squared = (x - endX) * (x - endX) + (y - endY) * (y - endY);
      if (squared < least && floor === endFloor) {
        nearest = cell;
        least = squared;
        if (squared === 0) break;
      }
      const { lowest } = queue;
      if (open.has(x, y - 1) && markByCell[cell - width]! < search)
        queue.push(((cell - width) << WAY_BITS) | NORTH, lowest + (unguided | +(y <= endY)));
      if (open.has(x, y + 1) && markByCell[cell + width]! < search)
        queue.push(((cell + width) << WAY_BITS) | SOUTH, lowest + (unguided | +(y >= endY)));
      if (open.has(x + 1, y) && markByCell[cell + 1]! < search)
        queue.push(((cell + 1) << WAY_BITS) | EAST, lowest + (unguided | +(x >= endX)));
      if (open.has(x - 1, y) && markByCell[cell - 1]! < search)
        queue.push(((cell - 1) << WAY_BITS) | WEST, lowest + (unguided | +(x <= endX)));
      if (mark & LINKED) {
        for (const arrival of this.ridesByCell.get(cell)!) {
          if (boardedByCell.has(arrival)) continue;
          boardedByCell.set(arrival, cell);
          queue.push((arrival << WAY_BITS) | RIDE, lowest + 1);
        }
      }
    }
    return nearest;
  }

  /** Numbering the searches spares clearing the marks, until the numbers run out. */
  private nextSearch(): number {
    if (this.search === LAST_SEARCH) {
      this.markByCell.set(this.markByCell.map((mark) => mark & (GUARDED | LINKED)));
      this.search = 0;
    }
    this.search += ONE_SEARCH;
    return this.search;
  }

  private cellOf({ floor, x, y }: Place): number {
    return this.firstByFloor[floor]! + y * this.openByFloor[floor]!.width + x;
  }

  private floorOf(cell: number): number {
    let floor = 0;
    while (cell >= this.firstByFloor[floor + 1]!) floor++;
    return floor;
  }

  private placeOf(cell: number): Place {
    const floor = this.floorOf(cell);
    const { width } = this.openByFloor[floor]!;
    const local = cell - this.firstByFloor[floor]!;
    return { floor, x: local % width, y: (local / width) | 0 };
  }
}

import { CellBits } from "../../grid/cell-bits.ts";
import { DOOR, VOID, WALL } from "../../level/cells.ts";
import type { Span } from "../../level/level.ts";
import type { Works } from "./works.ts";

export interface Link {
  /** The cells to dig, from the far end back. */
  cells: number[];
  /** The walkable cell that it arrives at. */
  target: number;
}

/**
 * A breadth-first search through rock for the shortest link that looks built: it meets rooms and doors head on, and
 * never takes the wall from their sides.
 */
export class LinkSearch {
  private readonly works: Works;
  private readonly offsets: number[];
  private readonly inRoom: CellBits;
  /** 1 + the side towards which a cell was entered; 0 for one that this search has not reached. */
  private readonly enteredByCell: Uint8Array;
  private readonly queue: number[] = [];

  constructor(works: Works) {
    const { width, height, rooms } = works.floor;
    this.works = works;
    this.offsets = [-width, 1, width, -1];
    this.enteredByCell = new Uint8Array(width * height);
    this.inRoom = new CellBits(width, height);
    for (const { spans } of rooms) this.inRoom.setSpans(spans);
  }

  find(from: Span[], isTarget: (cell: number) => boolean): Link | undefined {
    const { queue, enteredByCell, offsets, works } = this;
    for (const cell of queue) enteredByCell[cell] = 0;
    queue.length = 0;
    for (const [y, first, last] of from) {
      for (let x = first; x <= last; x++) {
        const cell = y * works.floor.width + x;
        for (let side = 0; side < 4; side++) if (this.opensTowards(cell, side)) this.enter(cell, side, isTarget);
      }
    }
    for (let head = 0; head < queue.length; head++) {
      const cell = queue[head]!;
      const side = enteredByCell[cell]! - 1;
      // Straight on comes first, so that of equally short links the one with the fewest bends is found.
      for (let tried = 0, ways = this.isFramed(cell - offsets[side]!) ? 1 : 3; tried < ways; tried++) {
        const onward = (side + (tried === 2 ? 3 : tried)) & 3;
        const next = cell + offsets[onward]!;
        if (isTarget(next)) return { cells: this.pathTo(cell), target: next };
        this.enter(cell, onward, isTarget);
      }
    }
    return undefined;
  }

  /** Whether a link's cell needs to be a door: it touches a room, and no door is there yet. */
  needsDoor(cell: number): boolean {
    const { cells } = this.works.floor;
    const around = this.offsets.map((offset) => cell + offset);
    return around.some((next) => this.isRoom(next)) && !around.some((next) => cells[next] === DOOR);
  }

  private enter(from: number, side: number, isTarget: (cell: number) => boolean): void {
    const { works, offsets } = this;
    const { width, height, cells } = works.floor;
    const cell = from + offsets[side]!;
    if (cells[cell] !== WALL && cells[cell] !== VOID) return;
    const x = cell % width;
    const y = (cell / width) | 0;
    if (this.enteredByCell[cell] || works.isKept(cell) || x < 1 || y < 1 || x > width - 2 || y > height - 2) return;
    const across = offsets[(side + 1) & 3]!;
    const ahead = cell + offsets[side]!;
    if (this.isFramed(cell + across) || this.isFramed(cell - across)) return;
    if (this.isFramed(ahead) && !(isTarget(ahead) && this.opensTowards(ahead, side ^ 2))) return;
    const isDoorway = this.isRoom(from) || this.isRoom(ahead);
    if (isDoorway && (this.isWalkable(cell + across) || this.isWalkable(cell - across))) return;
    this.enteredByCell[cell] = side + 1;
    this.queue.push(cell);
  }

  /** A door opens only along the way through it. */
  private opensTowards(cell: number, side: number): boolean {
    const { cells } = this.works.floor;
    const behind = cell - this.offsets[side]!;
    return cells[cell] !== DOOR || (this.isWalkable(behind) && cells[behind] !== DOOR);
  }

  private pathTo(last: number): number[] {
    const cells: number[] = [];
    for (let cell = last; this.enteredByCell[cell]; cell -= this.offsets[this.enteredByCell[cell]! - 1]!)
      cells.push(cell);
    return cells;
  }

  /** Rooms and doors keep the walls round them. */
  private isFramed(cell: number): boolean {
    return this.works.floor.cells[cell] === DOOR || this.isRoom(cell);
  }

  private isRoom(cell: number): boolean {
    const { width } = this.works.floor;
    return this.inRoom.has(cell % width, (cell / width) | 0);
  }

  private isWalkable(cell: number): boolean {
    const { width } = this.works.floor;
    return this.works.isWalkable(cell % width, Math.floor(cell / width));
  }
}

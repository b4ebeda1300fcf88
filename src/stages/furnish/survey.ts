import type { Point } from "../../core/geometry.ts";
import { BACKING, type Clearance } from "../../level/clearance.ts";

const NORTH = 0;
const EAST = 1;
const SOUTH = 2;
const WEST = 3;

/** The shape of the zone that is being furnished. One survey serves a whole floor, so that rooms allocate nothing. */
export class Survey {
  /** By the way that a prop would face: the cells with a wall behind it, row by row. */
  readonly wallCells: number[][] = [[], [], [], []];
  readonly wallCounts = [0, 0, 0, 0];
  /** Each is `cell * 4 + facing`. */
  readonly corners: number[] = [];
  cornerCount = 0;
  west = 0;
  east = 0;
  north = 0;
  south = 0;
  /** The side of the room that its main door is on. */
  doorSide = SOUTH;
  /** The room is mirrored about a line towards that side. This is twice the line's x or y, so that it is whole. */
  doubleAxis = 0;

  get wallLength(): number {
    const counts = this.wallCounts;
    return counts[0]! + counts[1]! + counts[2]! + counts[3]!;
  }

  /** The way to face so that a prop's front runs along the room's long axis. */
  get broadside(): number {
    return this.east - this.west >= this.south - this.north ? SOUTH : EAST;
  }

  /** The first and last x or y across the front of a prop that faces this way. */
  firstAcross(facing: number): number {
    return facing & 1 ? this.north : this.west;
  }

  lastAcross(facing: number): number {
    return facing & 1 ? this.south : this.east;
  }

  /** How many cells the room measures in the direction of `facing`. */
  depth(facing: number): number {
    return 1 + (facing & 1 ? this.east - this.west : this.south - this.north);
  }

  /** The cell at `across`, `forward` cells from the end of the room that is behind a prop facing this way. */
  cellAt(space: Clearance, facing: number, across: number, forward: number): number {
    if (facing & 1) return space.cellAt(facing === EAST ? this.west + forward : this.east - forward, across);
    return space.cellAt(across, facing === SOUTH ? this.north + forward : this.south - forward);
  }

  /** The main door is the one nearest to `arrival`, of those on a corridor if there are any. */
  take(space: Clearance, arrival: Point): void {
    const { stateByCell, zoneCells, area, offsetBySide } = space;
    const { wallCells, wallCounts } = this;
    wallCounts.fill(0);
    this.cornerCount = 0;
    this.doorSide = SOUTH;
    let nearest = Number.MAX_SAFE_INTEGER;
    for (let index = 0; index < area; index++) {
      const cell = zoneCells[index]!;
      const state = stateByCell[cell]!;
      let walls = 0;
      for (let side = 0; side < 4; side++) {
        const next = cell + offsetBySide[side]!;
        const nextState = stateByCell[next]!;
        if (nextState === state) continue;
        if (nextState & BACKING) {
          walls |= 1 << side;
          wallCells[side ^ 2]![wallCounts[side ^ 2]!++] = cell;
        } else if (space.isWalkable(next) && !space.isInside(next)) {
          const onCorridor = space.isCorridor(next) || space.isCorridor(next + offsetBySide[side]!);
          const away = Math.abs(space.xOf(next) - arrival.x) + Math.abs(space.yOf(next) - arrival.y);
          const rank = onCorridor ? away : away + stateByCell.length;
          if (rank >= nearest) continue;
          nearest = rank;
          this.doorSide = side;
        }
      }
      if (walls & ((1 << NORTH) | (1 << SOUTH)) && walls & ((1 << EAST) | (1 << WEST)))
        this.corners[this.cornerCount++] =
          cell * 4 + (walls & (1 << NORTH) ? SOUTH : walls & (1 << WEST) ? EAST : WEST);
    }
    this.measure(space);
  }

  private measure(space: Clearance): void {
    const { zoneCells, area, stride } = space;
    this.north = space.yOf(zoneCells[0]!);
    this.south = space.yOf(zoneCells[area - 1]!);
    let west = stride;
    let east = 0;
    for (let index = 0, row = space.cellAt(0, this.north); index < area; index++) {
      const cell = zoneCells[index]!;
      while (cell - row >= stride - 1) row += stride;
      if (cell - row < west) west = cell - row;
      if (cell - row > east) east = cell - row;
    }
    this.west = west;
    this.east = east;
    this.doubleAxis = this.firstAcross(this.doorSide) + this.lastAcross(this.doorSide);
  }
}

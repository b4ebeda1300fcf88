import type { Point } from "../../core/geometry.ts";
import { UNLIMITED } from "../../core/range.ts";
import { BACKING_BIT, type Clearance, ZONE_SHIFT } from "../../pipeline/clearance.ts";

const EAST = 1;
const SOUTH = 2;
const WEST = 3;

const backing = (state: number) => (state >> BACKING_BIT) & 1;
/** Negative when `next` is the state of a cell that is walkable, and in another zone. */
const leadsOut = (zone: number, next: number) => -(next >> ZONE_SHIFT) & -((next >> ZONE_SHIFT) ^ zone);

/** The shape of the zone that is being furnished. One survey serves a whole floor, so that rooms allocate nothing. */
export class RoomSurvey {
  /** By the way that a prop would face: the cells with a wall behind it, row by row. */
  wallCells: Int32Array[] = [];
  readonly wallCounts = [0, 0, 0, 0];
  corners = new Int32Array(0);
  cornerCount = 0;
  west = 0;
  east = 0;
  north = 0;
  south = 0;
  /** The side of the room that its main door is on. */
  doorSide = SOUTH;
  /** The room is mirrored about a line towards that side. This is twice the line's x or y, so that it is whole. */
  doubleAxis = 0;
  private doorRank = 0;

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
    // An offset of -0 makes a float of the sum, and then the engine would box the x of every thing.
    if (facing & 1) return space.cellAt(facing === EAST ? this.west + forward : this.east - forward, across) | 0;
    return space.cellAt(across, facing === SOUTH ? this.north + forward : this.south - forward) | 0;
  }

  take(space: Clearance, arrival: Point): void {
    const { stateByCell, zoneCells, area, stride } = space;
    if (this.corners.length <= area) this.grow(Math.max(2 * area, 256));
    const { wallCells, wallCounts, corners } = this;
    const facingNorth = wallCells[0]!;
    const facingEast = wallCells[EAST]!;
    const facingSouth = wallCells[SOUTH]!;
    const facingWest = wallCells[WEST]!;
    const zone = stateByCell[zoneCells[0]!]! >> ZONE_SHIFT;
    let northward = 0;
    let eastward = 0;
    let southward = 0;
    let westward = 0;
    let cornerCount = 0;
    let least = stride;
    let most = 0;
    this.doorSide = SOUTH;
    this.doorRank = UNLIMITED;
    this.north = space.yOf(zoneCells[0]!);
    this.south = space.yOf(zoneCells[area - 1]!);
    // A run of cells at a time: only its ends can have a wall to the west or the east.
    for (let index = 0, row = space.cellAt(0, this.north); index < area; ) {
      const first = zoneCells[index]!;
      const west = stateByCell[first - 1]!;
      let flank = west;
      let cell = first;
      for (let isLast = false; !isLast; cell++) {
        const north = stateByCell[cell - stride]!;
        const south = stateByCell[cell + stride]!;
        isLast = ++index === area || zoneCells[index] !== cell + 1;
        // Which cells have a wall is hard to predict: so write always, and count if it is so.
        facingSouth[southward] = cell;
        southward += backing(north);
        facingNorth[northward] = cell;
        northward += backing(south);
        if (isLast) flank |= stateByCell[cell + 1]!;
        if (backing((north | south) & flank)) corners[cornerCount++] = cell;
        flank = 0;
        if ((leadsOut(zone, north) | leadsOut(zone, south)) < 0) this.rankDoors(space, cell, arrival);
      }
      const last = cell - 1;
      const east = stateByCell[cell]!;
      facingEast[eastward] = first;
      eastward += backing(west);
      facingWest[westward] = last;
      westward += backing(east);
      if (leadsOut(zone, west) < 0) this.rankDoors(space, first, arrival);
      if (leadsOut(zone, east) < 0) this.rankDoors(space, last, arrival);
      while (first - row >= stride - 1) row += stride;
      least = Math.min(least, first - row);
      most = Math.max(most, last - row);
    }
    wallCounts[0] = northward;
    wallCounts[EAST] = eastward;
    wallCounts[SOUTH] = southward;
    wallCounts[WEST] = westward;
    this.cornerCount = cornerCount;
    this.west = least;
    this.east = most;
    this.doubleAxis = this.firstAcross(this.doorSide) + this.lastAcross(this.doorSide);
  }

  private grow(cells: number): void {
    const all = new Int32Array(5 * cells);
    this.wallCells = [0, 1, 2, 3].map((facing) => all.subarray(facing * cells, (facing + 1) * cells));
    this.corners = all.subarray(4 * cells);
  }

  /** The main door is the one nearest to `arrival`, of those on a corridor if there are any. */
  private rankDoors(space: Clearance, cell: number, arrival: Point): void {
    const { stateByCell, offsetBySide } = space;
    for (let side = 0; side < 4; side++) {
      const next = cell + offsetBySide[side]!;
      if (leadsOut(stateByCell[cell]! >> ZONE_SHIFT, stateByCell[next]!) >= 0) continue;
      const onCorridor = space.isCorridor(next) || space.isCorridor(next + offsetBySide[side]!);
      const away = Math.abs(space.xOf(next) - arrival.x) + Math.abs(space.yOf(next) - arrival.y);
      const rank = onCorridor ? away : away + stateByCell.length;
      if (rank >= this.doorRank) continue;
      this.doorRank = rank;
      this.doorSide = side;
    }
  }
}

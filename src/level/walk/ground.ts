// How a player moves among blocks. Positions are the level's: x east, y south, z up.
import { type Orientation, orientBox } from "../../core/geometry.ts";
import type { Xyz } from "../blocks.ts";
import { CLIMB, HARM, LOWER, OPEN, SOLID, STAIR, TALL, UPPER, WATER } from "./footing.ts";

export const NOWHERE = -1;
/** North, east, south, west, up and down. */
export const MOVES = 6;

// In half blocks.
const BODY = 4;
const JUMP = 2;
const SAFE_DROP = 6;

/** Empty layers beneath and above, which with a rim of one keep every look in bounds. */
const BELOW = 2;
const ABOVE = 4;

export interface Space {
  min: Xyz;
  size: Xyz;
}

/** A room's footing, as its file has it. */
export interface Footed {
  size: Xyz;
  footing: Uint8Array;
}

export interface Pose extends Orientation {
  min: Xyz;
}

export const AS_DRAWN: Pose = { min: [0, 0, 0], turn: 0, mirror: false };

/** Where a block of a room lies once the room is placed. With a `side` of 0 it is a point that is moved. */
export function posed([x, y, z]: Xyz, [width, height]: Xyz, pose: Pose, side = 1): Xyz {
  const box = orientBox({ x, y, width: side, height: side }, { width, height }, pose);
  return [pose.min[0] + box.x, pose.min[1] + box.y, pose.min[2] + z];
}

export const holds = ({ min, size }: Space, at: Xyz): boolean =>
  at.every((value, axis) => value >= min[axis]! && value < min[axis]! + size[axis]!);

/** Within a piece and off its side walls, so that to stand in a doorway is not to have entered. */
export const isWellInside = ({ min, size }: Space, [x, y, z]: Xyz): boolean =>
  x > min[0] &&
  y > min[1] &&
  z >= min[2] &&
  x < min[0] + size[0] - 1 &&
  y < min[1] + size[1] - 1 &&
  z < min[2] + size[2];

/** The footing of some space. A place is the cell that holds a player's feet. */
export class Ground {
  readonly kinds: Uint8Array;
  /** From a cell to its neighbour, for each of the moves. */
  readonly offsets: number[];
  private readonly space: Space;
  private readonly row: number;
  private readonly layer: number;

  constructor(space: Space) {
    const [width, length, height] = space.size;
    this.space = space;
    this.row = width + 2;
    this.layer = this.row * (length + 2);
    this.kinds = new Uint8Array(this.layer * (BELOW + height + ABOVE));
    this.offsets = [-this.row, 1, this.row, -1, this.layer, -this.layer];
  }

  cellAt([x, y, z]: Xyz): number {
    const { min } = this.space;
    return (z - min[2] + BELOW) * this.layer + (y - min[1] + 1) * this.row + x - min[0] + 1;
  }

  positionOf(cell: number): Xyz {
    const { row, layer, space } = this;
    const [x, y, z] = space.min;
    return [x + (cell % row) - 1, y + Math.floor((cell % layer) / row) - 1, z + Math.floor(cell / layer) - BELOW];
  }

  /** Lays as much of a room as lies in this space. What the room does not set stays as it was. */
  lay({ size, footing }: Footed, pose: Pose): this {
    const { kinds, layer, space } = this;
    const first = Math.max(0, space.min[2] - pose.min[2]);
    const end = Math.min(size[2], space.min[2] + space.size[2] - pose.min[2]);
    const area = size[0] * size[1];
    // Where the room's first column falls, measured within this space, and the steps to the next each way.
    const [corner, east, south] = [
      posed([0, 0, 0], size, pose),
      posed([1, 0, 0], size, pose),
      posed([0, 1, 0], size, pose),
    ];
    const [x0, y0] = [corner[0] - space.min[0], corner[1] - space.min[1]];
    const [xx, xy, yx, yy] = [east[0] - corner[0], east[1] - corner[1], south[0] - corner[0], south[1] - corner[1]];
    const base = this.cellAt([space.min[0], space.min[1], pose.min[2] + first]);
    for (let column = 0; column < area && first < end; column++) {
      const across = column % size[0];
      const down = (column - across) / size[0];
      const x = x0 + across * xx + down * yx;
      const y = y0 + across * xy + down * yy;
      if (x < 0 || y < 0 || x >= space.size[0] || y >= space.size[1]) continue;
      for (let z = first, cell = base + y * this.row + x; z < end; z++, cell += layer)
        kinds[cell] = footing[z * area + column]! || kinds[cell]! || OPEN;
    }
    return this;
  }

  fill({ min, size }: Space, kind: number): void {
    for (let z = min[2]; z < min[2] + size[2]; z++)
      for (let y = min[1]; y < min[1] + size[1]; y++) {
        const first = this.cellAt([min[0], y, z]);
        this.kinds.fill(kind, first, first + size[0]);
      }
  }

  isPlace(cell: number): boolean {
    const kind = this.kinds[cell]!;
    if (kind === 0 || kind & UPPER) return false;
    const feet = this.fills(cell, 0) ? 1 : 0;
    return this.bears(cell, feet) && this.isClear(cell, feet, feet + BODY);
  }

  /** Dry, level floor with nothing on it. */
  isFirm(cell: number): boolean {
    const { kinds, layer } = this;
    return kinds[cell] === OPEN && kinds[cell + layer] === OPEN && kinds[cell - layer] === SOLID;
  }

  /** Whether there is anything over a place, below the height `top`. */
  isRoofed(cell: number, top: number): boolean {
    const end = (top - this.space.min[2] + BELOW) * this.layer;
    for (let at = cell + 2 * this.layer; at < end; at += this.layer) if (this.kinds[at]! & (LOWER | UPPER)) return true;
    return false;
  }

  /** The place that one move from a place leads to, after any fall. */
  move(cell: number, move: number): number {
    const { kinds, layer } = this;
    const to = cell + this.offsets[move]!;
    // Most moves are along level floor, or into a wall.
    if (move < 4 && kinds[cell] === OPEN) {
      if (kinds[cell - layer] === SOLID && this.isFirm(to)) return to;
      if ((kinds[to + layer]! & SOLID) === SOLID && (kinds[to]! & SOLID) === SOLID) return NOWHERE;
    }
    if (move === 4) return (kinds[cell]! | kinds[to]!) & (CLIMB | WATER) && this.isPlace(to) ? to : NOWHERE;
    const feet = this.fills(cell, 0) ? 1 : 0;
    if (move === 5) return feet || this.fills(cell, -1) ? NOWHERE : this.landing(cell, -1);
    // The lower step of a stair is half a block nearer than its top.
    const highest = feet + JUMP + (feet && kinds[to + layer]! & STAIR ? 1 : 0);
    for (let height = feet; height <= highest; height++) {
      if (height > feet && this.fills(cell, height + BODY - 1)) break;
      if (this.isClear(to, height, height + BODY)) return this.landing(to, height);
    }
    return NOWHERE;
  }

  /** Where someone comes to rest unhurt who is let go this many half blocks above the bottom of a cell. */
  landing(cell: number, from: number): number {
    const { kinds, layer } = this;
    let height = from;
    // One may step down into a low piece, such as a street, from just above it.
    while (from >= 0 && height > from - JUMP && kinds[cell + (height >> 1) * layer] === 0) height--;
    for (; ; height--) {
      const at = cell + (height >> 1) * layer;
      if (kinds[at] === 0) return NOWHERE;
      if (this.bears(cell, height)) {
        const isCaught = kinds[at]! & (WATER | CLIMB) || kinds[at - layer]! & CLIMB;
        return (from - height <= SAFE_DROP || isCaught) && this.isPlace(at) ? at : NOWHERE;
      }
      if (this.fills(cell, height - 1)) return NOWHERE;
    }
  }

  private fills(cell: number, height: number): boolean {
    const at = cell + (height >> 1) * this.layer;
    if (height & 1) return (this.kinds[at]! & UPPER) !== 0;
    return ((this.kinds[at]! & LOWER) | (this.kinds[at - this.layer]! & TALL)) !== 0;
  }

  private isClear(cell: number, from: number, to: number): boolean {
    for (let height = from; height < to; height++) if (this.fills(cell, height)) return false;
    return true;
  }

  private bears(cell: number, height: number): boolean {
    const { kinds, layer } = this;
    const under = kinds[cell + ((height - 1) >> 1) * layer]!;
    if (kinds[cell + (height >> 1) * layer]! & (CLIMB | WATER) || under & CLIMB) return true;
    return this.fills(cell, height - 1) && !(under & HARM);
  }
}

import { NO_KIND } from "../../content/kinds.ts";
import type { Box, Size } from "../../core/geometry.ts";
import type { Trace } from "../../core/trace.ts";
import { strideFor } from "../../grid/stride.ts";
import { type CellType, COMMON_LEGEND, FLOOR, WALL } from "../../level/cells.ts";

export const CORRIDOR_CELL = COMMON_LEGEND.length;
export const LEGEND: readonly CellType[] = [
  ...COMMON_LEGEND,
  { symbol: ",", name: "corridor", walkable: true, role: "passage" },
];

/** A room, or a length of corridor. */
export interface Space {
  box: Box;
  /** `NO_KIND` for a corridor. */
  kind: number;
  /** Its kind was called for, and not drawn by weight. */
  called: boolean;
  walls: SharedWall[];
  /** The corridor from which its first way in starts. Undefined until it can be reached. */
  root: Space | undefined;
  /** How many doors lie between it and that corridor. */
  depth: number;
}

/** Wall cells with one space on each side. The box is one cell thick. */
export interface SharedWall {
  box: Box;
  room: Space;
  /** The side of `room` that the wall is on. */
  side: number;
  /** A room or a corridor. */
  other: Space;
  door: Box | undefined;
}

export const across = (wall: SharedWall, space: Space): Space => (wall.room === space ? wall.other : wall.room);

/** One floor under construction: its cells, and which space has each. */
export class StoreyGrid {
  readonly cells: Uint8Array;
  readonly width: number;
  readonly height: number;
  readonly floor: number;
  readonly trace: Trace | undefined;
  readonly rooms: Space[] = [];
  private readonly spaces: Space[] = [];
  /** 1 + an index into `spaces`. Only the rim of a space is marked, since only that is seen from outside. */
  private readonly spaceNumberByCell: Int32Array;
  private readonly stride: number;

  constructor({ width, height }: Size, floor: number, trace: Trace | undefined) {
    this.width = width;
    this.height = height;
    this.floor = floor;
    this.trace = trace;
    this.cells = new Uint8Array(width * height);
    this.stride = strideFor(width);
    this.spaceNumberByCell = new Int32Array(this.stride * height);
    trace?.({ kind: "floor", floor, width, height, cell: WALL });
  }

  paint(box: Box, type: number, builder: string): void {
    const { cells, width } = this;
    for (let row = box.y * width + box.x, rows = box.height; rows > 0; rows--, row += width)
      for (let cell = row, end = row + box.width; cell < end; cell++) cells[cell] = type;
    this.trace?.({ kind: "paint", floor: this.floor, ...box, cells: type, builder });
  }

  addCorridor(box: Box): void {
    const corridor = this.add(box, NO_KIND, false);
    corridor.root = corridor;
    this.paint(box, CORRIDOR_CELL, "corridors");
  }

  /** `neighbours` are those that `around` gave for this box. */
  addRoom(box: Box, kind: number, called: boolean, neighbours: Space[]): Space {
    const room = this.add(box, kind, called);
    this.rooms.push(room);
    this.paint(box, FLOOR, "rooms");
    for (const other of neighbours) {
      const wall = wallBetween(room, other);
      if (!wall) continue;
      room.walls.push(wall);
      if (other.kind !== NO_KIND) other.walls.push(wall);
    }
    return room;
  }

  spaceAt(x: number, y: number): Space | undefined {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return undefined;
    const number = this.spaceNumberByCell[y * this.stride + x]!;
    return number === 0 ? undefined : this.spaces[number - 1];
  }

  /** The spaces one wall away from a box, corner to corner included. */
  around({ x, y, width, height }: Box): Space[] {
    const found: Space[] = [];
    for (let row = y - 2; row <= y + height + 1; row += height + 3) {
      for (let column = x - 2; column <= x + width + 1; column++) {
        const space = this.spaceAt(column, row);
        if (!space) continue;
        if (row < y || space.box.y > y - 2) found.push(space);
        column = space.box.x + space.box.width - 1;
      }
    }
    for (let column = x - 2; column <= x + width + 1; column += width + 3) {
      for (let row = y - 1; row <= y + height; row++) {
        const space = this.spaceAt(column, row);
        if (!space) continue;
        const end = space.box.y + space.box.height;
        if (space.box.y > y - 2 && end <= y + height + 1) found.push(space);
        row = end - 1;
      }
    }
    return found;
  }

  private add(box: Box, kind: number, called: boolean): Space {
    const space = { box, kind, called, walls: [], root: undefined, depth: 0 };
    const number = this.spaces.push(space);
    const { spaceNumberByCell: numbers, stride } = this;
    const first = box.y * stride + box.x;
    const down = (box.height - 1) * stride;
    for (let cell = first; cell < first + box.width; cell++) numbers[cell] = numbers[cell + down] = number;
    for (let cell = first + stride; cell < first + down; cell += stride)
      numbers[cell] = numbers[cell + box.width - 1] = number;
    return space;
  }
}

function wallBetween(room: Space, other: Space): SharedWall | undefined {
  const a = room.box;
  const b = other.box;
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  if (width > 0)
    return { box: { x, y: y - 1, width, height: 1 }, room, side: y === a.y ? 0 : 2, other, door: undefined };
  if (height > 0)
    return { box: { x: x - 1, y, width: 1, height }, room, side: x === a.x ? 3 : 1, other, door: undefined };
  return undefined;
}

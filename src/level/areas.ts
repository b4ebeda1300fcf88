import type { Place } from "../core/geometry.ts";
import { walkableByType } from "./cells.ts";
import type { Door, Level, Room } from "./level.ts";

/** One door, or all that can be walked on one floor without passing a door. */
export interface Area {
  /** Areas are numbered by their distance from the start, whose own is 0. */
  index: number;
  floor: number;
  door: Door | undefined;
  rooms: Room[];
  /** Beside it, or at the far end of a link. */
  neighbours: Area[];
  /** The area before it on the shortest walk from the start. */
  parent: Area | undefined;
}

// Before the walk a cell is one of these, or a door's: `FIRST_DOOR - i`. After it, it holds a label from 1 up.
const BLOCKED = 0;
const UNSEEN = -1;
const FIRST_DOOR = -2;

/** What can be reached from the start, as a graph of areas. It comes from one breadth-first walk over every floor. */
export class AreaMap {
  readonly areas: Area[] = [];
  /** The cells that were reached, nearest first. */
  readonly cellsByDistance: Int32Array;
  /** The floors lie one below another, each with a blocked rim. */
  readonly cellCount: number;
  private readonly stride: number;
  private readonly rowsPerFloor: number;
  private readonly labelByCell: Int32Array;
  private readonly areaByLabel: (Area | undefined)[] = [undefined];

  constructor(level: Level, start: Place) {
    this.stride = Math.max(...level.floors.map(({ width }) => width)) + 1;
    this.rowsPerFloor = Math.max(...level.floors.map(({ height }) => height)) + 1;
    this.cellCount = (level.floors.length * this.rowsPerFloor + 1) * this.stride;
    // One allocation serves for the labels and the queue.
    const memory = new Int32Array(2 * this.cellCount);
    this.labelByCell = memory.subarray(0, this.cellCount);
    const doors = this.markCells(level);
    const walk = new Walk(this.labelByCell, memory.subarray(this.cellCount), this.stride, doors.length);
    const links = level.links.map(({ from, to }) => [from, to].map(({ floor, x, y }) => this.cellAt(floor, x, y)));
    this.cellsByDistance = walk.run(this.cellAt(start.floor, start.x, start.y), links);
    this.buildGraph(walk, doors);
    for (const [floor, { rooms }] of level.floors.entries()) {
      for (const room of rooms) {
        for (const span of room.spans) {
          const area = this.areaAt(floor, span[1], span[0]) ?? this.areaAt(floor, span[2], span[0]);
          if (area && !area.door && area.rooms.at(-1) !== room) area.rooms.push(room);
        }
      }
    }
  }

  cellAt(floor: number, x: number, y: number): number {
    return (floor * this.rowsPerFloor + y + 1) * this.stride + x;
  }

  placeOf(cell: number): Place {
    const row = Math.floor(cell / this.stride) - 1;
    return { floor: Math.floor(row / this.rowsPerFloor), x: cell % this.stride, y: row % this.rowsPerFloor };
  }

  /** The cell may lie one step off the floor. */
  areaAt(floor: number, x: number, y: number): Area | undefined {
    const label = this.labelByCell[this.cellAt(floor, x, y)]!;
    return label > 0 ? this.areaByLabel[label] : undefined;
  }

  private markCells({ floors }: Level): Door[] {
    const { labelByCell } = this;
    const allDoors: Door[] = [];
    for (const [floor, { width, height, cells, legend, doors, things }] of floors.entries()) {
      const walkable = walkableByType(legend);
      for (let y = 0; y < height; y++) {
        const shift = this.cellAt(floor, 0, y) - y * width;
        for (let cell = y * width, end = cell + width; cell < end; cell++)
          labelByCell[cell + shift] = Math.imul(walkable[cells[cell]!]!, UNSEEN);
      }
      for (const door of doors) {
        for (const cell of door.cells) labelByCell[this.cellAt(floor, cell[0], cell[1])] = FIRST_DOOR - allDoors.length;
        allDoors.push(door);
      }
      for (const { solid, x, y, width, height } of things) {
        for (let row = y; solid && row < y + height; row++)
          labelByCell.fill(BLOCKED, this.cellAt(floor, x, row), this.cellAt(floor, x + width, row));
      }
    }
    return allDoors;
  }

  private buildGraph(walk: Walk, doors: Door[]): void {
    const { areas, areaByLabel } = this;
    for (let label = 1; label < walk.labels.length; label++) {
      const { cell, door, cameFrom, sameAs } = walk.labels[label]!;
      const area =
        sameAs < label
          ? areaByLabel[sameAs]!
          : {
              index: areas.length,
              floor: this.placeOf(cell).floor,
              door: door < 0 ? undefined : doors[door],
              rooms: [],
              neighbours: [],
              parent: areaByLabel[cameFrom],
            };
      areaByLabel.push(area);
      if (sameAs === label) areas.push(area);
    }
    const { contacts } = walk;
    for (let i = 0; i < contacts.length; i += 2) {
      const one = areaByLabel[contacts[i]!]!;
      const other = areaByLabel[contacts[i + 1]!]!;
      // A door has few neighbours, where a corridor may have thousands.
      if (one === other || (one.door ? one.neighbours.includes(other) : other.neighbours.includes(one))) continue;
      one.neighbours.push(other);
      other.neighbours.push(one);
    }
  }
}

/** A label begins at each door, and beyond each door or link. Where two meet on open floor they are one area. */
interface Label {
  cell: number;
  /** An index among all the doors, or -1. */
  door: number;
  cameFrom: number;
  /** Itself, or an earlier label of the same area. */
  sameAs: number;
}

class Walk {
  readonly labels: Label[] = [{ cell: 0, door: -1, cameFrom: 0, sameAs: 0 }];
  /** Pairs of labels that touch. */
  readonly contacts: number[] = [];
  private readonly labelByDoor: number[];
  private readonly labelByCell: Int32Array;
  private readonly queue: Int32Array;
  private readonly stride: number;

  constructor(labelByCell: Int32Array, queue: Int32Array, stride: number, doorCount: number) {
    this.labelByDoor = new Array<number>(doorCount).fill(0);
    this.labelByCell = labelByCell;
    this.queue = queue;
    this.stride = stride;
  }

  run(start: number, links: number[][]): Int32Array {
    const { labelByCell, queue, stride, labels } = this;
    let waiting = links;
    let tail = this.cross(0, start, 0);
    for (let head = 0, layerEnd = 0; head < tail; head++) {
      if (head === layerEnd && waiting.length > 0) {
        layerEnd = tail;
        const isBoarded = (ends: number[]) => labelByCell[ends[0]!]! > 0 || labelByCell[ends[1]!]! > 0;
        if (waiting.some(isBoarded)) {
          const boarded = waiting.filter(isBoarded);
          waiting = waiting.filter((ends) => !isBoarded(ends));
          for (const ends of boarded) tail = this.ride(ends[0]!, ends[1]!, tail);
        }
      }
      const cell = queue[head]!;
      const label = labelByCell[cell]!;
      const spreadsTo = labels[label]!.door < 0 ? UNSEEN : BLOCKED;
      for (let side = 0; side < 4; side++) {
        const next = side < 2 ? cell + 2 * side - 1 : cell + (2 * side - 5) * stride;
        const found = labelByCell[next]!;
        if (found === label || found === BLOCKED) continue;
        if (found === spreadsTo) {
          labelByCell[next] = label;
          queue[tail++] = next;
        } else if (found > 0 && spreadsTo === UNSEEN && labels[found]!.door < 0) this.merge(label, found);
        else tail = this.cross(label, next, tail);
      }
    }
    return queue.subarray(0, tail);
  }

  private ride(one: number, other: number, tail: number): number {
    const label = this.labelByCell[one]!;
    return label > 0 ? this.cross(label, other, tail) : this.cross(this.labelByCell[other]!, one, tail);
  }

  /** Steps into a door, out of one, or along a link. Gives the new length of the queue. */
  private cross(from: number, cell: number, tail: number): number {
    const found = this.labelByCell[cell]!;
    if (found === BLOCKED) return tail;
    let label = found;
    if (found < 0) {
      const door = FIRST_DOOR - found;
      label = (door >= 0 && this.labelByDoor[door]) || this.labels.length;
      if (label === this.labels.length) this.labels.push({ cell, door, cameFrom: from, sameAs: label });
      if (door >= 0) this.labelByDoor[door] = label;
      this.labelByCell[cell] = label;
      this.queue[tail] = cell;
    }
    if (from > 0) this.contacts.push(from, label);
    return found < 0 ? tail + 1 : tail;
  }

  private merge(one: number, other: number): void {
    const a = this.firstOf(one);
    const b = this.firstOf(other);
    this.labels[Math.max(a, b)]!.sameAs = Math.min(a, b);
  }

  private firstOf(label: number): number {
    let first = label;
    while (this.labels[first]!.sameAs !== first) first = this.labels[first]!.sameAs;
    this.labels[label]!.sameAs = first;
    return first;
  }
}

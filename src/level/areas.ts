import type { Place } from "../core/geometry.ts";
import { AreaWalk, BLOCKED, FIRST_DOOR, UNSEEN } from "./area-walk.ts";
import { walkableByType } from "./cells.ts";
import type { Door, Level, Room } from "./level.ts";
import type { Draft } from "./pass.ts";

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
    const walk = new AreaWalk(this.labelByCell, memory.subarray(this.cellCount), this.stride, doors.length);
    const links = level.links.map(({ from, to }) => [from, to].map(({ floor, x, y }) => this.cellAt(floor, x, y)));
    this.cellsByDistance = walk.run(this.cellAt(start.floor, start.x, start.y), links);
    this.buildGraph(walk, doors);
    for (const [floor, { rooms }] of level.floors.entries()) for (const room of rooms) this.addRoom(room, floor);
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

  private buildGraph(walk: AreaWalk, doors: Door[]): void {
    const { areas, areaByLabel } = this;
    const { cellByLabel, doorByLabel, originByLabel, twinByLabel, contacts } = walk;
    const cellsPerFloor = this.rowsPerFloor * this.stride;
    for (let label = 1; label < twinByLabel.length; label++) {
      if (twinByLabel[label] !== label) {
        areaByLabel.push(areaByLabel[twinByLabel[label]!]);
        continue;
      }
      const area: Area = {
        index: areas.length,
        floor: (cellByLabel[label]! / cellsPerFloor) | 0,
        door: doorByLabel[label]! < 0 ? undefined : doors[doorByLabel[label]!],
        rooms: NONE,
        neighbours: NONE,
        parent: areaByLabel[originByLabel[label]!],
      };
      areaByLabel.push(area);
      areas.push(area);
    }
    for (let i = 0; i < contacts.length; i += 2) {
      const one = areaByLabel[contacts[i]!]!;
      const other = areaByLabel[contacts[i + 1]!]!;
      if (one === other || one.neighbours.includes(other)) continue;
      one.neighbours = grown(one.neighbours, other);
      other.neighbours = grown(other.neighbours, one);
    }
  }

  /** A drawn room may have doors inside it, and then lies in several areas. */
  private addRoom(room: Room, floor: number): void {
    let last: Area | undefined;
    for (const span of room.spans) {
      const area = this.areaAt(floor, span[1], span[0]) ?? this.areaAt(floor, span[2], span[0]);
      if (!area || area === last || area.door || area.rooms[area.rooms.length - 1] === room) continue;
      area.rooms = grown(area.rooms, room);
      last = area;
    }
  }
}

/** The goal and locks stages run back to back and move no wall, so the first leaves its map on the draft. */
export function areasOf(draft: Draft & { areas?: AreaMap }, start: Place): AreaMap {
  draft.areas ??= new AreaMap(draft.level, start);
  return draft.areas;
}

export const NONE: never[] = [];

/** The list with one more item. Most of these lists stay tiny, and a first `push` would reserve room for 17. */
export function grown<Item>(list: Item[], item: Item): Item[] {
  if (list.length === 0) return [item];
  if (list.length === 1) return [list[0]!, item];
  if (list.length === 2) return [list[0]!, list[1]!, item];
  list.push(item);
  return list;
}

import type { Place } from "../core/geometry.ts";
import { strideFor } from "../grid/stride.ts";
import { walkableByType } from "../level/cells.ts";
import type { Door, Level, Room } from "../level/level.ts";
import { AreaWalk, BLOCKED, FIRST_DOOR, UNSEEN } from "./area-walk.ts";

/**
 * One door, or all that can be walked on one floor without passing a door. Areas are numbered by their distance from
 * the start, whose own is 0.
 */
export type Area = number;

/** No area, and the end of a list of ways. */
export const NONE = -1;

/** A room, or the part of it that lies in one area. An area's sites are chained. */
export interface RoomPart {
  area: Area;
  room: Room;
  next: RoomPart | undefined;
}

/** What can be reached from the start, as a graph of areas. It comes from one breadth-first walk over every floor. */
export class AreaMap {
  readonly floorByArea: number[] = [];
  readonly doorByArea: (Door | undefined)[] = [];
  /** The area before it on the shortest walk from the start. */
  readonly parentByArea: Area[] = [];
  /** A way leads to an area beside this one, or at the far end of a link. An area's ways are chained. */
  readonly firstWayByArea: number[] = [];
  readonly nextByWay: number[] = [];
  readonly areaByWay: Area[] = [];
  readonly sites: RoomPart[] = [];
  readonly firstSiteByArea: (RoomPart | undefined)[] = [];
  /** The cells that were reached, nearest first. */
  readonly cellsByDistance: Int32Array;
  /** The floors lie one below another, each with a blocked rim. */
  readonly cellCount: number;
  private readonly stride: number;
  private readonly rowsPerFloor: number;
  private readonly labelByCell: Int32Array;
  private readonly areaByLabel: Area[] = [NONE];

  constructor(level: Level, start: Place) {
    this.stride = strideFor(Math.max(...level.floors.map(({ width }) => width)) + 1);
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

  get count(): number {
    return this.floorByArea.length;
  }

  cellAt(floor: number, x: number, y: number): number {
    return (floor * this.rowsPerFloor + y + 1) * this.stride + x;
  }

  placeOf(cell: number): Place {
    const row = Math.floor(cell / this.stride) - 1;
    return { floor: Math.floor(row / this.rowsPerFloor), x: cell % this.stride, y: row % this.rowsPerFloor };
  }

  /** The cell may lie one step off the floor. */
  areaAt(floor: number, x: number, y: number): Area {
    const label = this.labelByCell[this.cellAt(floor, x, y)]!;
    return label > 0 ? this.areaByLabel[label]! : NONE;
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
    const { areaByLabel } = this;
    const { cellByLabel, doorByLabel, originByLabel, twinByLabel, contacts } = walk;
    const cellsPerFloor = this.rowsPerFloor * this.stride;
    for (let label = 1; label < twinByLabel.length; label++) {
      if (twinByLabel[label] !== label) {
        areaByLabel.push(areaByLabel[twinByLabel[label]!]!);
        continue;
      }
      areaByLabel.push(this.count);
      this.floorByArea.push((cellByLabel[label]! / cellsPerFloor) | 0);
      this.doorByArea.push(doorByLabel[label]! < 0 ? undefined : doors[doorByLabel[label]!]);
      this.parentByArea.push(areaByLabel[originByLabel[label]!]!);
      this.firstWayByArea.push(NONE);
      this.firstSiteByArea.push(undefined);
    }
    for (let i = 0; i < contacts.length; i += 2) this.join(areaByLabel[contacts[i]!]!, areaByLabel[contacts[i + 1]!]!);
  }

  private join(one: Area, other: Area): void {
    const { firstWayByArea, nextByWay, areaByWay } = this;
    if (one === other) return;
    for (let way = firstWayByArea[one]!; way !== NONE; way = nextByWay[way]!) if (areaByWay[way] === other) return;
    nextByWay.push(firstWayByArea[one]!, firstWayByArea[other]!);
    firstWayByArea[one] = areaByWay.push(other) - 1;
    firstWayByArea[other] = areaByWay.push(one) - 1;
  }

  /** A drawn room may have doors inside it, and then lies in several areas. */
  private addRoom(room: Room, floor: number): void {
    let last = NONE;
    for (const span of room.spans) {
      let area = this.areaAt(floor, span[1], span[0]);
      if (area === NONE) area = this.areaAt(floor, span[2], span[0]);
      if (area === NONE || area === last) continue;
      const next = this.firstSiteByArea[area];
      last = area;
      if (this.doorByArea[area] || next?.room === room) continue;
      const site = { area, room, next };
      this.firstSiteByArea[area] = site;
      this.sites.push(site);
    }
  }
}

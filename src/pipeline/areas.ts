import type { Place } from "../core/geometry.ts";
import { AreaWalk, BLOCKED, FIRST_DOOR, UNSEEN } from "../grid/area-walk.ts";
import type { Door, Level, Room } from "../level/level.ts";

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
  readonly cellCount: number;
  /** The floors lie on its grid one below another, with a blocked row between. */
  private readonly walk: AreaWalk;
  private readonly rowsPerFloor: number;
  private readonly areaByLabel: Area[] = [];

  constructor(level: Level, start: Place) {
    const { floors } = level;
    const doors = ([] as Door[]).concat(...floors.map((floor) => floor.doors));
    const width = Math.max(...floors.map((floor) => floor.width));
    this.rowsPerFloor = Math.max(...floors.map(({ height }) => height)) + 1;
    this.walk = new AreaWalk({ width, height: floors.length * this.rowsPerFloor - 1 }, doors.length);
    this.cellCount = this.walk.valueByCell.length;
    this.markCells(level);
    const links = level.links.map(({ from, to }) => [from, to].map(({ floor, x, y }) => this.cellAt(floor, x, y)));
    this.cellsByDistance = this.walk.run(this.cellAt(start.floor, start.x, start.y), links);
    this.buildGraph(doors);
    for (const [floor, { rooms }] of floors.entries()) for (const room of rooms) this.addRoom(room, floor);
  }

  get count(): number {
    return this.floorByArea.length;
  }

  cellAt(floor: number, x: number, y: number): number {
    return this.walk.cellAt(x, floor * this.rowsPerFloor + y);
  }

  placeOf(cell: number): Place {
    const row = this.walk.yOf(cell);
    return { floor: Math.floor(row / this.rowsPerFloor), x: this.walk.xOf(cell), y: row % this.rowsPerFloor };
  }

  /** The cell may lie one step off the floor. */
  areaAt(floor: number, x: number, y: number): Area {
    const label = this.walk.valueByCell[this.cellAt(floor, x, y)]!;
    return label > 0 ? this.areaByLabel[label]! : NONE;
  }

  private markCells({ floors }: Level): void {
    const labelByCell = this.walk.valueByCell;
    let doorMark = FIRST_DOOR;
    for (const [floor, ground] of floors.entries()) {
      const { legend, doors, things } = ground;
      const marks = legend.map(({ walkable }) => (walkable ? UNSEEN : BLOCKED));
      this.walk.paint(ground, marks, floor * this.rowsPerFloor);
      for (const door of doors) {
        for (const cell of door.cells) labelByCell[this.cellAt(floor, cell[0], cell[1])] = doorMark;
        doorMark--;
      }
      for (const { solid, x, y, width, height } of things) {
        for (let row = y; solid && row < y + height; row++)
          labelByCell.fill(BLOCKED, this.cellAt(floor, x, row), this.cellAt(floor, x + width, row));
      }
    }
  }

  private buildGraph(doors: Door[]): void {
    const { areaByLabel, walk } = this;
    const { cellByLabel, doorByLabel, originByLabel, twins, contacts } = walk;
    areaByLabel.push(NONE);
    for (let label = 1; label < cellByLabel.length; label++) {
      const first = twins.rootOf(label);
      areaByLabel.push(first === label ? this.count : areaByLabel[first]!);
      if (first !== label) continue;
      this.floorByArea.push((walk.yOf(cellByLabel[label]!) / this.rowsPerFloor) | 0);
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

import { type Box, DX_BY_SIDE, DY_BY_SIDE, type Place } from "../core/geometry.ts";
import { extended } from "../core/lists.ts";
import type { CellBits } from "../grid/cell-bits.ts";
import { NO_REGION, Regions } from "../grid/regions.ts";
import { hasGateFields } from "../level/gates.ts";
import type { Door, Floor, Level, Link, Room, Span } from "../level/level.ts";

/** All that can be walked on one floor without passing a door, or a place where one could be set. */
export interface Zone {
  index: number;
  floor: number;
  size: number;
  ways: Way[];
  /** The rooms that lie in it, wholly or in part. */
  rooms: Room[];
  /** The way by which a walk from the start first comes to it. The start's has none, nor has one out of reach. */
  from: Way | undefined;
}

/** Joins two zones. Its place is a cell of its door, or the end of its link that lies in `one`. */
export interface Way extends Place {
  one: Zone;
  other: Zone;
  /** Shutting this door shuts the way. A way without one cannot be shut. */
  door: Door | undefined;
  /** The door is not in the level: it could be set there. */
  isNew: boolean;
  link: Link | undefined;
  /** Something stops a player here, always or at times. */
  isGated: boolean;
}

/** A floor's standing room, and the places where doors could be set. */
export interface FloorGround {
  open: CellBits;
  thresholds: Box[];
}

export const beyond = (way: Way, zone: Zone): Zone => (way.one === zone ? way.other : way.one);

/** A level as zones and the ways between them: the graph on which it is cut into regions. */
export class ZoneMap {
  readonly zones: Zone[] = [];
  /** The zones that a player comes to with every gate open, those past the fewest ways first. */
  readonly reached: Zone[] = [];
  /** The rooms that lie in more than one zone. */
  readonly divided = new Set<Room>();
  private readonly floors: { regions: Regions; first: number; zoneByDoorCell: Map<number, Zone> }[] = [];

  constructor(level: Level, start: Place, grounds: FloorGround[]) {
    for (const [index, floor] of level.floors.entries()) this.addFloor(index, floor, grounds[index]!);
    for (const link of level.links) {
      const [one, other] = [this.zoneAt(link.from), this.zoneAt(link.to)];
      if (one && other) this.join(one, other, link.from.x, link.from.y, undefined, link.oneWay === true).link = link;
    }
    const first = this.zoneAt(start);
    if (first) this.reached.push(first);
    for (const zone of this.reached) {
      for (const way of zone.ways) {
        const next = beyond(way, zone);
        if (next.from || next === first || (way.link?.oneWay && way.other === zone)) continue;
        next.from = way;
        this.reached.push(next);
      }
    }
  }

  /** Undefined on a door between two zones, and where nobody can stand. */
  at(floor: number, x: number, y: number): Zone | undefined {
    const { regions, first } = this.floors[floor]!;
    const region = regions.at(x, y);
    return region === NO_REGION ? undefined : this.zones[first + region];
  }

  /** A place in a doorway counts as in a zone beside it. */
  zoneAt({ floor, x, y }: Place): Zone | undefined {
    let zone = this.at(floor, x, y);
    for (let side = 0; !zone && side < 4; side++) zone = this.at(floor, x + DX_BY_SIDE[side]!, y + DY_BY_SIDE[side]!);
    return zone;
  }

  private addFloor(index: number, floor: Floor, { open: standing, thresholds }: FloorGround): void {
    const open = standing.copy();
    const doors = floor.doors.concat(thresholds.map((box) => ({ id: "", cells: cellsOfBox(box), key: null })));
    for (const { cells } of doors) for (const cell of cells) open.remove(cell[0], cell[1]);
    const regions = new Regions(open);
    const zoneByDoorCell = new Map<number, Zone>();
    this.floors.push({ regions, first: this.zones.length, zoneByDoorCell });
    for (const size of regions.areas()) this.addZone(index, size);

    // A door that touches another, or more than two zones, is a zone itself.
    const junctions: [Door, Zone][] = [];
    for (const door of doors) {
      const { cells } = door;
      let one: Zone | undefined;
      let other: Zone | undefined;
      let isJunction = false;
      for (const cell of cells) {
        for (let side = 0, sides = standing.sidesAt(cell[0], cell[1]); side < 4; side++) {
          if (!(sides & (1 << side))) continue;
          const x = cell[0] + DX_BY_SIDE[side]!;
          const y = cell[1] + DY_BY_SIDE[side]!;
          const zone = this.at(index, x, y);
          if (!zone) isJunction ||= !cells.some((own) => own[0] === x && own[1] === y);
          else if (!one || one === zone) one = zone;
          else if (!other || other === zone) other = zone;
          else isJunction = true;
        }
      }
      if (isJunction) {
        const zone = this.addZone(index, cells.length);
        junctions.push([door, zone]);
        for (const [x, y] of cells) zoneByDoorCell.set(y * floor.width + x, zone);
      } else if (one && other) this.join(one, other, cells[0]![0], cells[0]![1], door, isGate(door));
    }
    for (const [door, zone] of junctions) this.joinJunction(door, zone, floor.width);
    for (const room of floor.rooms) this.addRoom(room, index);
  }

  private joinJunction(door: Door, zone: Zone, width: number): void {
    const { zoneByDoorCell } = this.floors[zone.floor]!;
    const [grounds, doorways] = [new Set<Zone>(), new Set<Zone>()];
    for (const cell of door.cells) {
      for (let side = 0; side < 4; side++) {
        const [x, y] = [cell[0] + DX_BY_SIDE[side]!, cell[1] + DY_BY_SIDE[side]!];
        const ground = this.at(zone.floor, x, y);
        const doorway = x >= 0 && x < width ? zoneByDoorCell.get(y * width + x) : undefined;
        if (ground) grounds.add(ground);
        else if (doorway && doorway !== zone) doorways.add(doorway);
      }
    }
    const [x, y] = door.cells[0]!;
    // Two doors back to back: either shuts the way.
    const shutter = grounds.size === 1 && doorways.size === 1 ? door : undefined;
    for (const ground of grounds) this.join(ground, zone, x, y, shutter, isGate(door));
    for (const other of doorways) if (other.index > zone.index) this.join(zone, other, x, y, undefined, false);
  }

  private addRoom(room: Room, floor: number): void {
    let last: Zone | undefined;
    const { open } = this.floors[floor]!.regions;
    let above: Span | undefined;
    for (const span of room.spans) {
      // A cell that lies under the one before it is in the same zone, as is each row of a built room.
      const isOpen = open.has(span[1], span[0]);
      const isUnder = isOpen && above !== undefined && above[0] + 1 === span[0] && above[1] === span[1];
      above = isOpen ? span : undefined;
      if (isUnder) continue;
      const zone = this.at(floor, span[1], span[0]) ?? this.at(floor, span[2], span[0]);
      if (!zone || zone === last) continue;
      if (last) this.divided.add(room);
      if (zone.rooms.at(-1) !== room) zone.rooms = extended(zone.rooms, room);
      last = zone;
    }
  }

  private addZone(floor: number, size: number): Zone {
    const zone = { index: this.zones.length, floor, size, ways: [], rooms: [], from: undefined };
    this.zones.push(zone);
    return zone;
  }

  /** Adds a way. What was reached, and from where, stays as it was. */
  join(one: Zone, other: Zone, x: number, y: number, door: Door | undefined, isGated: boolean): Way {
    const way = { floor: one.floor, x, y, one, other, door, isNew: door?.id === "", link: undefined, isGated };
    one.ways = extended(one.ways, way);
    other.ways = extended(other.ways, way);
    return way;
  }
}

const isGate = (door: Door): boolean => door.key !== null || hasGateFields(door);

export function cellsOfBox({ x, y, width, height }: Box): Door["cells"] {
  const cells: Door["cells"] = [];
  for (let row = y; row < y + height; row++) for (let at = x; at < x + width; at++) cells.push([at, row]);
  return cells;
}

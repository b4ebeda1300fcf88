import type { Place } from "../core/geometry.ts";
import { append } from "../core/lists.ts";
import { blocksSight, type CellType } from "./cells.ts";
import { FloorLookup } from "./floor-lookup.ts";
import type { Door, Level, Room, Thing } from "./level.ts";

/**
 * What is at a place, or has an id, in constant time. It answers for the level as it stood at the first question of
 * each kind, and never changes it. Any place may be asked about: off the level there is nothing, and sight ends.
 */
export class Lookup {
  readonly level: Level;
  protected readonly floors: FloorLookup[];
  private ridesByPlace?: Map<string, Place[]>;
  private roomById?: Map<string, Room>;
  private doorById?: Map<string, Door>;
  private thingById?: Map<string, Thing>;

  constructor(level: Level) {
    this.level = level;
    this.floors = level.floors.map((floor) => new FloorLookup(floor));
  }

  cellAt(place: Place): CellType | undefined {
    return this.floors[place.floor]?.typeAt(place);
  }

  /** By its cell type alone, whatever stands on it. */
  isWalkable(place: Place): boolean {
    return this.cellAt(place)?.walkable ?? false;
  }

  /** Walkable, and under no solid thing. A locked door counts as clear. */
  isClear(place: Place): boolean {
    return this.isWalkable(place) && this.floors[place.floor]!.clear.has(place.x, place.y);
  }

  /** By its cell type alone: whether a door is shut is a matter of play. */
  blocksSight(place: Place): boolean {
    const type = this.cellAt(place);
    return !type || blocksSight(type);
  }

  roomAt(place: Place): Room | undefined {
    return this.floors[place.floor]?.roomAt(place);
  }

  doorAt(place: Place): Door | undefined {
    return this.floors[place.floor]?.doorAt(place);
  }

  /** Everything that covers a cell, on any mount. */
  thingsAt(place: Place): Thing[] {
    return this.floors[place.floor]?.thingsAt(place) ?? [];
  }

  /** Where the lifts, stairs and pits on a cell lead. */
  ridesFrom(place: Place): Place[] {
    if (!this.ridesByPlace) {
      this.ridesByPlace = new Map();
      for (const { from, to, oneWay } of this.level.links) {
        append(this.ridesByPlace, nameOf(from), to);
        if (!oneWay) append(this.ridesByPlace, nameOf(to), from);
      }
    }
    return this.ridesByPlace.get(nameOf(place))?.map(({ floor, x, y }) => ({ floor, x, y })) ?? [];
  }

  room(id: string): Room | undefined {
    this.roomById ??= byId(this.level.floors.flatMap(({ rooms }) => rooms));
    return this.roomById.get(id);
  }

  door(id: string): Door | undefined {
    this.doorById ??= byId(this.level.floors.flatMap(({ doors }) => doors));
    return this.doorById.get(id);
  }

  thing(id: string): Thing | undefined {
    this.thingById ??= byId(this.level.floors.flatMap(({ things }) => things));
    return this.thingById.get(id);
  }
}

const nameOf = ({ floor, x, y }: Place) => `${floor} ${x} ${y}`;

const byId = <Item extends { id: string }>(items: Item[]) => new Map(items.map((item) => [item.id, item]));

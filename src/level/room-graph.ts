import type { Place } from "../core/geometry.ts";
import { append } from "../core/lists.ts";
import { NO_REGION, Regions } from "../grid/regions.ts";
import { UnionFind } from "../grid/union-find.ts";
import type { FloorLookup } from "./floor-lookup.ts";
import type { Link, Room } from "./level.ts";
import { walkableCells } from "./standing-room.ts";

/**
 * Which rooms lead to which, with every door open. A passage is connected walkable ground in no room, doors included.
 * Rooms are filed under their passages and not in pairs, since one corridor may serve thousands.
 */
export class RoomGraph {
  readonly roomsByDoor = new Map<string, readonly Room[]>();
  private readonly adjoiningByRoom = new Map<string, Room[]>();
  private readonly passagesByRoom = new Map<string, number[]>();
  private readonly roomsByPassage = new Map<number, Room[]>();
  private readonly orderByRoom = new Map<Room, number>();

  constructor(floors: FloorLookup[], links: Link[]) {
    const passages = floors.map(({ floor }) => {
      const between = walkableCells(floor);
      for (const { spans } of floor.rooms) between.setSpans(spans, false);
      return new Regions(between);
    });
    const firstByFloor = [0];
    for (const { count } of passages) firstByFloor.push(firstByFloor.at(-1)! + count);
    /** The room or the passage that a place is in. */
    const spaceAt = (place: Place): Room | number | undefined => {
      const region = passages[place.floor]?.at(place.x, place.y) ?? NO_REGION;
      return region === NO_REGION ? floors[place.floor]?.roomAt(place) : firstByFloor[place.floor]! + region;
    };

    const linked = new UnionFind(firstByFloor.at(-1)!);
    const rides = links.map(({ from, to }) => [spaceAt(from), spaceAt(to)] as const);
    for (const [one, other] of rides) if (typeof one === "number" && typeof other === "number") linked.join(one, other);
    const lead = (from: Room | number | undefined, to: Room | number | undefined) => {
      if (typeof from !== "object" || to === undefined || to === from) return;
      if (typeof to === "object") append(this.adjoiningByRoom, from.id, to);
      else if (this.passagesByRoom.get(from.id)?.at(-1) !== linked.rootOf(to)) {
        append(this.passagesByRoom, from.id, linked.rootOf(to));
        append(this.roomsByPassage, linked.rootOf(to), from);
      }
    };

    for (const [one, other] of rides) {
      lead(one, other);
      lead(other, one);
    }
    for (const [floor, lookup] of floors.entries()) {
      for (const room of lookup.floor.rooms) {
        this.orderByRoom.set(room, this.orderByRoom.size);
        const leadTo = (x: number, y: number) => lead(room, spaceAt({ floor, x, y }));
        for (const [y, first, last] of room.spans) {
          leadTo(first - 1, y);
          leadTo(last + 1, y);
          for (let x = first; x <= last; x++) {
            leadTo(x, y - 1);
            leadTo(x, y + 1);
          }
        }
      }
      for (const door of lookup.floor.doors) {
        const rooms = this.inOrder(lookup.roomsBeside(door));
        this.roomsByDoor.set(door.id, rooms);
        for (const one of rooms) for (const other of rooms) lead(one, other);
      }
    }
  }

  /** Without `overPassages`, only a door, an open edge or a link lies between. */
  neighboursOf(id: string, overPassages: boolean): readonly Room[] {
    const passages = new Set(overPassages ? this.passagesByRoom.get(id) : []);
    const beyond = [...passages].flatMap((passage) => this.roomsByPassage.get(passage)!);
    return this.inOrder(beyond.concat(this.adjoiningByRoom.get(id) ?? []).filter((room) => room.id !== id));
  }

  /** Frozen, since it is handed out again and again. */
  private inOrder(rooms: Room[]): readonly Room[] {
    return Object.freeze([...new Set(rooms)].sort((a, b) => this.orderByRoom.get(a)! - this.orderByRoom.get(b)!));
  }
}

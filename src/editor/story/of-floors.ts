// The story of a level of cells. Its zones are the regions of the proof, parted at secret doors too.
import { lockOfSwitch } from "../../content/badges.ts";
import { boxOf, shared, spanning } from "../../core/boxes.ts";
import { type Box, FACINGS, type Place } from "../../core/geometry.ts";
import { append } from "../../core/lists.ts";
import { isPlainDoor } from "../../level/gate-kinds.ts";
import type { Door, Level, Room, Span, Structure, Thing } from "../../level/level.ts";
import { areaOf, boundsOf, middleOf } from "../../level/spans.ts";
import { isVault } from "../../level/vault-rooms.ts";
import { Network, NOWHERE, takeStock } from "../../play/network.ts";
import { contentsOf, someCellAround, switchOf } from "../../play/things.ts";
import { inOrderOfPlay } from "./in-order.ts";
import { roomNamesOf } from "./room-names.ts";
import { addWay, type Find, type FloorBox, type Story, titleOf, type Way, type Zone } from "./story.ts";

export function storyOfFloors(level: Level): Story {
  return inOrderOfPlay(new Teller(level).tell());
}

class Teller {
  private readonly level: Level;
  private readonly network: Network;
  private readonly zoneByNode = new Map<number, Zone>();
  /** Towns, dungeons, and the nothing between two gates that touch. */
  private readonly others = new Map<string, Zone>();
  private readonly ways = new Map<string, Way>();
  private readonly finds: Find[] = [];
  private readonly nameByRoom: Map<string | null, string>;

  constructor(level: Level) {
    this.level = level;
    const stocks = level.floors.map((floor) => takeStock(floor));
    this.network = new Network(stocks, level.links, (door) => !isPlainDoor(door));
    this.nameByRoom = roomNamesOf(level);
  }

  tell(): Story {
    const { level } = this;
    const [start, goal] = [level.start, level.goal].map((place) => place && this.zoneOn(place));
    if (start) start.isStart = true;
    if (goal) goal.isGoal = true;
    this.tellDoors();
    this.tellLinks();
    for (const floor of level.floors.keys()) this.tellCountry(floor);
    this.tellFinds();
    for (const floor of level.floors.keys()) this.listRooms(floor);
    const grounds = level.floors.map((_, floor) => this.groundOf(floor));
    const zones = [...this.zoneByNode.values(), ...this.others.values()];
    return { zones, ways: [...this.ways.values()], finds: this.finds, grounds };
  }

  /** A zone is in the story from the first time that it is asked for, so the gaps among trees and crates are not. */
  private zoneOf(node: number, floor: number): Zone {
    const { zoneByNode } = this;
    if (!zoneByNode.has(node)) {
      const [number, name] = [zoneByNode.size + 1, this.level.floors[floor]!.outdoors ? "Open country" : "Passage"];
      zoneByNode.set(node, {
        is: "zone",
        type: "ground",
        id: `zone ${number}`,
        name,
        floor,
        number,
        rooms: [],
        patches: [],
      });
    }
    return zoneByNode.get(node)!;
  }

  /** That of a cell, or else of one beside it. */
  private zoneOn({ floor, x, y }: Place): Zone | undefined {
    const node = this.network.nodeAt(floor, x, y);
    return this.network.isRegion(node) ? this.zoneOf(node, floor) : this.zoneBy(floor, { x, y, width: 1, height: 1 });
  }

  private zoneBy(floor: number, box: Box): Zone | undefined {
    const node = this.nodeBy(floor, box);
    return node === NOWHERE ? undefined : this.zoneOf(node, floor);
  }

  /** A zone that is in the story already comes before a nook that is not. */
  private nodeBy(floor: number, box: Box): number {
    let found = NOWHERE;
    someCellAround(box, (x, y) => {
      const node = this.network.nodeAt(floor, x, y);
      if (this.network.isRegion(node)) found = node;
      return this.zoneByNode.has(found);
    });
    return found;
  }

  private other(id: string, type: Zone["type"], name: string, floor: number): Zone {
    if (!this.others.has(id)) this.others.set(id, { is: "zone", type, id, name, floor, rooms: [], patches: [] });
    return this.others.get(id)!;
  }

  private tellDoors(): void {
    const { network } = this;
    const sidesByDoor = new Map<number, Zone[]>();
    for (const [cell, { index, at }] of network.gates.entries()) {
      for (const { to, from, heading } of [...network.exitsFrom(cell), ...this.entriesOf(cell)]) {
        const node = from === cell ? to : from;
        const other = network.gates[node]?.index;
        if (!heading || other === index) continue;
        const side =
          other === undefined
            ? this.zoneOf(node, at.floor)
            : this.other(`between ${Math.min(index, other)} ${Math.max(index, other)}`, "ground", "Doorway", at.floor);
        const sides = sidesByDoor.get(index) ?? [];
        const isEntry = to === cell && heading === entryOf(network.doors[index]!.door);
        sidesByDoor.set(index, [...new Set(isEntry ? [side, ...sides] : [...sides, side])]);
      }
    }
    for (const [index, [from, ...rest]] of sidesByDoor) {
      const { door, at } = network.doors[index]!;
      const { id, cells, ownFields, ...gate } = door;
      const patch = this.patchOf(at.floor, boundsOf(cells.map(([x, y]): Span => [y, x, x])));
      const locks = [gate.key ?? [], gate.switch === undefined ? [] : lockOfSwitch(gate.switch)].flat();
      for (const to of rest.length ? rest : [from!])
        addWay(
          this.ways,
          { id: `${id} ${to.id}`, from: from!.id, to: to.id, gate, doors: [id], patches: [patch] },
          locks,
        );
    }
  }

  private entriesOf(cell: number) {
    const { network } = this;
    return [...new Set(network.neighboursOf(cell))].flatMap((node) =>
      network.exitsFrom(node).filter(({ to }) => to === cell),
    );
  }

  private tellLinks(): void {
    for (const [index, link] of this.level.links.entries()) {
      const [from, to] = [this.zoneOn(link.from), this.zoneOn(link.to)];
      if (!from || !to) continue;
      const patches = [link.from, link.to].map((end) => this.patchOf(end.floor, { ...end, width: 1, height: 1 }));
      const gate = { key: null, stairs: true, oneWay: link.oneWay || undefined };
      addWay(this.ways, { id: `link ${index}`, from: from.id, to: to.id, gate, doors: [], patches }, []);
    }
  }

  private tellCountry(floor: number): void {
    const { structures, towns = [] } = this.level.floors[floor]!;
    const partsByTown = new Map<string | undefined, Structure[]>();
    for (const structure of structures) append(partsByTown, structure.town, structure);
    const lead = (to: Zone, near: Box, gate: Way["gate"], locks: string[]) => {
      const from = this.zoneBy(floor, near);
      if (from)
        addWay(
          this.ways,
          { id: `to ${to.id}`, from: from.id, to: to.id, gate, doors: [], patches: [...to.patches] },
          locks,
        );
    };
    for (const { id, name } of towns) {
      const parts = partsByTown.get(id) ?? [];
      const town = this.other(`town ${id}`, "town", name, floor);
      town.patches = parts.map((part) => this.patchOf(floor, part));
      town.rooms = parts.map(({ id, prefab }, index) => ({
        id,
        name: titleOf(prefab),
        at: centreOf(town.patches[index]!),
      }));
      if (parts[0]) lead(town, parts.find((part) => part.id === id) ?? parts[0], { key: null }, []);
    }
    for (const { entrance, ...structure } of structures) {
      if (!entrance) continue;
      const { recipe, needs = [], holds = [] } = entrance;
      const dungeon = this.other(`dungeon ${structure.id}`, "dungeon", titleOf(recipe.replace(/\.\w+$/, "")), floor);
      dungeon.patches = [this.patchOf(floor, structure)];
      lead(dungeon, structure, { key: needs[0] ?? null, entrance: true }, [...new Set(needs)]);
      for (const name of new Set(holds))
        this.addFind(structure.id, "item", name, holds, dungeon, dungeon.patches[0]!, undefined);
    }
  }

  private tellFinds(): void {
    const wanted = new Set([...this.ways.values()].flatMap(({ locks }) => locks));
    for (const [floor, { containers, switches }] of this.network.floors.entries()) {
      const add = (thing: Thing, type: Find["type"], name: string, among: readonly string[]) => {
        const zone = this.zoneBy(floor, thing);
        if (zone)
          this.addFind(thing.id, type, name, among, zone, this.patchOf(floor, thing), this.nameByRoom.get(thing.room));
      };
      for (const thing of containers) {
        const items = contentsOf(thing)!.filter((item) => wanted.has(item) || thing.type === "prize");
        for (const item of new Set(items)) add(thing, thing.type === "lever" ? "lever" : "item", item, items);
      }
      for (const thing of switches) add(thing, "switch", switchOf(thing)!, [switchOf(thing)!]);
    }
  }

  private addFind(
    thing: string,
    type: Find["type"],
    name: string,
    among: readonly string[],
    zone: Zone,
    patch: FloorBox,
    room: string | undefined,
  ): void {
    const [lock, count] = [type === "switch" ? lockOfSwitch(name) : name, among.filter((each) => each === name).length];
    this.finds.push({
      is: "find",
      id: `${thing} ${lock}`,
      type,
      name,
      lock,
      count,
      zone: zone.id,
      thing,
      room,
      patches: [patch],
    });
  }

  /** A zone is named for the room of the goal, or else the start, a vault or the largest. */
  private listRooms(floor: number): void {
    const { level, network } = this;
    const { rooms, outdoors } = level.floors[floor]!;
    const covers = ({ spans }: Room, at: Place | null) =>
      Number(at?.floor === floor && spans.some(([y, first, last]) => y === at.y && first <= at.x && at.x <= last));
    const worthOf = (room: Room) =>
      1e9 * covers(room, level.goal) +
      1e8 * covers(room, level.start) +
      1e7 * Number(isVault(room)) +
      areaOf(room.spans);
    const ranked = rooms.map((room) => ({ room, worth: worthOf(room) })).sort((a, b) => b.worth - a.worth);
    for (const { room } of ranked) {
      const isOn = (test: (node: number) => boolean) =>
        middleOf(room.spans, (x, y) => test(network.nodeAt(floor, x, y)));
      const at =
        isOn((node) => this.zoneByNode.has(node)) ??
        (outdoors || room.decorative ? undefined : isOn((node) => network.isRegion(node)));
      if (!at) continue;
      const [zone, name] = [this.zoneOn({ floor, ...at })!, this.nameByRoom.get(room.id)!];
      if (zone.rooms.length === 0 && !(outdoors && zone.isStart)) zone.name = name;
      zone.rooms.push({ id: room.id, name, at: centreOf(this.patchOf(floor, { ...at, width: 1, height: 1 })) });
    }
  }

  /** What stands on a zone's ground is counted as part of it. */
  private groundOf(floor: number): Story["grounds"][number] {
    const { width, height, things, cells, legend } = this.level.floors[floor]!;
    const { regions, first } = this.network.floors[floor]!;
    const numbers = new Int32Array(width * height);
    for (const [index, spans] of regions.spans().entries()) {
      const zone = this.zoneByNode.get(first + index);
      if (!zone) continue;
      for (const [y, west, east] of spans) numbers.fill(zone.number!, y * width + west, y * width + east + 1);
      zone.patches = [this.patchOf(floor, boundsOf(spans))];
    }
    for (const thing of things) {
      const zone = thing.solid && this.zoneByNode.get(this.nodeBy(floor, thing));
      if (!zone) continue;
      const box = shared(thing, boxOf({ width, height }));
      for (let y = box.y; y < box.y + box.height; y++)
        for (let cell = y * width + box.x; cell < y * width + box.x + box.width; cell++)
          if (legend[cells[cell]!]!.walkable) numbers[cell] = zone.number!;
      zone.patches = [{ floor, ...spanning(zone.patches[0]!, this.patchOf(floor, box)) }];
    }
    return { ...this.patchOf(floor, boxOf({ width, height })), numbers };
  }

  /** In the cells of the whole world, when the level is a part of one. */
  private patchOf(floor: number, { x, y, width, height }: Box): FloorBox {
    const origin = this.level.floors[floor]!.outdoors?.origin ?? { x: 0, y: 0 };
    return { floor, x: x + origin.x, y: y + origin.y, width, height };
  }
}

const centreOf = ({ floor, x, y, width, height }: FloorBox): Place => ({
  floor,
  x: x + (width >> 1),
  y: y + (height >> 1),
});

/** The way that a player faces who goes through a door as it is meant to be gone through. */
const entryOf = ({ oneWay, opensFrom }: Door) => oneWay ?? (opensFrom && FACINGS[FACINGS.indexOf(opensFrom) ^ 2]);

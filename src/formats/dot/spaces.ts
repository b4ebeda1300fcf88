// A level with no cells: the spaces that a player can be in, and the ways between them.
import { DX_BY_SIDE, DY_BY_SIDE, FACINGS, type Place } from "../../core/geometry.ts";
import { NO_REGION, Regions } from "../../grid/regions.ts";
import { FloorLookup } from "../../level/floor-lookup.ts";
import { hasGateFields } from "../../level/gates.ts";
import type { Door, Level, Link, Span } from "../../level/level.ts";
import { walkableCells } from "../../level/standing-room.ts";
import { contentsOf } from "../../play/things.ts";

export interface Space {
  id: string;
  /** A passage is walkable ground in no room, plain doors included. A gate is any other door. */
  type: "room" | "passage" | "gate";
  floor: number;
  /** What people call it, best first. */
  names: string[];
  /** The items in it that open some door, and the switches. */
  holds: string[];
  switches: string[];
  isStart?: boolean;
  isGoal?: boolean;
  door?: Door;
  ways: Set<Way>;
}

/** Where it has a direction, as a pit and a shortcut have, that is from the first end to the second. */
export interface Way {
  ends: [Space, Space];
  door?: Door;
  link?: Link;
}

const spaceOf = (id: string, type: Space["type"], floor: number, names: (string | null | undefined)[] = []): Space => ({
  id,
  type,
  floor,
  names: [...new Set(names)].filter((name): name is string => Boolean(name)),
  holds: [],
  switches: [],
  ways: new Set(),
});

export const otherEnd = ({ ends }: Way, space: Space): Space => ends[ends[0] === space ? 1 : 0];

function addWay(way: Way): void {
  for (const end of way.ends) end.ways.add(way);
}

/** Every room, and those passages and gates that are more than a way from one space to another. */
export function spacesOf(level: Level): Space[] {
  const spaces = level.floors.length ? surveyFloors(level) : surveyPieces(level);
  const kept = new Set(spaces);
  for (const space of spaces) {
    if (space.type === "room" || space.isStart || space.isGoal || space.holds.length + space.switches.length) continue;
    const ways = [...space.ways];
    const through = wayThrough(space, ways);
    const isDeadEnd = ways.length < 2 && !space.door && !ways[0]?.door && !ways[0]?.link;
    if (!through && !isDeadEnd) continue;
    for (const way of ways) otherEnd(way, space).ways.delete(way);
    if (through) addWay(through);
    kept.delete(space);
  }
  return [...kept];
}

/** One way in place of a space and its two, unless it would have to stand for two gates or links. */
function wayThrough(space: Space, ways: Way[]): Way | undefined {
  if (ways.length !== 2) return undefined;
  const marked = ways.filter(({ door, link }) => door ?? link);
  if (marked.length + Number(Boolean(space.door)) > 1) return undefined;
  const lead = marked[0] ?? ways[0]!;
  const [near, far] = [otherEnd(lead, space), otherEnd(ways[ways[0] === lead ? 1 : 0]!, space)];
  if (near === far) return undefined;
  return { ends: lead.ends[0] === near ? [near, far] : [far, near], door: space.door ?? lead.door, link: lead.link };
}

function surveyPieces({ pieces, joins }: Level): Space[] {
  const rooms = pieces.filter(({ decoration }) => !decoration);
  const spaceById = new Map(rooms.map(({ id, node, template }) => [id, spaceOf(id, "room", 0, [node, template])]));
  if (rooms[0]) spaceById.get(rooms[0].id)!.isStart = true;
  for (const join of joins) {
    const [one, other] = join.pieces.map((id) => spaceById.get(id));
    if (one && other) addWay({ ends: [one, other] });
  }
  return [...spaceById.values()];
}

function surveyFloors(level: Level): Space[] {
  const floors = level.floors.map((_, index) => surveyFloor(level, index));
  const spaceAt = (place: Place | null) => (place && floors[place.floor]?.spaceAt(place.x, place.y)) ?? undefined;
  for (const link of level.links) {
    const [from, to] = [spaceAt(link.from), spaceAt(link.to)];
    if (from && to && from !== to) addWay({ ends: [from, to], link });
  }
  const keys = new Set(level.floors.flatMap(({ doors }) => doors.map(({ key }) => key)));
  for (const [floor, { things }] of level.floors.entries()) {
    for (const thing of things) {
      const { x, y } = thing;
      const around = [[0, 0], ...DX_BY_SIDE.map((dx, side) => [dx, DY_BY_SIDE[side]!])];
      const holds = contentsOf(thing)?.filter((item) => keys.has(item)) ?? [];
      if (!holds.length && thing.switch === undefined) continue;
      const space = around.map(([dx, dy]) => spaceAt({ floor, x: x + dx!, y: y + dy! })).find(Boolean);
      space?.holds.push(...holds);
      if (thing.switch !== undefined) space?.switches.push(thing.switch);
    }
  }
  const [start, goal] = [spaceAt(level.start), spaceAt(level.goal)];
  if (start) start.isStart = true;
  if (goal) goal.isGoal = true;
  return floors.flatMap(({ spaces }) => spaces);
}

function surveyFloor({ floors, pieces }: Level, index: number) {
  const floor = floors[index]!;
  const lookup = new FloorLookup(floor);
  const nodeByPiece = new Map(pieces.flatMap(({ id, node }) => (node === undefined ? [] : [[id, node]])));
  const spaceByPart = new Map<object | undefined, Space>();
  const between = walkableCells(floor);
  for (const room of floor.rooms) {
    const node = nodeByPiece.get(room.piece!);
    // In a level built from a graph, a piece that is none of its rooms is a corridor.
    const type = nodeByPiece.size && room.piece && node === undefined ? "passage" : "room";
    spaceByPart.set(room, spaceOf(room.id, type, index, [node, room.name || room.kind || room.template]));
    between.setSpans(room.spans, false);
  }
  const gates = floor.doors.filter((door) => door.key !== null || hasGateFields(door));
  const spansOf = ({ cells }: Door) => cells.map(([x, y]): Span => [y, x, x]);
  for (const door of gates) {
    spaceByPart.set(door, { ...spaceOf(door.id, "gate", index), door });
    between.setSpans(spansOf(door), false);
  }
  const regions = new Regions(between);
  const passages = Array.from({ length: regions.count }, (_, region) =>
    spaceOf(`passage ${index + 1}.${region + 1}`, "passage", index, [floor.outdoors && "open country"]),
  );
  const spaceAt = (x: number, y: number): Space | undefined => {
    const region = regions.at(x, y);
    if (region !== NO_REGION) return passages[region];
    if (!lookup.typeAt({ x, y })?.walkable) return undefined;
    return spaceByPart.get(lookup.doorAt({ x, y })) ?? spaceByPart.get(lookup.roomAt({ x, y }));
  };

  const done = new Set<Space>();
  /** A space that is entered on `entry` comes second in the ways on that side, and first in the others. */
  const joinAround = (space: Space, spans: Span[], entry = -1) => {
    const met = new Set([space]);
    const meet = (x: number, y: number, side: number) => {
      const other = spaceAt(x + DX_BY_SIDE[side]!, y + DY_BY_SIDE[side]!);
      if (!other || met.has(other) || done.has(other)) return;
      met.add(other);
      addWay({ ends: side === entry ? [other, space] : [space, other] });
    };
    for (const [y, first, last] of spans)
      for (let x = first; x <= last; x++) for (let side = 0; side < 4; side++) meet(x, y, side);
    done.add(space);
  };
  for (const door of gates) {
    const entry = door.oneWay ? FACINGS.indexOf(door.oneWay) ^ 2 : FACINGS.indexOf(door.opensFrom!);
    joinAround(spaceByPart.get(door)!, spansOf(door), entry);
  }
  for (const room of floor.rooms) joinAround(spaceByPart.get(room)!, room.spans);
  for (const structure of floor.structures) {
    const { x, y, width, height } = structure;
    const space = spaceOf(structure.id, "room", index, [structure.prefab]);
    const rows = Array.from({ length: height }, (_, row): Span => [y + row, x, x + width - 1]);
    // A building with an inside is shown as its rooms.
    if (rows.some(([row, first, last]) => lookup.roomAt({ x: (first + last) >> 1, y: row }))) continue;
    spaceByPart.set(structure, space);
    joinAround(space, rows);
  }
  return { spaces: [...spaceByPart.values(), ...passages], spaceAt };
}

// What follows from a graph before any geometry: which rooms share a floor, how high each lies, and how deep.
import { UnionFind } from "../../../grid/union-find.ts";
import { DOWN, UP } from "../blueprint.ts";
import type { Kit } from "./kit.ts";
import type { RoomGraph } from "./room-graph.ts";

/** Rooms that plain doors join into one whole. */
export interface Wing {
  rooms: number[];
  /** In floors above the start's. */
  z: number;
  /** The stairs by which it is first reached, as one of the graph's doors; -1 for the start's wing. */
  entry: number;
}

export interface Storeys {
  /** Each comes after the one that its entry leads from. */
  wings: Wing[];
  wingByRoom: Wing[];
  doorsByRoom: number[][];
  /** The rooms from the start outwards, each with the door that first leads to it, and its count of rooms from 1. */
  order: number[];
  entryByRoom: number[];
  depthByRoom: number[];
}

export const otherEnd = ({ doors }: RoomGraph, door: number, room: number): number =>
  doors[door]!.between[Number(doors[door]!.between[0] === room)]!;

export function storeysOf(graph: RoomGraph, kit: Kit): Storeys {
  const { rooms, doors, start } = graph;
  const doorsByRoom = rooms.map((): number[] => []);
  const joined = new UnionFind(rooms.length);
  for (const [door, { between, stairs }] of doors.entries()) {
    for (const room of between) doorsByRoom[room]!.push(door);
    if (!stairs) joined.join(between[0], between[1]);
  }
  const wingByRoot = new Map<number, Wing>([[joined.rootOf(start), { rooms: [], z: 0, entry: -1 }]]);
  const [entryByRoom, depthByRoom] = [rooms.map(() => -1), rooms.map(() => 0)];
  const order = [start];
  depthByRoom[start] = 1;
  for (const room of order) {
    const wing = wingByRoot.get(joined.rootOf(room))!;
    wing.rooms.push(room);
    for (const door of doorsByRoom[room]!) {
      const next = otherEnd(graph, door, room);
      if (depthByRoom[next]) continue;
      depthByRoom[next] = depthByRoom[room]! + 1;
      entryByRoom[next] = door;
      order.push(next);
      if (wingByRoot.has(joined.rootOf(next))) continue;
      const descends = leadsDown(graph, door, kit) === (doors[door]!.between[0] === room);
      wingByRoot.set(joined.rootOf(next), { rooms: [], z: wing.z + (descends ? -1 : 1), entry: door });
    }
  }
  const wingByRoom = rooms.map((_, room) => wingByRoot.get(joined.rootOf(room))!);
  return { wings: [...wingByRoot.values()], wingByRoom, doorsByRoom, order, entryByRoom, depthByRoom };
}

/** Stairs lead down from their first room, unless the stairs that are drawn in the two rooms' templates lead only up. */
function leadsDown({ rooms, doors }: RoomGraph, door: number, { templates }: Kit): boolean {
  const { between, gate } = doors[door]!;
  const has = (end: number, way: number) =>
    Number(
      rooms[between[end]!]!.templates.some((each) => templates[each]!.connectors.some(({ side }) => side === way)),
    );
  return gate.oneWay === true || has(0, DOWN) + has(1, UP) >= has(0, UP) + has(1, DOWN);
}

/** The way that stairs lead from one of their rooms. Within one floor, they go down from the first. */
export function wayFrom(graph: RoomGraph, { wingByRoom }: Storeys, door: number, room: number): number {
  const rise = wingByRoom[otherEnd(graph, door, room)]!.z - wingByRoom[room]!.z;
  return rise > 0 || (rise === 0 && graph.doors[door]!.between[1] === room) ? UP : DOWN;
}

// A graph with optional rooms and chains has many forms. Each seed takes one, and `check` proves them all.
import { streamFor } from "../../../core/random.ts";
import type { Range } from "../../../core/range.ts";
import { UnionFind } from "../../../grid/union-find.ts";
import type { GraphDoor, GraphRoom, RoomGraph } from "./room-graph.ts";

export interface VariedRoom extends GraphRoom {
  /** That it is in a level, from 0 to 1. */
  chance?: number;
  /** How many rooms in a row it stands for. */
  chain?: Range;
}

/** A graph as it was written. */
export interface VariedGraph extends RoomGraph {
  rooms: VariedRoom[];
  weight: number;
}

/** No written name holds this, so the later rooms of a chain are `hall#2` and `hall#3`. */
const NUMBERED = "#";

export const writtenName = ({ name }: GraphRoom): string => name.split(NUMBERED)[0]!;

/** Which of several graphs, in the order of their names, a seed builds. */
export const graphIndexFor = (graphs: { weight: number }[], seed: string): number =>
  streamFor(seed, "graph").weighted(graphs.map(({ weight }) => weight));

/** Each room draws from a stream of its own, so that adding one changes no other's lot. */
export function formFor(graphs: VariedGraph[], seed: string): RoomGraph {
  const graph = graphs[graphIndexFor(graphs, seed)]!;
  return formOf(graph, ({ name, chance, chain }) => {
    if (chance === undefined && !chain) return 1;
    const rng = streamFor(seed, "graph", name);
    if (!rng.chance(chance ?? 1)) return 0;
    return chain ? rng.within(chain) : 1;
  });
}

/** The graph in which each room stands for so many: none, itself, or a chain. */
export function formOf(graph: VariedGraph, lengthOf: (room: VariedRoom) => number): RoomGraph {
  const lengths = graph.rooms.map(lengthOf);
  if (lengths.every((length) => length === 1)) return graph;
  const kept = withoutAbsent(graph.doors, lengths);
  const entries = entriesOf(kept, graph);
  const rooms: GraphRoom[] = [];
  const doors: GraphDoor[] = [];
  const firstByRoom = graph.rooms.map(({ holds, switch: lever, ...room }, index) => {
    const first = rooms.length;
    for (let nth = 1; nth <= lengths[index]!; nth++) {
      const name = nth === 1 ? room.name : `${room.name}${NUMBERED}${nth}`;
      if (nth > 1)
        doors.push({ between: [rooms.length - 1, rooms.length], stairs: false, gate: { key: null }, written: [] });
      rooms.push(nth === lengths[index] ? { ...room, name, holds, switch: lever } : { ...room, name, holds: [] });
    }
    return first;
  });
  const lastOf = (room: number) => firstByRoom[room]! + lengths[room]! - 1;
  for (const door of kept) {
    const between = door.between.map((room) => (entries.get(room) === door ? firstByRoom[room]! : lastOf(room)));
    doors.push({ ...door, between: between as GraphDoor["between"] });
  }
  const goal = graph.goal === undefined ? undefined : lastOf(graph.goal);
  return { ...graph, rooms, doors, start: firstByRoom[graph.start]!, goal };
}

/** More than a plain doorway. */
export const isSpecial = ({ stairs, gate }: GraphDoor): boolean => stairs || Object.values(gate).some(Boolean);

/** An absent room takes its doors with it. Where it was the only way between two rooms, its two doors become one. */
function withoutAbsent(all: GraphDoor[], lengths: number[]): GraphDoor[] {
  let doors = all;
  const doorsOf = (room: number) => doors.filter(({ between }) => between.includes(room));
  const absent = [...lengths.keys()].filter((room) => lengths[room] === 0);
  while (absent.length) {
    // Dead ends go first, which may leave a fork as a mere way through.
    const counts = absent.map((room) => doorsOf(room).length);
    const room = absent.splice(counts.indexOf(Math.min(...counts)), 1)[0]!;
    const own = doorsOf(room);
    doors = doors.filter((door) => !own.includes(door));
    if (own.length !== 2) continue;
    const joined = new UnionFind(lengths.length);
    for (const { between } of doors) joined.join(...between);
    const [lead, other] = own.toSorted((a, b) => Number(isSpecial(b)) - Number(isSpecial(a))) as [GraphDoor, GraphDoor];
    const beyond = other.between[0] + other.between[1] - room;
    const between = lead.between.map((end) => (end === room ? beyond : end)) as GraphDoor["between"];
    if (joined.rootOf(between[0]) !== joined.rootOf(between[1]))
      doors.push({ ...lead, between, written: [...lead.written, ...other.written] });
  }
  return doors;
}

/** For each room, the door by which the shortest way from the start enters it. */
function entriesOf(doors: GraphDoor[], { rooms, start }: RoomGraph): Map<number, GraphDoor | undefined> {
  const exitsByRoom = rooms.map((): GraphDoor[] => []);
  for (const door of doors) {
    const { oneWay, shortcut } = door.gate;
    for (const room of oneWay || shortcut ? [door.between[0]] : door.between) exitsByRoom[room]!.push(door);
  }
  const entries = new Map<number, GraphDoor | undefined>([[start, undefined]]);
  for (const room of entries.keys())
    for (const door of exitsByRoom[room]!)
      for (const next of door.between) if (!entries.has(next)) entries.set(next, door);
  return entries;
}

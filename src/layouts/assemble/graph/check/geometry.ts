// What no search could lay out, whatever its budget.
import { UnionFind } from "../../../../grid/union-find.ts";
import { quoted } from "../../wording.ts";
import type { Kit } from "../kit.ts";
import type { GraphDoor, RoomGraph } from "../room-graph.ts";
import { type GraphFault, namesOf } from "./fault.ts";
import { findCrossing } from "./planarity.ts";

/** One for each floor that cannot be drawn. Stairs are no line on a floor, so they divide the graph. */
export function crossingFaults(graph: RoomGraph): GraphFault[] {
  const inWalls = graph.doors.filter(({ stairs }) => !stairs);
  const level = [...new Map(inWalls.map((door) => [String(door.between.toSorted()), door])).values()];
  const joined = new UnionFind(graph.rooms.length);
  for (const { between } of level) joined.join(...between);
  const floorOf = ({ between }: GraphDoor) => joined.rootOf(between[0]);
  const faults: GraphFault[] = [];
  for (let left = level; ; ) {
    const edges = left.map(({ between }) => between);
    const doors = findCrossing(graph.rooms.length, edges).map((edge) => left[edge]!);
    if (!doors.length) return faults;
    faults.push(crossingOf(graph, doors));
    left = left.filter((door) => floorOf(door) !== floorOf(doors[0]!));
  }
}

/** The doors are ways between five rooms, each to each, or from three rooms to each of three others. */
function crossingOf(graph: RoomGraph, doors: GraphDoor[]): GraphFault {
  const ends = doors.flatMap(({ between }) => between);
  const doorsByRoom = new Map<number, number>();
  for (const room of ends) doorsByRoom.set(room, (doorsByRoom.get(room) ?? 0) + 1);
  const having = (test: (doors: number) => boolean) =>
    [...doorsByRoom.keys()].filter((room) => test(doorsByRoom.get(room)!)).sort((a, b) => a - b);
  const [forks, passed] = [having((count) => count > 2), having((count) => count === 2)];
  const through = passed.length ? ` (through ${namesOf(graph, passed).join(", ")})` : "";
  const message = `the ways between ${namesOf(graph, forks).join(", ")}${through} cannot be drawn on one floor without crossing: take out one of their doors, or put some of these rooms on another floor, with stairs`;
  return { rule: "crossing", message, rooms: [...forks, ...passed], doors };
}

/** Rooms with more doors than any of their templates has space for, or fewer than each of them requires. */
export function doorCountFaults(graph: RoomGraph, { templates, shapes }: Kit): GraphFault[] {
  const counts = graph.rooms.map(() => 0);
  for (const { between, stairs } of graph.doors) if (!stairs) for (const room of between) counts[room]!++;
  return graph.rooms.flatMap(({ name, templates: choices }, room) => {
    const count = counts[room]!;
    const own = choices.map((template) => templates[template]!);
    const roomy = own.filter(({ mostDoors }) => mostDoors >= count);
    const least = Math.min(...roomy.map((template) => shapes[template.shapes[0]!]!.required));
    if (least <= count) return [];
    const has = `"${name}" has ${count} door${count === 1 ? "" : "s"}`;
    const namesIn = (some: typeof own) => quoted(some.map((template) => template.name));
    const most = Math.max(...own.map(({ mostDoors }) => mostDoors));
    const message = roomy.length
      ? `${has}, but its templates (${namesIn(roomy)}) require at least ${least}`
      : `${has}, but its templates (${namesIn(own)}) can take at most ${most}: give one more connectors, or "slide"`;
    const doors = graph.doors.filter(({ between, stairs }) => !stairs && between.includes(room));
    return { rule: "doors", message, rooms: [room], doors, isAtRoom: true };
  });
}

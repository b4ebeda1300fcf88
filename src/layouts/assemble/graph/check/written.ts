// What can be seen to be wrong in a graph as it is written, with no thought of its forms or of play.
import { unknownName } from "../../../../core/suggest.ts";
import { gateFault } from "../../../../level/gate-faults.ts";
import type { VariedGraph } from "../forms.ts";
import type { GraphDoor } from "../room-graph.ts";
import { doorName, type GraphFault, namesOf } from "./fault.ts";

export function writtenFaults(graph: VariedGraph): GraphFault[] {
  const countByItem = new Map<string, number>();
  for (const item of graph.rooms.flatMap(({ holds }) => holds)) countByItem.set(item, (countByItem.get(item) ?? 0) + 1);
  const switches = new Set(graph.rooms.flatMap((room) => room.switch ?? []));
  const gates = graph.doors.flatMap((door) => {
    const fault = contradictionIn(door) ?? lackFor(door, countByItem, switches);
    return fault ? [{ rule: "gate", doors: [door], ...fault }] : [];
  });
  const ends = (["start", "goal"] as const).flatMap((end): GraphFault[] => {
    const room = graph[end];
    if (room === undefined || graph.rooms[room]!.chance === undefined) return [];
    return [{ rule: "optional", rooms: [room], field: "optional", message: `the ${end} cannot be optional` }];
  });
  return [...ends, ...doubledDoors(graph), ...gates];
}

function contradictionIn({ stairs, gate: { oneWay: _, ...gate } }: GraphDoor) {
  const field = Object.entries(gate).find(([, value]) => value)?.[0];
  if (!stairs || !field) return gateFault(gate);
  return { field, message: `stairs cannot have "${field}": put it on a door into a room that holds the stairs` };
}

function lackFor({ gate }: GraphDoor, countByItem: Map<string, number>, switches: Set<string>) {
  const { key, count = 1, switch: name } = gate;
  if (name !== undefined && !switches.has(name))
    return { field: "switch", message: `no room has this door's switch: ${unknownName("switch", name, switches)}` };
  if (key === null) return undefined;
  const held = countByItem.get(key);
  if (!held)
    return { field: "key", message: `no room holds this door's key: ${unknownName("item", key, countByItem.keys())}` };
  return held < count
    ? { field: "count", message: `it needs ${count} of ${key}, and the rooms hold ${held}` }
    : undefined;
}

/** A pit and stairs may join the same two rooms. */
function doubledDoors(graph: VariedGraph): GraphFault[] {
  const doorByPair = new Map<string, GraphDoor>();
  return graph.doors.flatMap((door) => {
    const pair = `${door.between.toSorted()} ${door.stairs && Boolean(door.gate.oneWay)}`;
    const first = doorByPair.get(pair);
    if (!first) doorByPair.set(pair, door);
    if (!first) return [];
    const [one, other] = namesOf(graph, door.between);
    const advice = `a door serves both ways, so write it once, with all its gates, or put a room between ${one} and ${other}`;
    return { rule: "doubled", doors: [door, first], message: `${doorName(graph, first)} is written twice: ${advice}` };
  });
}

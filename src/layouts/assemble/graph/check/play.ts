// Whether one form of a graph can be played to its goal, in any order.
import { type PlanVerdict, solveRooms } from "../../../../play/puzzle/rooms.ts";
import { quoted } from "../../wording.ts";
import type { RoomGraph } from "../room-graph.ts";
import { type GraphFault, namesOf } from "./fault.ts";

export function playFaults(graph: RoomGraph): GraphFault[] {
  const { rooms, doors, start, goal } = graph;
  const nameOf = (room: number) => rooms[room]!.name;
  const solved = solveRooms({
    start: nameOf(start),
    goal: goal === undefined ? undefined : nameOf(goal),
    rooms: Object.fromEntries(
      rooms.map(({ name, holds, switch: own }) => [name, { holds, switches: own === undefined ? [] : [own] }]),
    ),
    doors: doors.map(({ between: [from, to], gate }) => ({ ...gate, between: [nameOf(from), nameOf(to)] })),
  });
  const indexByName = new Map(rooms.map(({ name }, index) => [name, index]));
  const indexOf = (name: string) => indexByName.get(name)!;
  const faults = solved.unreached.length ? [unreachedFault(graph, solved.unreached.map(indexOf))] : [];
  if (solved.verdict === "stuck") faults.push(stuckFault(graph, solved, indexOf));
  if (solved.verdict === "not-proved") {
    const message = `no losing order was found, but not every order was tried: ${solved.sentence}`;
    faults.push({ rule: "not-proved", message, isNote: graph.losable });
  }
  return faults;
}

function unreachedFault(graph: RoomGraph, rooms: number[]): GraphFault {
  const unreached = new Set(rooms);
  const doors = graph.doors.filter(({ between: [from, to] }) => unreached.has(from) !== unreached.has(to));
  const [it, which] = rooms.length > 1 ? ["them", "are"] : ["it", "is"];
  const ways = doors.map(({ between, gate: { key, oneWay, shortcut, switch: name } }) => {
    const outside = `from ${namesOf(graph, [between[Number(unreached.has(between[0]))]!])}`;
    if (unreached.has(between[0]) && (oneWay || shortcut))
      return `the door ${outside} ${oneWay ? "leads only the other way" : "opens only from the other side"}`;
    return `the door ${outside} needs ${key ?? `the switch ${name}`}, which cannot be had in time`;
  });
  const why = ways.length ? [...new Set(ways)].slice(0, 3).join("; ") : `no door leads to ${it}`;
  const message = `${quoted(namesOf(graph, rooms))} ${which} unreachable from the start: ${why}`;
  return { rule: "reachable", message, rooms, doors, isAtRoom: true };
}

function stuckFault(
  graph: RoomGraph,
  { order, barredBy, sentence }: Extract<PlanVerdict, { verdict: "stuck" }>,
  indexOf: (name: string) => number,
): GraphFault {
  // The last door of the order comes first, since that is where the level is lost.
  const taken = order.flatMap((step) => ("door" in step ? step.door : [])).reverse();
  const doors = [...taken, ...(barredBy === undefined ? [] : [barredBy])].map((door) => graph.doors[door]!);
  const allowed = graph.losable ? 'This is allowed by "losable"' : 'If that is meant, set "losable: true" in the graph';
  const message = `a player can get stuck: ${sentence}. ${allowed}`;
  return { rule: "stuck", message, rooms: order.map(({ room }) => indexOf(room)), doors, isNote: graph.losable };
}

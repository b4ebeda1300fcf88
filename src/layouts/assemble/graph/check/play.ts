// Whether one form of a graph can be played to its goal, in any order.
import { type PlannedDoor, type PlanVerdict, type RoomPlan, solveRooms } from "../../../../play/puzzle/rooms.ts";
import { quoted } from "../../wording.ts";
import type { RoomGraph } from "../room-graph.ts";
import { doorName, type GraphFault, namesOf } from "./fault.ts";

export function playFaults(graph: RoomGraph): GraphFault[] {
  const { rooms, doors, start, goal } = graph;
  const nameOf = (room: number) => rooms[room]!.name;
  const plan: RoomPlan = {
    start: nameOf(start),
    goal: goal === undefined ? undefined : nameOf(goal),
    rooms: Object.fromEntries(
      rooms.map(({ name, holds, switch: own }) => [name, { holds, switches: own === undefined ? [] : [own] }]),
    ),
    doors: doors.map(({ between: [from, to], gate }) => ({ ...gate, between: [nameOf(from), nameOf(to)] })),
  };
  const solved = solveRooms(plan);
  const indexByName = new Map(rooms.map(({ name }, index) => [name, index]));
  const indexOf = (name: string) => indexByName.get(name)!;
  const faults = solved.unreached.length
    ? [unreachedFault(graph, solved.unreached.map(indexOf))]
    : shutFaults(graph, plan);
  if (solved.verdict === "stuck") faults.push(stuckFault(graph, solved, indexOf));
  if (solved.verdict === "not-proved") {
    const message = `no losing order was found, but not every order was tried: ${solved.sentence}`;
    faults.push({ rule: "not-proved", message, isNote: graph.losable });
  }
  return faults;
}

/**
 * Gates that nobody can ever pass, between rooms that are reached by other ways. Beside each gate goes a closet behind
 * a copy of it, which is reached just if the gate can be passed from that side.
 */
function shutFaults(graph: RoomGraph, { start, rooms, doors }: RoomPlan): GraphFault[] {
  const closetsByDoor = doors.map(({ between, key, count, switch: name, openWhen, oneWay, shortcut }, door) => {
    const sides = key == null && name === undefined ? [] : between.slice(0, oneWay || shortcut ? 1 : 2);
    return sides.map(
      (side): PlannedDoor => ({ between: [side, `${side} ${door}`], key, count, switch: name, openWhen }),
    );
  });
  const closets = closetsByDoor.flat();
  if (!closets.length) return [];
  const withClosets = { ...rooms, ...Object.fromEntries(closets.map(({ between }) => [between[1], {}])) };
  const unreached = new Set(solveRooms({ start, rooms: withClosets, doors: [...doors, ...closets] }).unreached);
  return graph.doors.flatMap((door, index) => {
    const own = closetsByDoor[index]!;
    if (!own.length || !own.every(({ between }) => unreached.has(between[1]))) return [];
    const { key, count = 1, switch: name, openWhen } = door.gate;
    const needs = [key !== null && `${count} of ${key} in hand`, name !== undefined && `${name} ${openWhen}`];
    const message = `${doorName(graph, door)} can never be passed: no order of play comes to it with ${needs.filter(Boolean).join(" and ")}`;
    return { rule: "gate", message, doors: [door] };
  });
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

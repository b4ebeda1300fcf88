import type { Finding, RecipePath } from "../../../../core/report.ts";
import { writtenName } from "../forms.ts";
import type { GraphDoor, RoomGraph } from "../room-graph.ts";

/** Something wrong with one form of a graph. It is placed at its first door, unless it has none or `isAtRoom`. */
export interface GraphFault {
  rule: string;
  message: string;
  rooms?: number[];
  doors?: GraphDoor[];
  isAtRoom?: boolean;
  /** The setting within that door or room. */
  field?: string;
  /** It does not stop a level from being made. */
  isNote?: boolean;
}

export const namesOf = ({ rooms }: RoomGraph, some: number[]): string[] => [
  ...new Set(some.map((room) => writtenName(rooms[room]!))),
];

export const doorName = (graph: RoomGraph, { between }: GraphDoor): string =>
  `the door between ${namesOf(graph, between).join(" and ")}`;

export function findingOf(graph: RoomGraph, fault: GraphFault): Finding {
  const { rule, message, doors: concerned = [], field, isNote, isAtRoom } = fault;
  const rooms = namesOf(graph, fault.rooms ?? concerned.flatMap(({ between }) => between));
  const doors = [...new Set(concerned.flatMap(({ written }) => written))];
  const atRoom = rooms.length ? ["rooms", rooms[0]!] : [];
  const place: RecipePath = doors.length && !isAtRoom ? ["doors", doors[0]!] : atRoom;
  const setting = [...graph.setting, ...place, ...(field ? [field] : [])];
  return { severity: isNote ? "note" : "error", rule, subject: rooms[0] ?? "graph", message, setting, rooms, doors };
}

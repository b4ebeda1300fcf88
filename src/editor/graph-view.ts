// A recipe's graph in one plain form, read as far as it can be while the recipe is refused.
import { splitAtCommas } from "../layouts/assemble/read/name-list.ts";
import { isTable, type Settings, valueAt } from "../recipe/settings.ts";

export interface GraphRoomView {
  name: string;
  templates: string[];
  holds: string[];
  switch?: string;
  kind?: string;
  note?: string;
  /** The share of levels that have it. */
  chance?: number;
  chain?: string;
}

export interface GateSettings {
  key?: string;
  count?: number;
  spends?: boolean;
  oneWay?: boolean;
  shortcut?: boolean;
  switch?: string;
  openWhen?: string;
  secret?: boolean;
  stairs?: boolean;
}

export interface GraphDoorView extends GateSettings {
  /** Its place in the list. */
  index: number;
  from: string;
  to: string;
}

export interface GraphView {
  start?: string;
  goal?: string;
  losable: boolean;
  weight: number;
  rooms: GraphRoomView[];
  doors: GraphDoorView[];
}

const textOf = (value: unknown) => (value === undefined || value instanceof Object ? undefined : String(value));
const namesOf = (value: unknown) => [value].flat().flatMap((each) => textOf(each) ?? []);
const listOf = (value: unknown) => (typeof value === "string" ? splitAtCommas(value) : namesOf(value));

export const writtenRooms = (graph: Settings): Settings => (isTable(graph.rooms) ? graph.rooms : {});
export const writtenDoors = (graph: Settings): unknown[] => (Array.isArray(graph.doors) ? graph.doors : []);

export function viewOfGraph(graph: Settings): GraphView {
  return {
    start: textOf(graph.start),
    goal: textOf(graph.goal),
    losable: graph.losable === true,
    weight: Number(graph.weight ?? 1),
    rooms: Object.entries(writtenRooms(graph)).map(([name, room]) => viewOfRoom(name, isTable(room) ? room : {})),
    doors: writtenDoors(graph).map(viewOfDoor),
  };
}

function viewOfRoom(name: string, { optional, ...room }: Settings): GraphRoomView {
  const chance = optional === true ? 0.5 : typeof optional === "number" && optional < 1 ? optional : undefined;
  const [own, kind, note, chain] = [room.switch, room.kind, room.note, room.chain].map(textOf);
  return { name, templates: listOf(room.templates), holds: listOf(room.holds), switch: own, kind, note, chance, chain };
}

function viewOfDoor(door: unknown, index: number): GraphDoorView {
  const [from = "", to = ""] = namesOf(isTable(door) ? door.between : door);
  const text = (key: string) => textOf(valueAt(door, [key]));
  const ticks = ["spends", "oneWay", "shortcut", "secret", "stairs"].map((key) => [key, text(key) === "true"]);
  const gate = {
    key: text("key"),
    count: Number(text("count")) || undefined,
    switch: text("switch"),
    openWhen: text("openWhen"),
  };
  return { index, from, to, ...gate, ...Object.fromEntries(ticks) };
}

export const doorsOfRoom = ({ doors }: GraphView, name: string): GraphDoorView[] =>
  doors.filter(({ from, to }) => from === name || to === name);

export const otherEnd = ({ from, to }: GraphDoorView, name: string): string => (from === name ? to : from);

/** The first of `stem`, `stem_2`, `stem_3` and so on that is not taken. */
export function freeName(stem: string, taken: string[]): string {
  const used = new Set(taken);
  let name = stem;
  for (let number = 2; used.has(name); number++) name = `${stem}_${number}`;
  return name;
}

// Each edit takes a graph as a recipe writes it and gives another, in which all else is written as it was.
import { isTable, type Settings, valueAt } from "../recipe/settings.ts";
import { doorsOfRoom, type GateSettings, otherEnd, viewOfGraph, writtenDoors, writtenRooms } from "./graph-view.ts";
import { withSetting } from "./yaml-edit.ts";

/** `false` and an empty list are what leaving a key out means. */
const saysNothing = (value: unknown) =>
  value === undefined || value === false || (Array.isArray(value) && !value.length);

function withChanges(table: unknown, changes: object): Settings {
  const changed = { ...(isTable(table) && table), ...changes } as Settings;
  for (const [key, value] of Object.entries(changes)) if (saysNothing(value)) delete changed[key];
  return changed;
}

/** For `start`, `goal`, `losable` and `weight`. */
export const changeGraph = (graph: Settings, changes: Settings): Settings => withChanges(graph, changes);

/** Makes the room if there is none of that name. */
export const changeRoom = (graph: Settings, name: string, changes: Settings): Settings =>
  withSetting(graph, ["rooms", name], withChanges(valueAt(graph, ["rooms", name]), changes)) as Settings;

/** It is joined to `beside`, so that it can be reached. The first room is the start. */
export function addRoom(graph: Settings, name: string, beside: string | undefined): Settings {
  const added = changeRoom(graph, name, {});
  return beside === undefined ? { ...added, start: name } : addDoor(added, beside, name);
}

/** Its doors go with it. A neighbour of the start becomes the start. */
export function removeRoom(graph: Settings, name: string): Settings {
  const view = viewOfGraph(graph);
  const own = doorsOfRoom(view, name);
  const heir = own[0] ? otherEnd(own[0], name) : view.rooms.find((room) => room.name !== name)?.name;
  return withChanges(withSetting(graph, ["rooms", name], undefined), {
    ...(own.length > 0 && { doors: writtenDoors(graph).filter((_, at) => !own.some(({ index }) => index === at)) }),
    ...(view.start === name && { start: heir }),
    ...(view.goal === name && { goal: undefined }),
  });
}

export function renameRoom(graph: Settings, name: string, next: string): Settings {
  const renamed = (each: unknown) => (each !== undefined && String(each) === name ? next : each);
  const ends = (pair: unknown) => (Array.isArray(pair) ? pair.map(renamed) : pair);
  const doors = writtenDoors(graph).map((door) =>
    isTable(door) ? { ...door, between: ends(door.between) } : ends(door),
  );
  return withChanges(graph, {
    start: renamed(graph.start),
    goal: renamed(graph.goal),
    rooms: Object.fromEntries(Object.entries(writtenRooms(graph)).map(([key, room]) => [renamed(key), room])),
    ...(doors.length > 0 && { doors }),
  });
}

export const addDoor = (graph: Settings, from: string, to: string): Settings => ({
  ...graph,
  doors: [...writtenDoors(graph), [from, to]],
});

export const removeDoor = (graph: Settings, index: number): Settings => ({
  ...graph,
  doors: writtenDoors(graph).toSpliced(index, 1),
});

/** What says how a key or a switch works goes when that does. A plain door is written as a bare pair. */
export function changeDoor(graph: Settings, index: number, changes: GateSettings & { between?: string[] }): Settings {
  const written = writtenDoors(graph)[index];
  const door = withChanges(isTable(written) ? written : { between: written }, {
    ...changes,
    ...("key" in changes && !changes.key && { count: undefined, spends: undefined }),
    ...("switch" in changes && !changes.switch && { openWhen: undefined }),
  });
  return { ...graph, doors: writtenDoors(graph).with(index, Object.keys(door).length > 1 ? door : door.between) };
}

// Locks a door of a graph together with what opens it, so that the level stays playable.
import type { Settings } from "../recipe/settings.ts";
import { changeDoor, changeRoom } from "./graph-edits.ts";
import {
  doorsOfRoom,
  type GateSettings,
  type GraphDoorView,
  type GraphRoomView,
  type GraphView,
  otherEnd,
  viewOfGraph,
} from "./graph-view.ts";

/**
 * The rooms that are in every level and are reached without this door, in the order in which a player comes to them.
 * Nor does the way pass the goal, or another door that the same key may be spent on.
 */
function roomsBefore(view: GraphView, shut?: GraphDoorView): GraphRoomView[] {
  const roomByName = new Map(view.rooms.map((room) => [room.name, room]));
  const reached = view.rooms.filter(({ name }) => name === view.start);
  const names = new Set([view.start]);
  const opens = ({ key, count = 1, switch: own, openWhen }: GraphDoorView) =>
    (!key || reached.flatMap(({ holds }) => holds).filter((item) => item === key).length >= count) &&
    (!own || openWhen === "off" || reached.some((room) => room.switch === own));
  const isShut = ({ index, key }: GraphDoorView) => index === shut?.index || (key !== undefined && key === shut?.key);
  for (let before = 0; before < reached.length; ) {
    before = reached.length;
    for (const door of view.doors) {
      const near = names.has(door.from) ? door.from : door.oneWay || door.shortcut ? undefined : door.to;
      const next = near !== undefined && names.has(near) && roomByName.get(otherEnd(door, near));
      if (!next || names.has(next.name) || near === view.goal || isShut(door) || !opens(door)) continue;
      names.add(next.name);
      reached.push(next);
    }
  }
  return reached.filter(({ chance }) => chance === undefined);
}

/** An empty dead end is best, since going there is then worth it; and of equals, the last to be reached. */
function hidingPlace(view: GraphView, door: GraphDoorView, mayHold: (room: GraphRoomView) => boolean) {
  const merit = ({ name, holds, switch: own }: GraphRoomView) =>
    (name === view.goal ? 0 : 8) +
    (holds.length || own ? 0 : 4) +
    (name === view.start ? 0 : 2) +
    Number(doorsOfRoom(view, name).length === 1);
  return roomsBefore(view, door)
    .filter(mayHold)
    .sort((a, b) => merit(a) - merit(b))
    .at(-1)?.name;
}

/** How many of an item its doors ask for. */
function needOf({ doors }: GraphView, item: string): number {
  const own = doors.filter(({ key }) => key === item);
  const spent = own.reduce((sum, { spends, count = 1 }) => sum + (spends ? count : 0), 0);
  return Math.max(spent, ...own.map(({ count = 1 }) => count));
}

/** The room of each one of an item. */
export const holdersOf = ({ rooms }: GraphView, item: string): GraphRoomView[] =>
  rooms.flatMap((room) => room.holds.filter((each) => each === item).map(() => room));

/** Takes one of an item from a room, gives one to a room, or both. */
export function moveItem(graph: Settings, item: string, from: string | undefined, to: string | undefined): Settings {
  const holdsOf = (of: Settings, name: string) => viewOfGraph(of).rooms.find((room) => room.name === name)!.holds;
  const held = from === undefined ? [] : holdsOf(graph, from);
  const taken =
    from === undefined ? graph : changeRoom(graph, from, { holds: held.toSpliced(held.lastIndexOf(item), 1) });
  return to === undefined ? taken : changeRoom(taken, to, { holds: [...holdsOf(taken, to), item] });
}

/**
 * Changes a door's `key`, `count` or `spends`. Keys that it then lacks are put where they can be had in time, and keys
 * that were there only for it are taken away. A key that changes its name stays where it lay.
 */
export function changeLock(
  graph: Settings,
  index: number,
  lock: Pick<GateSettings, "key" | "count" | "spends">,
): Settings {
  const before = viewOfGraph(graph);
  let changed = changeDoor(graph, index, lock);
  const after = viewOfGraph(changed);
  const [old, door] = [before.doors[index]!.key, after.doors[index]!];
  const freed: string[] = [];
  if (old) {
    // Those that are found last can best be spared.
    const order = [...roomsBefore(before), ...before.rooms];
    const holders = holdersOf(before, old).sort((a, b) => order.indexOf(a) - order.indexOf(b));
    const spare = Math.min(needOf(before, old), holders.length) - needOf(after, old);
    freed.push(...holders.slice(holders.length - Math.max(0, spare)).map(({ name }) => name));
    for (const name of freed) changed = moveItem(changed, old, name, undefined);
  }
  const item = door.key;
  const kept = old && needOf(after, old) > 0 ? [] : freed;
  const lacking = item ? needOf(after, item) - holdersOf(viewOfGraph(changed), item).length : 0;
  for (let given = 0; given < lacking; given++)
    changed = moveItem(changed, item!, undefined, kept.pop() ?? hidingPlace(viewOfGraph(changed), door, () => true));
  return changed;
}

/** Likewise for a switch: one that no room has is placed, and one that no door needs is taken away. */
export function changeSwitch(graph: Settings, index: number, name: string | undefined): Settings {
  const old = viewOfGraph(graph).doors[index]!.switch;
  let changed = changeDoor(graph, index, { switch: name });
  const { rooms, doors } = viewOfGraph(changed);
  const isUnused = old !== undefined && !doors.some((door) => door.switch === old);
  const freed = isUnused ? rooms.filter((room) => room.switch === old) : [];
  for (const room of freed) changed = changeRoom(changed, room.name, { switch: undefined });
  if (name === undefined || rooms.some((room) => room.switch === name)) return changed;
  const place = freed[0]?.name ?? hidingPlace(viewOfGraph(changed), doors[index]!, (room) => !room.switch);
  return place === undefined ? changed : changeRoom(changed, place, { switch: name });
}

// The small steps that every change to a room is made of. Each gives the room as it then is.
import type { Point } from "../../core/geometry.ts";
import type { Marker } from "../../level/sketch.ts";
import { isTable, type Settings } from "../../recipe/settings.ts";
import { tableOf } from "../project-edit.ts";
import type { Room } from "./room.ts";
import { withObjects } from "./room-objects.ts";
import { surveyRoom } from "./room-survey.ts";
import { type ConnectorView, type Lists, overlaps, type Spot } from "./room-view.ts";
import { textOfRows } from "./text-rows.ts";

const isEmpty = (value: unknown) => value === undefined || JSON.stringify(value) === "{}";

/** Without the keys that say nothing. */
export const pruned = (settings: Settings): Settings =>
  Object.fromEntries(Object.entries(settings).filter(([, value]) => !isEmpty(value)));

export function withWritten(room: Room, changes: Settings): Room {
  const written = { ...room.written, ...changes };
  // Unlike any other section, an empty `slide` says something.
  return surveyRoom({
    ...room,
    written: { ...pruned(written), ...(isTable(written.slide) && { slide: written.slide }) },
  });
}

/** The stretches that the recipe marks for sliding doors. */
export function alongOf({ written }: Room): { from: number[]; to: number[] }[] {
  const { along } = tableOf(written.slide);
  return Array.isArray(along) ? along.filter((ends) => Array.isArray(ends?.from) && Array.isArray(ends.to)) : [];
}

function entriesOf({ written }: Room): [key: string, rules: Settings][] {
  return Object.entries(tableOf(written.connectors)).map(([key, rules]) => [key, tableOf(rules)]);
}

const withEntries = (room: Room, entries: [string, Settings][]) =>
  withWritten(room, { connectors: pruned(Object.fromEntries(entries)) });

const sameName = (a: string, b: string) => a.toLowerCase() === b.toLowerCase();

export function connectorNamed({ view }: Room, name: string): ConnectorView | undefined {
  return (
    view.connectors.find((each) => each.name === name) ?? view.connectors.find((each) => sameName(each.name, name))
  );
}

export const isNameTaken = (room: Room, name: string): boolean =>
  connectorNamed(room, name) !== undefined || entriesOf(room).some(([key]) => sameName(key, name));

/** Changes a connector's entry under `connectors`; `undefined` removes the entry. */
export function withEntry(room: Room, name: string, changes: Settings | undefined): Room {
  const entries = entriesOf(room);
  const [key, old] = entries.find(([each]) => (connectorNamed(room, each)?.name ?? each) === name) ?? [name, {}];
  return withEntries(room, [...entries, [key, changes ? pruned({ ...old, ...changes }) : {}]]);
}

/** A cell as a recipe writes it: among blocks, in the game's axes. */
export const positionIn = (room: Room, { x, y, storey }: Spot): number[] => (room.blocks ? [x, storey, y] : [x, y]);

/** A whitelist as a recipe writes it, in the plainest form that holds it. */
export function writtenAllow(allow: Lists["allow"]): unknown {
  if (allow?.length && allow.every(({ weight }) => weight !== undefined))
    return Object.fromEntries(allow.map(({ name, weight }) => [name, weight]));
  return allow?.map(({ name, weight }) => (weight === undefined ? name : `${name}: ${weight}`));
}

/** Connectors are named by their order on a side, so when the map changes their rules must follow them by place. */
function withRulesCarried(before: Room, after: Room, shift: Point = { x: 0, y: 0 }): Room {
  const entries = entriesOf(after);
  const placed = entries.flatMap(([key, rules]): [string, Settings][] => {
    const [x, y] = Array.isArray(rules.at) ? rules.at : [];
    return rules.at ? [[key, { ...rules, at: [x + shift.x, y + shift.y] }]] : [];
  });
  const { connectors } = withEntries(after, placed).view;
  const lost: [string, Settings][] = [];
  const carried = entries.flatMap(([key, rules]): [string, Settings][] => {
    const old = connectorNamed(before, key);
    if (rules.at) return [];
    const moved = old && { ...old, x: old.x + shift.x, y: old.y + shift.y };
    const now = moved && connectors.find((each) => overlaps(each, moved));
    if (now) return [[sameName(now.name, key) ? key : now.name, rules]];
    // A door that is still on the map but leads nowhere for now keeps its rules, as does a mistyped name.
    if (!moved || after.view.rows?.[moved.y]?.[moved.x] === "+") lost.push([key, rules]);
    return [];
  });
  return withEntries(after, [...lost, ...carried, ...placed]);
}

/** A flat room with a new connector at a stated place, which may renumber those that its map marks. */
export const withPlaced = (room: Room, name: string, rules: Settings): Room =>
  room.blocks ? withEntry(room, name, rules) : withRulesCarried(room, withEntry(room, name, rules));

export function withRows(room: Room, rows: string[], shift: Point = { x: 0, y: 0 }): Room {
  const spawn = tableOf(room.written.spawn);
  const at = Array.isArray(spawn.at) ? [spawn.at[0] + shift.x, spawn.at[1] + shift.y] : undefined;
  const hasSpawn = at || rows.some((row) => row.includes("@"));
  const shifted = ([x, y]: number[]) => [Math.max(0, x! + shift.x), Math.max(0, y! + shift.y)];
  const along = alongOf(room).map(({ from, to }) => ({ from: shifted(from), to: shifted(to) }));
  const after = withWritten(room, {
    map: textOfRows(rows),
    spawn: hasSpawn ? pruned({ ...spawn, at }) : undefined,
    ...(along.length > 0 && { slide: { ...tableOf(room.written.slide), along } }),
  });
  return withRulesCarried(room, after, shift);
}

/** Takes objects out of the room's drawing. */
export function withoutMarkers(room: Room, isGone: (marker: Marker) => boolean): Room {
  const without = withObjects(room, (object, marker) => (isGone(marker) ? undefined : object));
  return without === room ? room : withRulesCarried(room, without);
}

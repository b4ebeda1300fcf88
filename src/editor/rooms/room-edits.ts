// What the room tool does to a recipe's rooms. Nothing is written: each edit gives the files to save.
import { dirname, join } from "pathe";
import { boxOf, isWithin } from "../../core/boxes.ts";
import { type Files, type OutputFile, SHIPPED } from "../../core/files.ts";
import type { Box, Facing, Size } from "../../core/geometry.ts";
import { describeProblem, type Problem } from "../../core/input-error.ts";
import { name as nameSchema } from "../../core/schema.ts";
import { unknownName } from "../../core/suggest.ts";
import { cellAt, isWalkable } from "../../layouts/assemble/read/connectors.ts";
import { templateSchema } from "../../layouts/assemble/read/template-options.ts";
import { FILLED } from "../../layouts/world/plan.ts";
import { writeDrawing } from "../../project/load/drawings.ts";
import { extensionOf } from "../../project/paths.ts";
import { valueAt } from "../../recipe/settings.ts";
import { ProjectEdit, refuse, rewriteMap, soundPart, tableOf } from "../project-edit.ts";
import type { ReadMemory } from "../recall.ts";
import { cropDrawing } from "./crop.ts";
import { addConnector, type Patch, pasteConnector, removeConnector, toggleDoor } from "./room-connectors.ts";
import { listRooms } from "./room-list.ts";
import {
  connectorNamed,
  positionIn,
  withEntry,
  withoutMarkers,
  withRows,
  withWritten,
  writtenAllow,
} from "./room-settings.ts";
import type { Room } from "./room-survey.ts";
import { type ConnectorView, type Lists, overlaps, type RoomView, type Spot } from "./room-view.ts";
import { type Brush, paintRows, textOfRows, withSymbol } from "./text-rows.ts";

export type RoomChange =
  | { do: "paint"; box: Box; brush: Brush }
  | { do: "set spawn"; at: Spot; facing: Facing }
  | { do: "clear spawn" }
  | { do: "add connector"; patch: Patch; stairs?: "up" | "down" }
  | { do: "paste connector"; copied: ConnectorView; at: Spot }
  | { do: "remove connector"; connector: string }
  | { do: "toggle door"; connector: string; patch: Patch }
  /** A rule of the room or of one connector, as its view holds it. `undefined` takes it away. */
  | { do: "set"; connector?: string; key: string; value: unknown }
  | { do: "remove room" };

/** A room to paint, with this much floor; or the cells of a larger map, measured from its footprint. */
export type NewRoom = Size | { map: string; box: Box };

export interface RoomSet {
  /** The recipe's layout. Only `assemble` uses rooms. */
  layout: string | undefined;
  rooms: RoomView[];
  /** With the folder or the data pack. */
  problems: string[];
}

const MAX_NEW_SIDE = 200;
/** What a whole exported or filled map says of itself, which is not true of a part. */
const OF_THE_WHOLE = [FILLED, "undercroft", "originX", "originY"];
/** How the recipe says "no rule" over a drawing that has one. */
const NO_RULE: Record<string, unknown> = { deny: [], count: "0+", depth: "0+", floor: "1+", tag: "", note: "" };

/** The rooms of a recipe, also while it is refused. `memory` saves reading unchanged maps again. */
export async function readRoomSet(recipe: string, files: Files, memory?: ReadMemory): Promise<RoomSet> {
  const draft = await ProjectEdit.open(recipe, files, memory);
  const problems: Problem[] = [];
  const rooms = (await listRooms(draft, problems)).map(({ view }) => view);
  return { layout: draft.layout, rooms, problems: problems.map(describeProblem) };
}

/** Throws an `InputError` that says why, when the change cannot be made. */
export async function editRoom(
  recipe: string,
  files: Files,
  name: string,
  change: RoomChange,
  memory?: ReadMemory,
): Promise<OutputFile[]> {
  const draft = await ProjectEdit.open(recipe, files, memory);
  const rooms = await listRooms(draft);
  const room = rooms.find((each) => each.name === name) ?? refuse(`There is no room "${name}".`);
  if (change.do === "remove room") return [await withoutRoom(room, rooms)];
  const { written, map } = changed(room, change);
  const maps = map && map !== room.map ? await rewriteMap(map.drawing, map.path) : [];
  return [await draft.withSetting(["templates", name], Object.keys(written).length ? written : undefined), ...maps];
}

function changed(room: Room, change: Exclude<RoomChange, { do: "remove room" }>): Room {
  const names = room.view.connectors.map(({ name }) => name);
  const named = (name: string) => connectorNamed(room, name) ?? refuse(unknownName("connector", name, names));
  switch (change.do) {
    case "paint":
      return painted(room, change.box, change.brush);
    case "set spawn":
      return withSpawn(room, change.at, change.facing);
    case "clear spawn":
      return withoutSpawn(room);
    case "add connector":
      return addConnector(room, change.patch, change.stairs);
    case "paste connector":
      return pasteConnector(room, change.copied, change.at);
    case "remove connector":
      if (room.view.strays.includes(change.connector)) return withEntry(room, change.connector, undefined);
      return removeConnector(room, named(change.connector));
    case "toggle door":
      return toggleDoor(room, named(change.connector), change.patch);
    case "set":
      return withRule(room, change.connector && named(change.connector).name, change.key, change.value);
  }
}

function painted(room: Room, box: Box, brush: Brush): Room {
  const old = room.view.rows ?? refuse("Only a text map is painted here; change this room in its own editor.");
  const { rows, shift } = paintRows(old, box, brush);
  if (rows.length === 0) refuse("That would leave nothing of the room. To be rid of it, delete it.");
  return withRows(room, rows, shift);
}

function withoutSpawn(room: Room): Room {
  const cleared = withWritten(room, { spawn: undefined });
  const rows = room.view.rows?.map((row) => row.replaceAll("@", "."));
  return rows ? withRows(cleared, rows) : withoutMarkers(cleared, ({ type }) => type === "spawn");
}

function withSpawn(room: Room, at: Spot, facing: Facing): Room {
  const { rows, connectors } = room.view;
  const cell = { ...at, width: 1, height: 1, storeys: 1 };
  const isFloor = rows
    ? ".@=".includes(rows[at.y]?.[at.x] ?? " ")
    : room.map
      ? isWalkable(cellAt(room.map.sketch, at.x, at.y)) && !connectors.some((each) => overlaps(each, cell))
      : overlaps(cell, { ...room.view, x: 0, y: 0, storey: 0 });
  if (!isFloor) refuse("The spawn point stands on the room's floor.");
  // An @ stands for plain floor, so on a deck the recipe holds the place.
  if (!rows || rows[at.y]![at.x] === "=")
    return withWritten(rows ? withoutSpawn(room) : room, { spawn: { at: positionIn(room, at), facing } });
  const cleared = withoutSpawn(room);
  const marked = withRows(cleared, withSymbol(cleared.view.rows!, cell, "@"));
  return withWritten(marked, { spawn: { facing } });
}

function withRule(room: Room, connector: string | undefined, key: string, value: unknown): Room {
  const set = (written: unknown) =>
    connector ? withEntry(room, connector, { [key]: written }) : withWritten(room, { [key]: written });
  const isNone = (each: unknown) => each === undefined || each === "" || (key === "deny" && String(each) === "");
  const after = set(isNone(value) ? undefined : key === "allow" ? writtenAllow(value as Lists["allow"]) : value);
  const problems: Problem[] = [];
  soundPart(templateSchema, after.written, problems);
  const bad = problems.find(({ setting }) => setting!.includes(key));
  if (bad) refuse(bad.message);
  const left = valueAt(connector ? connectorNamed(after, connector) : after.view, [key]);
  if (!isNone(value) || isNone(left) || !room.map || key === "enabled" || key === "weight") return after;
  return set(NO_RULE[key] ?? refuse(`${room.map.path} sets "${key}" in its own properties; take it out there.`));
}

function withoutRoom({ draft, name, written }: Room, rooms: Room[]): Promise<OutputFile> {
  if (
    written.map === undefined &&
    written.file === undefined &&
    rooms.some((each) => each.name === name && each.view.file)
  )
    refuse("This room comes from a folder or a data pack. Switch it off, or take its file away.");
  const names = ({ allow = [], deny }: Lists) => deny.includes(name) || allow.some((each) => each.name === name);
  const users = rooms.filter(({ view }) => view.name !== name && [view, ...view.connectors].some(names));
  if (users.length)
    refuse(`Take "${name}" off the lists of ${users.map((each) => each.name).join(", ")} first, or switch it off.`);
  return draft.withSetting(["templates", name], undefined);
}

/** Adds a room. One that is cut from a map gets a file of its own, in the recipe's folder of rooms. */
export async function addRoom(
  recipe: string,
  files: Files,
  name: string,
  shape: NewRoom,
  memory?: ReadMemory,
): Promise<OutputFile[]> {
  const draft = await ProjectEdit.open(recipe, files, memory);
  const rooms = await listRooms(draft);
  checkName(name, rooms);
  if (rooms.some(({ blocks }) => blocks))
    refuse("Drawn rooms and rooms of Minecraft blocks do not mix in one dungeon.");
  const setting = ["templates", name.normalize()];
  if (!("map" in shape)) {
    if (![shape.width, shape.height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_NEW_SIDE))
      refuse(`A new room's floor is from 1 to ${MAX_NEW_SIDE} cells each way.`);
    return [await draft.withSetting(setting, { map: textOfRows(paintRows([], boxOf(shape), "floor").rows) })];
  }
  if (draft.file.startsWith(SHIPPED)) refuse("A preset has no folder for a new map. Save a copy of it first.");
  const { drawing, sketch } = await draft.mapAt(shape.map);
  if (!isWithin(shape.box, boxOf(sketch)))
    refuse(`Both corners must lie on the map, which is ${sketch.width}x${sketch.height}.`);
  const path = join(
    await roomFolderOf(draft),
    name.normalize() + (extensionOf(shape.map) === ".tmj" ? ".tmj" : ".tmx"),
  );
  const taken = await files.list(dirname(path), { shallow: true });
  if (taken?.some((each) => join(dirname(path), each).toLowerCase() === path.toLowerCase()))
    refuse(`${path} exists already; pick another name.`);
  const part = cropDrawing(drawing, shape.box);
  part.properties = part.properties.filter((property) => !OF_THE_WHOLE.includes(property.name));
  const map = await writeDrawing(part, path, { keepLinks: !shape.map.startsWith(SHIPPED) });
  return [await draft.withSetting(setting, { file: draft.naming(path) }), ...map];
}

function checkName(name: string, rooms: Room[]): void {
  if (name === "") refuse("A room needs a name.");
  const [issue] = nameSchema.safeParse(name.normalize()).error?.issues ?? [];
  if (issue) refuse(`"${name}" will not do: ${issue.message}.`);
  // Files that differ only in case are one file on many disks.
  const twin = rooms.find((room) => room.name.toLowerCase() === name.normalize().toLowerCase());
  if (twin) refuse(`There is a room named "${twin.name}" already.`);
}

async function roomFolderOf(draft: ProjectEdit): Promise<string> {
  const { folder } = tableOf(draft.settings.assemble);
  const path = typeof folder === "string" && draft.pathOf(["assemble", "folder"], folder);
  return path && !path.startsWith(SHIPPED) && (await draft.files.list(path))
    ? path
    : join(dirname(draft.file), "rooms");
}

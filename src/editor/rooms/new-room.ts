// Adds a room or a vault: a floor to paint, or a part of a larger map.
import { dirname, join } from "pathe";
import { boxOf, isWithin } from "../../core/boxes.ts";
import { type Files, SHIPPED } from "../../core/files.ts";
import type { Box, Size } from "../../core/geometry.ts";
import { name as nameSchema } from "../../core/schema.ts";
import { writeDrawing } from "../../project/load/drawings.ts";
import { usualAmong } from "../../project/load/tile-sizes.ts";
import { extensionOf } from "../../project/paths.ts";
import { cutRoom } from "../cut/cut-room.ts";
import type { FileChange } from "../file-changes.ts";
import { ProjectEdit, refuse, tableOf } from "../project-edit.ts";
import type { ReadMemory } from "../recall.ts";
import { tileSizeFault } from "../tile-size-fault.ts";
import type { Room } from "./room.ts";
import { holdingsOf, listRooms } from "./room-list.ts";
import { isStairs } from "./room-view.ts";
import { PLAIN_DOOR } from "./survey-marks.ts";
import { paintRows, textOfRows, withSymbol } from "./text-rows.ts";

/** A room to paint, with this much floor; or the cells of a larger map, measured from its footprint. */
export type NewRoom = Size | { map: string; box: Box };

const MAX_NEW_SIDE = 200;
const VAULT_DOOR_WIDTHS = [1, 2, 3];

/** One that is cut from a map gets a file of its own, in the recipe's folder of rooms. */
export async function addRoom(
  recipe: string,
  files: Files,
  typed: string,
  shape: NewRoom,
  memory?: ReadMemory,
): Promise<FileChange[]> {
  const draft = await ProjectEdit.open(recipe, files, memory);
  const rooms = await listRooms(draft);
  const name = typed.normalize();
  checkName(name, rooms);
  if (rooms.some(({ blocks }) => blocks))
    refuse("Drawn rooms and rooms of Minecraft blocks do not mix in one dungeon.");
  const isVault = holdingsOf(draft) === "vaults";
  const setting = isVault ? ["vaults", "from", name] : ["templates", name];
  if (!("map" in shape)) return [await draft.withSetting(setting, { map: walledFloor(shape, isVault) })];

  if (draft.file.startsWith(SHIPPED)) refuse("A preset has no folder for a new map. Save a copy of it first.");
  const source = await draft.mapAt(shape.map);
  const { sketch, drawing } = source;
  if (!isWithin(shape.box, boxOf(sketch)))
    refuse(`Both corners must lie on the map, which is ${sketch.width}x${sketch.height}.`);
  const inUse = rooms.flatMap(({ map, view }) => (map && view.enabled ? [map.drawing] : []));
  const fault = tileSizeFault(drawing, usualAmong(inUse));
  if (fault) refuse(fault);
  const folder = isVault ? join(dirname(draft.file), "vaults") : await roomFolderOf(draft);
  const path = join(folder, name + (extensionOf(shape.map) === ".tmj" ? ".tmj" : ".tmx"));
  await checkFileIsNew(path, files);
  const part = await cutRoom(source, shape.box, isVault ? VAULT_DOOR_WIDTHS : doorWidthsOf(rooms), draft.files);
  const map = await writeDrawing(part, path, { keepLinks: !shape.map.startsWith(SHIPPED) });
  return [await draft.withSetting(setting, { file: draft.naming(path) }), ...map];
}

/** A vault without a way in would be refused, so it starts with a door. */
function walledFloor(size: Size, hasDoor: boolean): string {
  if (![size.width, size.height].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_NEW_SIDE))
    refuse(`A new room's floor is from 1 to ${MAX_NEW_SIDE} cells each way.`);
  const { rows } = paintRows([], boxOf(size), ".");
  const door = { x: (size.width + 1) >> 1, y: size.height + 1, width: 1, height: 1 };
  return textOfRows(hasDoor ? withSymbol(rows, door, PLAIN_DOOR) : rows);
}

/** The widths that a new room's connectors could be joined at. */
function doorWidthsOf(rooms: Room[]): number[] {
  const widths = rooms
    .filter(({ view }) => view.enabled)
    .flatMap(({ view: { connectors, slide } }) => [
      ...connectors.flatMap(({ side, tag, width, height }) => (isStairs(side) || tag ? [] : Math.max(width, height))),
      ...(slide ? [slide.width ?? 1] : []),
    ]);
  return widths.length ? [...new Set(widths)] : [1];
}

export function checkName(name: string, rooms: Room[]): void {
  if (name === "") refuse("A room needs a name.");
  const [issue] = nameSchema.safeParse(name).error?.issues ?? [];
  if (issue) refuse(`"${name}" will not do: ${issue.message}.`);
  // Files that differ only in case are one file on many disks.
  const names = rooms.flatMap((room) => [room.name, String(room.setting.at(-1))]);
  const twin = names.find((other) => other.toLowerCase() === name.toLowerCase());
  if (twin) refuse(`There is a room named "${twin}" already.`);
}

export async function checkFileIsNew(path: string, files: Files): Promise<void> {
  const taken = await files.list(dirname(path), { shallow: true });
  if (taken?.some((each) => join(dirname(path), each).toLowerCase() === path.toLowerCase()))
    refuse(`${path} exists already; pick another name.`);
}

async function roomFolderOf(draft: ProjectEdit): Promise<string> {
  const { folder } = tableOf(draft.settings.assemble);
  const path = typeof folder === "string" && draft.pathOf(["assemble", "folder"], folder);
  return path && !path.startsWith(SHIPPED) && (await draft.files.list(path))
    ? path
    : join(dirname(draft.file), "rooms");
}

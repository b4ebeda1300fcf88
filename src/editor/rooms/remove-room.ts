import { SHIPPED } from "../../core/files.ts";
import { extensionOf } from "../../project/paths.ts";
import { valueAt } from "../../recipe/settings.ts";
import type { FileChange } from "../file-changes.ts";
import { refuse, tableOf } from "../project-edit.ts";
import { isVault, type Room } from "./room.ts";
import { usesOf } from "./room-references.ts";
import { sharingOf } from "./room-sharing.ts";
import type { Lists, RoomView } from "./room-view.ts";

function listsRoom(view: RoomView, name: string): boolean {
  const names = ({ allow = [], deny }: Lists) => deny.includes(name) || allow.some((each) => each.name === name);
  return [view, ...view.connectors, ...(view.slide ? [view.slide] : [])].some(names);
}

/** A room that is there because of its file goes only if that file can. Nothing is left that would name it. */
export async function removeRoom(room: Room, rooms: Room[], recipes?: string[]): Promise<FileChange[]> {
  const { draft, name, setting, written, inFolder } = room;
  const file = room.view.file!;
  const instead = isVault(room) ? "give it a weight of 0" : "switch it off";
  if (file && !inFolder && written.file === undefined) refuse(`This room is a piece of a data pack, so ${instead}.`);
  if (inFolder && file.startsWith(SHIPPED)) refuse(`This is one of a preset's maps. Save a copy first, or ${instead}.`);
  if (inFolder && extensionOf(file) === ".ldtk") refuse(`This is the level ${file}. Delete it in LDtk, or ${instead}.`);
  if (room.hidden)
    refuse(`The folder's ${room.hidden} would take its place. Move that file away first, or ${instead}.`);

  const users = rooms.filter(({ view }) => view.name !== name && listsRoom(view, name)).map((each) => each.name);
  if (users.length) refuse(`Take "${name}" off the lists of ${users.join(", ")} first, or ${instead}.`);
  const [use] = usesOf(draft.settings, name);
  if (use) refuse(`The setting ${use.join(".")} names "${name}". Change that first, or ${instead}.`);
  const { family, namings } = await sharingOf(room, rooms, recipes);
  const isOthers = ({ path }: { path: string }) => path !== draft.file;
  const other =
    family.filter(isOthers).find(({ settings }) => usesOf(settings, name).length > 0) ??
    (inFolder
      ? namings.find((each) => isOthers(each) || String(each.setting) !== String([...setting, "file"]))
      : undefined);
  if (other) refuse(`${other.path} also names "${name}" or its file. Change that first, or ${instead}.`);

  const gone = inFolder ? [{ path: file, bytes: undefined }] : [];
  if (inFolder && isVault(room)) return gone;
  // A pool with no vault in it is refused.
  const isLast = isVault(room) && Object.keys(tableOf(valueAt(draft.settings, setting.slice(0, -1)))).length === 1;
  const sharesPool = setting[0] === "floors" && draft.settings.vaults !== undefined;
  const emptied = isLast ? setting.slice(0, sharesPool ? -1 : -2) : setting;
  return [await draft.withSetting(emptied, undefined), ...gone];
}

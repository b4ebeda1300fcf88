// Renames a room or a vault wherever it is named: in recipes, in other rooms' maps, and in the name of its own file.
import { basename, dirname, extname, join } from "pathe";
import { bytesOf, SHIPPED, textOf } from "../../core/files.ts";
import { foldName } from "../../core/suggest.ts";
import type { Property } from "../../drawing/drawing.ts";
import { extensionOf, mapNameOf } from "../../project/paths.ts";
import type { FileChange } from "../file-changes.ts";
import { refuse } from "../project-edit.ts";
import { reviseMap } from "../revise-map.ts";
import { editSetting, renameSetting } from "../yaml-edit.ts";
import { checkFileIsNew, checkName } from "./new-room.ts";
import { isVault, type Room } from "./room.ts";
import { withObjects } from "./room-objects.ts";
import { type Renaming, renamedInList, renamingsIn } from "./room-references.ts";
import { sharingOf } from "./room-sharing.ts";

export async function renameRoom(room: Room, rooms: Room[], typed: string, recipes?: string[]): Promise<FileChange[]> {
  const { draft, name } = room;
  const to = typed.normalize();
  if (to === name) return [];
  if (room.hidden)
    refuse(`The folder's ${room.hidden} would become a room of the old name. Move that file away first.`);
  const { family, neighbours, namings } = await sharingOf(room, rooms, recipes);
  checkName(
    to,
    neighbours.filter((each) => each.name !== name),
  );
  const moved = await newPathOf(room, to);

  const renamingsByPath = new Map<string, Renaming[]>(
    family.map(({ path, settings }) => [path, renamingsIn(settings, name, to)]),
  );
  for (const { path, setting, written } of moved ? namings : []) {
    const text = written.slice(0, written.length - basename(written).length) + basename(moved!);
    renamingsByPath.set(path, [...(renamingsByPath.get(path) ?? []), { setting, isKey: false, text }]);
  }
  const changes: FileChange[] = [];
  for (const [path, renamings] of renamingsByPath) {
    if (renamings.length === 0) continue;
    if (path.startsWith(SHIPPED) && path !== draft.file)
      refuse(
        `The preset ${mapNameOf(path)}, which this recipe extends, names "${name}". Rename it in a saved copy of that.`,
      );
    const bytes = await draft.files.read(path);
    const mark = bytes[0] === 0xef ? "\uFEFF" : "";
    changes.push({ path, bytes: bytesOf(mark + renamedInText(textOf(bytes, path), path, renamings)) });
  }
  for (const each of new Map(neighbours.map((other) => [other.map?.path, other])).values())
    changes.push(...(await renamedInMap(each, name, to)));
  if (!moved) return changes;
  const file = room.view.file!;
  const bytes = changes.find(({ path }) => path === file)?.bytes ?? (await draft.files.read(file));
  return [...changes.filter(({ path }) => path !== file), { path: moved, bytes }, { path: file, bytes: undefined }];
}

/** The deepest first, since a key that has been renamed leads to nothing under its old name. */
const renamedInText = (original: string, path: string, renamings: Renaming[]) =>
  renamings
    .toSorted((a, b) => b.setting.length - a.setting.length)
    .reduce(
      (edited, { setting, isKey, text }) => (isKey ? renameSetting : editSetting)(edited, path, setting, text),
      original,
    );

/** Undefined where the room's file, if it has one, keeps its name. */
async function newPathOf(room: Room, to: string): Promise<string | undefined> {
  const { draft, name, written, inFolder } = room;
  const { file } = room.view;
  if (!file) return undefined;
  if (!inFolder && written.file === undefined) refuse("A piece of a data pack is named by its pack.");
  if (inFolder && isVault(room)) refuse(`This vault is named after its folder's entry and its file, ${file}.`);
  if (inFolder && file.startsWith(SHIPPED))
    refuse("This room is named by a preset's map. Save a copy of the preset first.");
  if (inFolder && extensionOf(file) === ".ldtk")
    refuse(`This room is named by the level ${file}; rename that in LDtk.`);
  if (!inFolder && (file.startsWith(SHIPPED) || extensionOf(file) === ".ldtk" || mapNameOf(file) !== name))
    return undefined;
  // Many disks take two such names for one file, which would be written and then removed.
  if (to.toLowerCase() === name.toLowerCase()) refuse("A room's file cannot change only its letter case in one step.");
  const path = join(dirname(file), to + extname(file));
  await checkFileIsNew(path, draft.files);
  return path;
}

/** A map's own properties, and those of its connectors, may hold lists of rooms. */
async function renamedInMap(room: Room, name: string, to: string): Promise<FileChange[]> {
  const { map, draft } = room;
  if (!map) return [];
  const renamed = (property: Property): Property => {
    const { value } = property;
    const now = Array.isArray(value) ? listsIn(value, true) : renamedInList(String(value), name, to);
    return now === value || now === String(value) ? property : { ...property, value: now };
  };
  const listsIn = (properties: Property[], isInList = false): Property[] => {
    const now = properties.map((each) =>
      isInList || ["allow", "deny"].includes(foldName(each.name)) ? renamed(each) : each,
    );
    return now.every((each, index) => each === properties[index]) ? properties : now;
  };
  const { drawing } = withObjects(room, (object) => {
    const properties = listsIn(object.properties);
    return properties === object.properties ? object : { ...object, properties };
  }).map!;
  const properties = listsIn(drawing.properties);
  if (drawing === map.drawing && properties === drawing.properties) return [];
  return reviseMap(map.path, map.drawing, { ...drawing, properties }, draft.files);
}

import type { BlockRoom } from "../../content/block-rooms.ts";
import type { AnyLayout } from "../../content/pass.ts";
import type { Files } from "../../core/files.ts";
import { describeProblem, type Problem } from "../../core/input-error.ts";
import { compareText } from "../../core/order.ts";
import type { RecipePath } from "../../core/report.ts";
import { datapackSchema } from "../../layouts/assemble/read/assemble-options.ts";
import { openPack } from "../../layouts/assemble/read/pack.ts";
import { byRoomName, checkRoomCount } from "../../layouts/assemble/read/rooms.ts";
import { readBlockRooms, readDatapack } from "../../project/load/minecraft.ts";
import { blockPathsOf } from "../../project/paths.ts";
import { LAYOUTS } from "../../recipe/passes.ts";
import { type Settings, valueAt } from "../../recipe/settings.ts";
import { type ListedPrefab, listPrefabs } from "../prefabs/prefab-list.ts";
import { type DraftMap, noting, ProjectEdit, refuse, tableOf } from "../project-edit.ts";
import { type ReadMemory, recall } from "../recall.ts";
import type { Room, RoomParts } from "./room.ts";
import { surveyRoom } from "./room-survey.ts";
import type { RoomView } from "./room-view.ts";

type RoomFile = DraftMap | BlockRoom;

const partsOf = (file: RoomFile | undefined) => (file && "drawing" in file ? { map: file } : { blocks: file });

export interface RoomSet {
  /** Absent for a layout that takes neither. */
  holds?: "rooms" | "vaults";
  rooms: RoomView[];
  /** What a world has in place of rooms. */
  prefabs?: ListedPrefab[];
  /** How many vaults a floor has, as the recipe writes it. */
  vaultCount?: string;
  /** With the folder or the data pack. */
  problems: string[];
}

/** The rooms or the vaults of a recipe, also while it is refused. `memory` saves reading unchanged maps again. */
export async function readRoomSet(recipe: string, files: Files, memory?: ReadMemory): Promise<RoomSet> {
  const draft = await ProjectEdit.open(recipe, files, memory);
  const problems: Problem[] = [];
  const rooms = (await listRooms(draft, problems)).map(({ view }) => view);
  const vaultCount = valueAt(draft.settings, ["vaults", "count"])?.toString();
  const prefabs = draft.layout === "world" ? await listPrefabs(draft) : undefined;
  return { holds: holdingsOf(draft), rooms, prefabs, vaultCount, problems: problems.map(describeProblem) };
}

export function holdingsOf({ layout, settings }: ProjectEdit): RoomSet["holds"] {
  const { offers } = (LAYOUTS as readonly AnyLayout[]).find(({ name }) => name === layout) ?? {};
  // Each floor of a list may have a layout of its own.
  if (!offers)
    return settings.vaults || vaultEntriesIn(settings).length ? "vaults" : settings.templates ? "rooms" : undefined;
  return offers.templates ? "rooms" : offers.nothingToCarve ? undefined : "vaults";
}

/** By name. What is wrong with no room in particular adds to `problems`. */
export function listRooms(draft: ProjectEdit, problems: Problem[] = []): Promise<Room[]> {
  return holdingsOf(draft) === "vaults" ? listVaults(draft) : listTemplates(draft, problems);
}

/** An edit changes one room, and the others need not be read again. */
function surveyOnce(parts: RoomParts): Room {
  const { draft, name, written, map, blocks, inFolder, usualWeight, unread } = parts;
  const file = map ? [map.path, map.version, draft.settings.solid] : [blocks?.path, blocks?.hash];
  const version = JSON.stringify([written, file, inFolder, usualWeight, unread]);
  const key = `view ${parts.setting} ${name}`;
  if (draft.memory.get(key)?.version !== version)
    draft.memory.set(key, { value: surveyRoom(parts).view, looks: [], version });
  return { ...parts, view: draft.memory.get(key)!.value as RoomView };
}

/** Where each vault is written. A floor's entry for a vault of the whole recipe only adjusts that one. */
function vaultEntriesIn(settings: Settings): RecipePath[] {
  const floors = Array.isArray(settings.floors) ? settings.floors.map((_, index) => ["floors", index]) : [];
  const settingByName = new Map<string, RecipePath>();
  for (const pool of [[], ...floors].map((owner) => [...owner, "vaults", "from"]))
    for (const [name, entry] of Object.entries(tableOf(valueAt(settings, pool)))) {
      const { map, file } = tableOf(entry);
      if (!settingByName.has(name) && (pool[0] === "vaults" || map || file)) settingByName.set(name, [...pool, name]);
    }
  return [...settingByName.values()];
}

async function listVaults(draft: ProjectEdit): Promise<Room[]> {
  const read = async (setting: RecipePath): Promise<RoomParts[]> => {
    const [name, written, unread] = [
      String(setting.at(-1)),
      tableOf(valueAt(draft.settings, setting)),
      [] as Problem[],
    ];
    const { file } = written;
    const maps = typeof file === "string" ? await draft.mapsAt(draft.pathOf([...setting, "file"], file), unread) : [];
    if (maps.length < 2) return [{ draft, name, setting, written, unread, map: maps[0] }];
    return maps.map((map) => ({ draft, name: `${name}-${map.name}`, setting, written, map, inFolder: true }));
  };
  return (await Promise.all(vaultEntriesIn(draft.settings).map(read))).flat().map(surveyOnce);
}

async function listTemplates(draft: ProjectEdit, problems: Problem[]): Promise<Room[]> {
  const entries = tableOf(draft.settings.templates);
  const inFolder = byRoomName(
    await filesAt(draft, ["assemble", "folder"], problems),
    draft.planning(problems, {}).refuse,
  );
  const pack = await packOf(draft, problems);
  const names = [...new Set([...(pack?.reached ?? []), ...inFolder.keys(), ...Object.keys(entries)])];
  checkRoomCount(names.length, (_, message) => refuse(message));
  const read = async (name: string): Promise<RoomParts> => {
    const written = tableOf(valueAt(entries, [name]));
    const unread: Problem[] = [];
    const named = await filesAt(draft, ["templates", name, "file"], unread);
    if (named.length > 1) unread.push({ message: `"${written.file}" holds ${named.length} rooms; pick one` });
    const file = written.file === undefined ? (inFolder.get(name) ?? pack?.all.get(name)) : named[0];
    const isOfFolder = written.map === undefined && file !== undefined && inFolder.get(name)?.path === file.path;
    const about = { draft, name, setting: ["templates", name], usualWeight: pack?.weightByPiece.get(name) };
    return {
      ...about,
      written,
      unread,
      ...(written.map === undefined && partsOf(file)),
      inFolder: isOfFolder,
      hidden: isOfFolder ? undefined : inFolder.get(name)?.path,
    };
  };
  return (await Promise.all(names.sort(compareText).map(read))).map(surveyOnce);
}

async function filesAt(draft: ProjectEdit, setting: string[], problems: Problem[]): Promise<RoomFile[]> {
  const written = valueAt(draft.settings, setting);
  if (typeof written !== "string") return [];
  const path = draft.pathOf(setting, written);
  const paths = await blockPathsOf(path, draft.files);
  if (paths.length === 0) return draft.mapsAt(path, problems);
  const read = async (each: string) =>
    (await recall(draft.memory, each, draft.files, (files) => readBlockRooms([each], files)))[0];
  return (await Promise.all(paths.map((each) => read(each).catch(noting(problems))))).flat();
}

async function packOf(draft: ProjectEdit, problems: Problem[]) {
  const options = datapackSchema.safeParse(draft.settings.datapack).data;
  if (!options) return undefined;
  const path = draft.pathOf(["datapack", "path"], options.path.path);
  const [pack] = await recall(draft.memory, path, draft.files, (files) => readDatapack(path, files)).catch(
    noting(problems),
  );
  const open = pack && openPack(options, draft.planning(problems, { pack }));
  if (!open) return undefined;
  const elements = [...pack.pools.values()].flatMap((pool) => pool.elements);
  return { ...open, weightByPiece: new Map(elements.map(({ piece, weight }) => [piece, weight])) };
}

import type { BlockRoom } from "../../content/block-rooms.ts";
import type { Problem } from "../../core/input-error.ts";
import { compareText } from "../../core/order.ts";
import { datapackSchema } from "../../layouts/assemble/read/assemble-options.ts";
import { openPack } from "../../layouts/assemble/read/pack.ts";
import { byRoomName, checkRoomCount } from "../../layouts/assemble/read/rooms.ts";
import { readBlockRooms, readDatapack } from "../../project/load/minecraft.ts";
import { blockPathsOf } from "../../project/paths.ts";
import { valueAt } from "../../recipe/settings.ts";
import { type DraftMap, noting, type ProjectEdit, refuse, tableOf } from "../project-edit.ts";
import { recall } from "../recall.ts";
import { type Room, type RoomParts, surveyRoom } from "./room-survey.ts";

type RoomFile = DraftMap | BlockRoom;

const partsOf = (file: RoomFile | undefined) => (file && "drawing" in file ? { map: file } : { blocks: file });

/** By name. What is wrong with no room in particular adds to `problems`. */
export async function listRooms(draft: ProjectEdit, problems: Problem[] = []): Promise<Room[]> {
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
    return { draft, name, written, unread, ...partsOf(file), usualWeight: pack?.weightByPiece.get(name) };
  };
  return (await Promise.all(names.sort(compareText).map(read))).map(surveyRoom);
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

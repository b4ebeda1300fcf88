import type { BlockRoom, Datapack } from "../../content/block-rooms.ts";
import type { Files } from "../../core/files.ts";
import { digest } from "../../core/hash.ts";
import { InputError } from "../../core/input-error.ts";
import { type PackUse, readDatapack } from "../../formats/minecraft/datapack.ts";
import { readBlockRoom, readBlocks } from "../../formats/minecraft/read.ts";
import { unzip } from "../../formats/minecraft/zip.ts";
import type { Blocks } from "../../level/blocks.ts";
import { mapNameOf, splitPart } from "../paths.ts";

/** The blocks of a file, or of an entry in a zip (`pack.zip#data/...`), with its hash. */
export async function readBlocksAt(path: string, files: Files): Promise<[Blocks, string]> {
  const [file, entry] = splitPart(path);
  const whole = await files.read(file);
  const bytes = entry === undefined ? whole : unzip(whole, file, (name) => name === entry).get(entry);
  if (!bytes) throw new InputError({ file, message: `it holds no ${entry}` });
  return [await readBlocks(bytes, path), digest(bytes)];
}

export async function readBlockRooms(paths: string[], files: Files): Promise<BlockRoom[]> {
  const rooms: BlockRoom[] = [];
  for (const path of paths) rooms.push(await readBlockRoom(await files.read(path), path, mapNameOf(path)));
  return rooms;
}

/** What an `assemble` recipe takes from its pack. */
export function readUsedPack(path: string, files: Files, options: object): Promise<Datapack> {
  const { datapack, templates = {} } = options as { datapack?: Omit<PackUse, "pieces">; templates?: object };
  return readDatapack(path, files, { ...datapack, pieces: Object.keys(templates) });
}

export { readDatapack };

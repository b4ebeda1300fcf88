import { join } from "pathe";
import type { Datapack } from "../../content/block-rooms.ts";
import type { Files } from "../../core/files.ts";
import { InputError } from "../../core/input-error.ts";
import { compareText } from "../../core/order.ts";
import { readPackStructure, readPool } from "./pack-json.ts";
import { readBlockRoom } from "./read.ts";
import { unzip } from "./zip.ts";

const MAX_PACK_FILES = 10_000;
/** A zip often wraps the pack in one more folder. */
const PACK_FILE =
  /^((?:[^/]+\/)?)data\/([^/]+)\/(?:structures?\/(?<piece>.+)\.nbt|worldgen\/(?:template_pool\/(?<pool>.+)|structure\/(?<structure>.+))\.json)$/i;

/** macOS adds a shadow of each file, whose name starts with `._`. */
const isPackFile = (name: string) => PACK_FILE.test(name) && !/(^|\/)\./.test(name);

/** A folder or a zip. A file in a zip has the path `pack.zip#data/...`. */
export async function readDatapack(path: string, files: Files): Promise<Datapack> {
  const listed = await files.list(path);
  const zipped = listed ? undefined : unzip(await files.read(path), path, isPackFile);
  const names = outermost((listed ?? [...zipped!.keys()]).filter(isPackFile));
  if (names.length > MAX_PACK_FILES)
    throw new InputError({ file: path, message: `a pack holds at most ${MAX_PACK_FILES} pieces and pools` });

  const pack: Datapack = { pieces: new Map(), pools: new Map(), structures: new Map() };
  for (const name of names) {
    const { 2: namespace, groups } = PACK_FILE.exec(name)!;
    const { piece, pool, structure } = groups!;
    const id = `${namespace}:${piece ?? pool ?? structure}`.toLowerCase();
    const file = zipped ? `${path}#${name}` : join(path, name);
    const bytes = zipped?.get(name) ?? (await files.read(file));
    // Where a pack has both, `structure` comes first, and is the one that the game reads today.
    if (piece && !pack.pieces.has(id)) pack.pieces.set(id, await readBlockRoom(bytes, file, id));
    if (pool) pack.pools.set(id, readPool(bytes, file));
    const jigsawStructure = structure && readPackStructure(bytes, file);
    if (jigsawStructure) pack.structures.set(id, jigsawStructure);
  }
  if (pack.pools.size > 0) return pack;
  throw new InputError({ file: path, message: "this holds no template pools, under data/NAME/worldgen/template_pool" });
}

/** A pack's overlays, for other versions of the game, lie in folders beside its own `data`. */
function outermost(names: string[]): string[] {
  const rootOf = (name: string) => PACK_FILE.exec(name)![1]!;
  const [root] = names.map(rootOf).sort(compareText);
  return names.filter((name) => rootOf(name) === root).sort(compareText);
}

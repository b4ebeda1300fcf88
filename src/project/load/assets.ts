import type { Art } from "../../content/art.ts";
import type { Files } from "../../core/files.ts";
import { digest } from "../../core/hash.ts";
import { InputError } from "../../core/input-error.ts";
import type { Asset } from "../../level/level.ts";

/** Reads each file once, however many maps share it. */
export function cached(files: Files): Files {
  const reads = new Map<string, Promise<Uint8Array>>();
  return {
    list: (folder, options) => files.list(folder, options),
    read(path) {
      if (!reads.has(path)) reads.set(path, files.read(path));
      return reads.get(path)!;
    },
  };
}

/** A tileset that many maps share is hashed once. */
const digestByBytes = new WeakMap<Uint8Array, string>();

/** Runs a reader, and hashes every file that it opens: a map's tilesets and images are part of the map. */
export async function readHashed<T>(files: Files, read: (files: Files) => Promise<T>): Promise<[T, string]> {
  const digests = new Set<string>();
  const value = await read({
    list: (folder, options) => files.list(folder, options),
    async read(path) {
      const bytes = await files.read(path);
      if (!digestByBytes.has(bytes)) digestByBytes.set(bytes, digest(bytes));
      digests.add(digestByBytes.get(bytes)!);
      return bytes;
    },
  });
  return [value, digest([...digests].sort().join())];
}

/** Reads the art of a level or a recipe. An asset that has changed since is refused unless `acceptChanges` is set. */
export async function loadArt(
  { assets }: { assets: Asset[] },
  from: Files,
  { acceptChanges = false } = {},
): Promise<Art> {
  const files = cached(from);
  const art: Art = {};
  const changed: string[] = [];
  for (const [index, { path, hash, holds }] of assets.entries()) {
    const hashNow = await readAsset({ path, holds }, index, files, art);
    if (hashNow !== hash && !acceptChanges) changed.push(path);
  }
  const message = "this, or a file that it uses, has changed since the level was made; --force uses it as it is now";
  if (changed.length) throw new InputError(...changed.map((file) => ({ file, message })));
  return art;
}

/** Reads an asset into `art`, and gives its hash. */
async function readAsset({ path, holds }: Omit<Asset, "hash">, index: number, files: Files, art: Art): Promise<string> {
  if (holds === "blocks") {
    const [blocks, hash] = await (await import("./minecraft.ts")).readBlocksAt(path, files);
    art.blocks ??= [];
    art.blocks[index] = blocks;
    return hash;
  }
  const [, hash] = await readHashed(files, async (watched) => {
    if (holds === "theme") art.theme = await (await import("./theme.ts")).readTheme(path, watched);
    else {
      art.drawings ??= [];
      art.drawings[index] = await (await import("./drawings.ts")).readDrawing(path, watched);
    }
  });
  return hash;
}

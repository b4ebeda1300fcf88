import type { Art } from "../../content/art.ts";
import { type Files, textOf } from "../../core/files.ts";
import { digest } from "../../core/hash.ts";
import { InputError } from "../../core/input-error.ts";
import { isText, withCrlf, withLf } from "../../core/line-ends.ts";
import type { Drawing } from "../../drawing/drawing.ts";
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

/**
 * The shipped tileset only ever gains tiles, so a level made with one edition is drawn rightly with any later one. Every
 * edition therefore counts as the first.
 */
const FIRST_EDITION: Record<string, string> = { tsx: "e82a5ee46f55095f", png: "ac177349d46021b7" };
const SHIPPED_TILESET = /undercroft[:/]presets\/tiles\/undercroft\.(tsx|png)$/;

/** The line ends of this many files are tried in every mixture. */
const MOST_MIXED_FILES = 10;

/** Few enough for any limit on open files. */
const READ_AHEAD = 64;

const hashOfAll = (digests: string[]) => digest([...new Set(digests)].sort().join());

/** A theme is the same whatever levels its LDtk project gains. */
const digestOfDefinitions = (project: Uint8Array) => digest(JSON.stringify(JSON.parse(textOf(project, "")).defs));

/**
 * Runs a reader, and hashes every file that it opens, whatever its line ends: a map's tilesets and images are part of
 * the map. It gives what was read, the hash, and the content of those files.
 */
export async function readHashed<T>(
  files: Files,
  read: (files: Files) => Promise<T>,
  holds?: Asset["holds"],
): Promise<[T, string, Uint8Array[]]> {
  const opened = new Set<Uint8Array>();
  const projects = new Set<Uint8Array>();
  const value = await read({
    list: (folder, options) => files.list(folder, options),
    async read(path) {
      const bytes = await files.read(path);
      if (!digestByBytes.has(bytes))
        digestByBytes.set(bytes, FIRST_EDITION[SHIPPED_TILESET.exec(path)?.[1] ?? ""] ?? digest(withLf(bytes)));
      opened.add(bytes);
      if (holds === "theme" && /\.ldtk$/i.test(path)) projects.add(bytes);
      return bytes;
    },
  });
  const digests = [...opened].map((bytes) =>
    projects.has(bytes) ? digestOfDefinitions(bytes) : digestByBytes.get(bytes)!,
  );
  return [value, hashOfAll(digests), [...opened]];
}

/** A level of version 0.1 hashed its assets with the line ends that each file had then, which may be either kind. */
function hadHash(contents: Uint8Array[], hash: string): boolean {
  if (hashOfAll(contents.map(digest)) === hash) return true;
  const binary = contents.filter((bytes) => !isText(bytes)).map(digest);
  const eitherWay = contents.filter(isText).map((text) => [digest(withLf(text)), digest(withCrlf(text))]);
  const bits = Math.min(eitherWay.length, MOST_MIXED_FILES);
  for (let mixture = 0; mixture < 1 << bits; mixture++) {
    const texts = eitherWay.map((pair, index) => pair[(mixture >> Math.min(index, bits - 1)) & 1]!);
    if (hashOfAll([...binary, ...texts]) === hash) return true;
  }
  return false;
}

export interface ArtOptions {
  acceptChanges?: boolean;
  /** @internal A quicker reader for some drawings, which gives undefined for the rest. */
  readKnown?: (path: string, files: Files) => Promise<Drawing | undefined>;
}

/** Reads the art of a level or a recipe. An asset that has changed since is refused unless `acceptChanges` is set. */
export async function loadArt({ assets }: { assets: Asset[] }, from: Files, options: ArtOptions = {}): Promise<Art> {
  const files = cached(from);
  const art: Art = {};
  const changed: string[] = [];
  // Asked for together, the maps arrive while the first is being parsed. A fault is met again in its turn.
  for (const { path, holds } of assets.slice(0, READ_AHEAD))
    if (holds !== "blocks" && !path.includes("#")) files.read(path).catch(() => {});
  // A piece of a data pack is an asset once for each list of processors.
  const indexByPath = new Map<string, number>();
  for (const [index, asset] of assets.entries()) {
    const known = asset.holds === "blocks" && art.blocks?.[indexByPath.get(asset.path) ?? -1];
    if (known) art.blocks![index] = known;
    else if (!(await readAsset(asset, index, files, art, options)) && !options.acceptChanges) changed.push(asset.path);
    indexByPath.set(asset.path, index);
  }
  const message = "this, or a file that it uses, has changed since the level was made; --force uses it as it is now";
  if (changed.length) throw new InputError(...changed.map((file) => ({ file, message })));
  return art;
}

/** Reads an asset into `art`, and says whether it is unchanged. */
async function readAsset(
  { path, hash, holds }: Asset,
  index: number,
  files: Files,
  art: Art,
  { readKnown }: ArtOptions,
): Promise<boolean> {
  if (holds === "blocks") {
    const [blocks, hashNow] = await (await import("./minecraft.ts")).readBlocksAt(path, files);
    art.blocks ??= [];
    art.blocks[index] = blocks;
    return hashNow === hash;
  }
  const [, hashNow, contents] = await readHashed(
    files,
    async (watched) => {
      if (holds === "theme") art.theme = await (await import("./theme.ts")).readTheme(path, watched);
      else {
        art.drawings ??= [];
        art.drawings[index] =
          (await readKnown?.(path, watched)) ?? (await (await import("./drawings.ts")).readDrawing(path, watched));
      }
    },
    holds,
  );
  return hashNow === hash || hadHash(contents, hash);
}

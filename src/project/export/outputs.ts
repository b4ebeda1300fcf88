import { extname } from "pathe";
import type { Art } from "../../content/art.ts";
import type { Files, OutputFile } from "../../core/files.ts";
import { InputError } from "../../core/input-error.ts";
import { seal } from "../../core/seal.ts";
import { unknownName } from "../../core/suggest.ts";
import type { BlockOptions } from "../../level/blocks.ts";
import type { Asset, Level } from "../../level/level.ts";
import type { Engine, FloorWriter, LevelWriter } from "../../render/export.ts";
import type { PictureOptions } from "../../render/picture-options.ts";
import type { Zlib } from "../../render/png/chunks.ts";
import { type ArtOptions, loadArt } from "../load/assets.ts";
import { extensionOf, withSuffix } from "../paths.ts";
import { sealPng } from "./png-seal.ts";

interface Format {
  /** It shows tiles, so it needs the level's drawings and theme. */
  usesArt: boolean;
  /** A level of several floors gets a numbered file for each. */
  splitsFloors?: boolean;
  load(options: ExportOptions): Promise<LevelWriter>;
}

/** A format that holds one floor is written once for each: `map-1.tmx`, `map-2.tmx`. */
const eachFloor =
  (write: FloorWriter): LevelWriter =>
  async (request) => {
    const { level, path } = request;
    if (level.floors.length === 0) throw new InputError({ file: path, message: "this level has no floors of cells" });
    const files: OutputFile[] = [];
    for (let floor = 0; floor < level.floors.length; floor++) {
      const numbered = level.floors.length === 1 ? path : withSuffix(path, `-${floor + 1}`);
      files.push(...(await write({ ...request, path: numbered }, floor)));
    }
    return files;
  };

const writePictures: LevelWriter = async (request) => {
  const write =
    request.level.floors.length === 0
      ? (await import("../../formats/minecraft/picture.ts")).writeStoreys
      : eachFloor((await import("../../formats/png/write.ts")).writePng);
  return (await write(request)).map(({ path, bytes }) => ({ path, bytes: sealPng(bytes) }));
};

const writeScene: LevelWriter = async (request) => {
  const { level, art } = request;
  const blocks = level.floors.length
    ? undefined
    : (await import("../../formats/minecraft/compose.ts")).composeBlocks(level, art);
  return (await import("../../formats/glb/write.ts")).writeGlb(request, blocks);
};

const withArt = (load: Format["load"]): Format => ({ usesArt: true, load });
const byFloor = (load: Format["load"]): Format => ({ usesArt: true, splitsFloors: true, load });
const uvtt = byFloor(async () => eachFloor((await import("../../formats/uvtt/write.ts")).writeUvtt));
const minecraft = withArt(async ({ blocks }) =>
  (await import("../../formats/minecraft/export.ts")).exportBlocks(blocks),
);

const FORMATS: Record<string, Format> = {
  ".json": { usesArt: false, load: async () => (await import("./level-files.ts")).writeLevelFile },
  ".txt": { usesArt: false, load: async () => (await import("../../formats/text/write.ts")).writeText },
  ".dot": { usesArt: false, load: async () => (await import("../../formats/dot/write.ts")).writeDot },
  ".png": byFloor(async () => writePictures),
  ".tmj": byFloor(async () => eachFloor((await import("../../formats/tiled/export.ts")).exportTmj)),
  ".tmx": byFloor(async () => eachFloor((await import("../../formats/tiled/export.ts")).exportTmx)),
  ".ldtk": withArt(async ({ art }) =>
    art?.theme?.ldtk
      ? (await import("../../formats/ldtk/project-level/export.ts")).exportProjectLevel
      : (await import("../../formats/ldtk/export.ts")).exportLdtk,
  ),
  ".uvtt": uvtt,
  ".dd2vtt": uvtt,
  ".glb": withArt(async () => writeScene),
  ".schem": minecraft,
  ".nbt": minecraft,
};

export const LEVEL_EXTENSIONS = Object.keys(FORMATS);

/** Throws an `InputError` when the extension names no format. */
export function formatOf(path: string): Format {
  const format = FORMATS[extensionOf(path)];
  if (format) return format;
  throw new InputError({ file: path, message: unknownName("format", extname(path), LEVEL_EXTENSIONS) });
}

/** The art of a level or a recipe, read only if one of the outputs shows it. */
export async function artFor(
  owner: { assets: Asset[] },
  { out = [], force }: { out?: string[]; force?: boolean },
  files: Files,
  options?: ArtOptions,
) {
  return out.some((path) => formatOf(path).usesArt)
    ? loadArt(owner, files, { acceptChanges: force, ...options })
    : undefined;
}

export interface PictureRequest extends PictureOptions {
  /** Draws the way to every key and then to the goal. */
  walkthrough?: boolean;
}

/** Its bytes are never shared memory, so they can go into a `Blob`. */
type ExportedFile = { path: string; bytes: Uint8Array<ArrayBuffer> };

export interface ExportOptions {
  /** From `loadArt`. A level with no assets needs none. */
  art?: Art;
  picture?: PictureRequest;
  blocks?: BlockOptions;
  /** Makes a `.tmx` or an `.ldtk` for this engine alone. */
  engine?: Engine;
  /** @internal */
  zlib?: Zlib;
}

/** A level in the format that the extension of `path` picks, with any files that go beside it. Nothing is written. */
export async function exportLevel(level: Level, path: string, options: ExportOptions = {}) {
  const { art, engine, zlib, picture = {} } = options;
  const format = formatOf(path);
  if (format.usesArt && !art && level.assets.length > 0)
    throw new InputError({ file: path, message: "this level uses drawings or a theme: pass the art from loadArt" });
  const write = await format.load(options);
  const route = picture.walkthrough ? await routeThrough(level) : picture.route;
  const files = await write({ level, path, engine, zlib, picture: { ...picture, route }, art: art ?? {} });
  for (const file of files) seal(file.bytes);
  return [...new Map(files.map((file) => [file.path, file as ExportedFile])).values()];
}

async function routeThrough(level: Level) {
  const { routeOf, verify } = await import("../../play/index.ts");
  return routeOf(verify(level).walkthrough);
}

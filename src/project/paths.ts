import { basename, dirname, extname, isAbsolute, join, normalize } from "pathe";
import { type Files, SHIPPED } from "../core/files.ts";
import { PRESET_NAMES } from "../recipe/generated/preset-names.ts";

export const extensionOf = (path: string): string => extname(splitPart(path)[0]).toLowerCase();

/** `project.ldtk#Level` as the file and the part. A `#` elsewhere in a name is only a character. */
export function splitPart(path: string): [file: string, part?: string] {
  const [, file, part] = /^(.*\.(?:ldtk|zip|jar|tmx|tmj|json|xml))#(.+)$/i.exec(path) ?? [];
  return file === undefined ? [path] : [file, part];
}

/** Where a path that is written in `file` leads. */
export function pathFrom(file: string | undefined, written: string): string {
  const path = normalize(written);
  return isAbsolute(path) || path.startsWith(SHIPPED) ? path : join(dirname(file ?? "."), path);
}

export const presetNamed = (written: string): string | undefined =>
  PRESET_NAMES.find((name) => name === written.toLowerCase());

/** The file of a recipe that `file` names. A preset's name wins over a file of that name; `./name` picks the file. */
export function recipePath(written: string, file?: string): string {
  const preset = presetNamed(written);
  return preset ? `${SHIPPED}/${preset}.yaml` : pathFrom(file, written);
}

/** A path in a form that cannot be taken for a preset's name. */
export const asFile = (path: string): string => (presetNamed(path) ? `./${path}` : path);

/** Adds to a file's name, before its extension. */
export function withSuffix(path: string, suffix: string): string {
  const extension = extname(path);
  return path.slice(0, path.length - extension.length) + suffix + extension;
}

const isJavaBlockFile = (path: string) => /\.(nbt|schem|schematic)$/i.test(path);

/** Bedrock's files count, so that the reader of blocks refuses one for what it is. */
export const isBlockFile = (path: string): boolean => isJavaBlockFile(path) || /\.mcstructure$/i.test(path);

/** Other generators give their text all kinds of extensions, so it is any file that is not of a map editor or Minecraft. */
export async function isTextMap(path: string, files: Files): Promise<boolean> {
  const isOfEditor = /^\.(tmx|tmj|ldtk|json|xml)$/.test(extensionOf(path)) || isBlockFile(path);
  return !isOfEditor && (await files.list(path, { shallow: true })) === undefined;
}

/** The Minecraft files that a path stands for: itself, or those in its folder that are not hidden. */
export async function blockPathsOf(path: string, files: Files): Promise<string[]> {
  const inFolder = (await files.list(path))?.filter((name) => !/(^|\/)\./.test(name));
  const paths = inFolder?.map((name) => join(path, name)) ?? [path];
  return paths.filter(paths.some(isJavaBlockFile) ? isJavaBlockFile : isBlockFile);
}

/** What the room or prefab in a file is called: the file's name without its extension, or an LDtk level's. */
export const mapNameOf = (path: string): string => (splitPart(path)[1] ?? basename(path, extname(path))).normalize();

import type { OutputFile } from "../core/files.ts";
import { unzip } from "../formats/minecraft/zip.ts";

const RECIPE_OR_MAP = /\.(ya?ml|tmx|tmj|ldtk)$/i;
/** What archivers add, what the studio never opens, and paths that lead out of the project. */
const LEFT_OUT = /^\/|^\w:|\/$|(^|\/)(\.|__MACOSX\/|node_modules\/)/;

/** The files of a zipped project or export. Any other file, a data pack for one, stays as it is. */
export function unpack(file: OutputFile): OutputFile[] {
  const entries = [...unzip(file.bytes, file.path, (name) => !LEFT_OUT.test(name))];
  return entries.some(([name]) => RECIPE_OR_MAP.test(name))
    ? entries.map(([path, bytes]) => ({ path, bytes }))
    : [file];
}

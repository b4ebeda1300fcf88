// An export for someone who does not have the project.

import type { Art } from "../content/art.ts";
import type { Files, OutputFile } from "../core/files.ts";
import { SHIPPED } from "../core/files.ts";
import type { Property } from "../drawing/drawing.ts";
import type { Level } from "../level/level.ts";
import { type ExportOptions, exportLevel } from "../project/export/outputs.ts";
import { loadArt } from "../project/load/assets.ts";
import { openRecipe } from "../project/load/load.ts";
import { extensionOf } from "../project/paths.ts";
import { noting } from "./project-edit.ts";

/** These hold their tilesets, and name the images. */
const NAMES_IMAGES = [".tmx", ".tmj", ".ldtk"];
const IS_DRAWING = /\.(tmx|tmj|tsx|tsj|tx|tj|json|xml|ldtk|ldtkl|ya?ml)$/i;

/** What the properties of type `file` name, on any map, layer, object, tileset or tile. */
function filesNamedIn(art: Art): Set<string> {
  const [named, parts] = [new Set<string>(), new Set<object>([art])];
  for (const part of parts) {
    const { type, value } = part as Partial<Property>;
    if (type === "file" && typeof value === "string" && value) named.add(value);
    for (const inner of part instanceof Map ? part.values() : Object.values(part))
      if (typeof inner === "object" && inner !== null && !ArrayBuffer.isView(inner)) parts.add(inner);
  }
  return named;
}

/** The export at `path`, in the project's top folder, and each of the project's files that it leads to. */
export async function portableExport(level: Level, path: string, options: ExportOptions, files: Files) {
  const outputs: OutputFile[] = await exportLevel(level, path, options);
  const isLevelFile = extensionOf(path) === ".json";
  if (!isLevelFile && !NAMES_IMAGES.includes(extensionOf(path))) return outputs;
  const used = new Map<string, Uint8Array>();
  const watched: Files = {
    list: (folder, how) => files.list(folder, how),
    async read(file) {
      const bytes = await files.read(file);
      if (!file.startsWith(SHIPPED) && (isLevelFile || !IS_DRAWING.test(file))) used.set(file, bytes);
      return bytes;
    },
  };
  // A level file is refused if its art differs from what it was made with, so that is better heard here.
  const art = await loadArt(level, watched, { acceptChanges: !isLevelFile });
  // Tiled lets a property name a file that is not there, so that is no fault of the export.
  for (const file of filesNamedIn(art))
    if (!file.startsWith(SHIPPED)) await files.read(file).then((bytes) => used.set(file, bytes), noting([]));
  const structures = isLevelFile ? level.floors.flatMap((floor) => floor.structures) : [];
  for (const recipe of new Set(structures.flatMap(({ entrance }) => entrance?.recipe ?? [])))
    await openRecipe(recipe, watched);
  for (const output of outputs) used.delete(output.path);
  return [...outputs, ...[...used].map(([file, bytes]) => ({ path: file, bytes }))];
}

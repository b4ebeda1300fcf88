// An export for someone who does not have the project.
import type { Files, OutputFile } from "../core/files.ts";
import { SHIPPED } from "../core/files.ts";
import type { Level } from "../level/level.ts";
import { type ExportOptions, exportLevel } from "../project/export/outputs.ts";
import { loadArt } from "../project/load/assets.ts";
import { openRecipe } from "../project/load/load.ts";
import { extensionOf } from "../project/paths.ts";

/** These hold their tilesets, and name the images. */
const NAMES_IMAGES = [".tmx", ".tmj", ".ldtk"];
const IS_DRAWING = /\.(tmx|tmj|tsx|tsj|tx|tj|json|xml|ldtk|ldtkl|ya?ml)$/i;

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
  await loadArt(level, watched, { acceptChanges: !isLevelFile });
  const structures = isLevelFile ? level.floors.flatMap((floor) => floor.structures) : [];
  for (const recipe of new Set(structures.flatMap(({ entrance }) => entrance?.recipe ?? [])))
    await openRecipe(recipe, watched);
  for (const output of outputs) used.delete(output.path);
  return [...outputs, ...[...used].map(([file, bytes]) => ({ path: file, bytes }))];
}

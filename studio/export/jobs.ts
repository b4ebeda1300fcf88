import { type Box, type Level, openWorld } from "undercroft";
import { portableExport, type RecipeData, unpack, withCode } from "undercroft/editor";
import { type ExportOptions, LEVEL_EXTENSIONS } from "undercroft/project";
import { files } from "../worker/files.ts";

export { unpack };

export const extensions = () => LEVEL_EXTENSIONS;

export const exportLevel = (level: Level, path: string, options: ExportOptions) =>
  portableExport(level, path, options, files);

export function exportRegion(recipe: RecipeData, seed: string, box: Box, path: string, options: ExportOptions) {
  const { level, partial } = openWorld(withCode(recipe), { seed }).region(box);
  return exportLevel((level ?? partial)!, path, options);
}

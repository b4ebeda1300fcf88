import type { BlockOptions } from "../level/blocks.ts";
import type { Level, Structure } from "../level/level.ts";
import { artFor, type PictureRequest } from "../project/export/outputs.ts";
import type { LoadOptions } from "../project/load/load.ts";
import type { Recipe } from "../recipe/recipe.ts";
import { disk, watchedDisk } from "./disk.ts";
import { saveOutputs } from "./save-level.ts";

export { type FileToSave, type SaveOptions, saveFiles } from "./save.ts";
export { sweepOnPool } from "./sweep.ts";
export { disk };

/** Loads a preset's name, or the path of a recipe or a DungeonMaker design. Bad input throws an `InputError`. */
export async function loadRecipe(recipe: string, options?: LoadOptions): Promise<Recipe> {
  const { openRecipe } = await import("../project/load/load.ts");
  return (await openRecipe(recipe, disk, options)).recipe;
}

/** Writes a level in the format that the extension picks, and gives the paths of the files written. */
export async function saveLevel(
  level: Level,
  path: string,
  options: PictureRequest & BlockOptions & { force?: boolean } = {},
) {
  const files = watchedDisk();
  const art = await artFor(level, { out: [path], force: options.force }, files);
  const { force } = options;
  const saving = { out: [path], art, picture: options, blocks: options, force, inputs: files.inputs };
  return (await saveOutputs(level, saving)).written;
}

/** The dungeon below a world's structure. */
export async function generateEntrance(structure: Structure) {
  return (await import("../project/entrance.ts")).generateEntrance(structure, disk);
}

import type { Files } from "../../core/files.ts";
import { InputError, type Position } from "../../core/input-error.ts";
import type { RecipePath } from "../../core/report.ts";
import { composeParts, entriesOf, parseParts } from "../../recipe/floors/compose.ts";
import type { OwnCode } from "../../recipe/own-code.ts";
import type { Recipe } from "../../recipe/recipe.ts";
import { mergeLayers, positionAmong, type Settings, type SettingsLayer } from "../../recipe/settings.ts";
import { asFile, presetNamed, recipePath } from "../paths.ts";
import { type Readings, readAttachments } from "./attachments.ts";
import { blameLayers } from "./blame.ts";
import { readLayers } from "./layers.ts";

export interface LoadOptions extends OwnCode {
  /** Overrides, as on the command line: `locks.count=2`. */
  set?: string[];
  /** For an editor: an empty map, given again for as long as only the recipe's text changes, keeps the maps that were read. */
  readings?: Readings;
}

export interface OpenRecipe {
  recipe: Recipe;
  /** Its files merged into one, without the standard content. */
  settings: Settings;
  /** Where a setting was written. */
  positionOf(setting: RecipePath): Position;
}

/** Loads a preset's name, or the path of a recipe or a DungeonMaker design. Bad input throws an `InputError`. */
export async function openRecipe(
  written: string,
  files: Files,
  { set, readings, ...own }: LoadOptions = {},
): Promise<OpenRecipe> {
  const layers = await readLayers(written, files, set);
  const name = presetNamed(written) ?? asFile(recipePath(written));
  const load = (layers: SettingsLayer[]) => loadLayers(name, layers, files, own, readings);
  const recipe = await load(layers).catch(async (error) => {
    throw error instanceof InputError ? await blameLayers(error, layers, load) : error;
  });
  return {
    recipe: set?.length ? { ...recipe, set } : recipe,
    settings: mergeLayers(layers),
    positionOf: (setting) => positionAmong(layers, setting),
  };
}

async function loadLayers(
  name: string,
  layers: SettingsLayer[],
  files: Files,
  own: OwnCode,
  readings?: Readings,
): Promise<Recipe> {
  const entries = entriesOf(layers, own);
  const extended: SettingsLayer[][] = [];
  for (const { index, settings } of entries ?? []) {
    const setting = ["floors", index, "extends"];
    const namedAt = { ...positionAmong(layers, setting), setting };
    extended.push(typeof settings.extends === "string" ? await readLayers(settings.extends, files, [], namedAt) : []);
  }
  const parts = parseParts(layers, entries, extended, own);
  const { attachments, checkOtherRecipes } = await readAttachments(parts, own, layers, files, readings);
  const recipe = composeParts(name, parts, layers, attachments, own);
  await checkOtherRecipes();
  return recipe;
}

import type { z } from "zod";
import { InputError } from "../core/input-error.ts";
import type { RecipePath } from "../core/report.ts";
import { unknownName } from "../core/suggest.ts";
import type { Attachments } from "./compose.ts";
import { composeParts, entriesOf, parseParts } from "./floors/compose.ts";
import { presetSettings } from "./generated/preset-settings.ts";
import type { OwnCode } from "./own-code.ts";
import type { Recipe } from "./recipe.ts";
import type { recipeSchema } from "./schema.ts";
import type { Settings, SettingsLayer } from "./settings.ts";

type Overrides<T> = T extends readonly unknown[]
  ? T
  : T extends object
    ? { [K in keyof T]?: Overrides<T[K]> | null }
    : T;

/** A recipe as an object: what would be written in YAML. `null` removes a setting that it would inherit. */
export type RecipeSettings = Overrides<z.input<typeof recipeSchema>>;

/** With a game's own code, a recipe may also name its layouts and hold its settings. */
export type OwnSettings = Omit<RecipeSettings, "layout"> & { layout?: string; [setting: string]: unknown };

/** Checks a recipe that names no files, and throws an `InputError` if it is bad. It may extend a preset. */
export function defineRecipe(settings: RecipeSettings, name?: string): Recipe;
export function defineRecipe(settings: OwnSettings, own: OwnCode & { name?: string }): Recipe;
export function defineRecipe(settings: Settings, given: string | (OwnCode & { name?: string }) = {}): Recipe {
  const { name = "recipe", ...own } = typeof given === "string" ? { name: given } : given;
  const layers = layersOf(settings);
  const entries = entriesOf(layers, own);
  const extended = (entries ?? []).map((entry) => layersOf(entry.settings, ["floors", entry.index]).slice(0, -1));
  const parts = parseParts(layers, entries, extended, own);
  const { theme } = parts[0]!.options;
  const refuseFile = ({ path }: { path: string }): never => {
    throw new InputError({ message: `defineRecipe reads no files, and this recipe names "${path}": use loadRecipe` });
  };
  if (theme) refuseFile(theme);
  const noFiles: Attachments = {
    assets: [],
    mapsOf: refuseFile,
    textOf: refuseFile,
    blockRoomsOf: refuseFile,
    datapackOf: refuseFile,
    assetOf: refuseFile,
    recipeNamed: (_, written) => written,
  };
  return composeParts(name, parts, layers, noFiles, own);
}

function layersOf(settings: Settings, within: RecipePath = []): SettingsLayer[] {
  const layer = { settings, positionOf: () => undefined };
  const base = settings.extends;
  if (typeof base !== "string") return [layer];
  if (Object.hasOwn(presetSettings, base)) return [...layersOf(presetSettings[base]!), layer];
  throw new InputError({
    setting: [...within, "extends"],
    message: unknownName("preset", base, Object.keys(presetSettings)),
  });
}

// The shipped content is far larger than a recipe and never changes, so each section of it is merged and checked once.
import { CONTENT_LAYERS } from "../content/shipped.ts";
import type { Problem } from "../core/input-error.ts";
import { entryOf } from "../core/report.ts";
import { contentChoice, type RecipeOptions, type recipeSchema } from "./schema.ts";
import { mergeLayers, type Settings, type SettingsLayer } from "./settings.ts";
import { validate } from "./validate.ts";

/** `checked` holds the options of each section that a recipe has left alone. Recipes share them, and only read them. */
const contentByName: Record<string, { merged: Settings; checked: Settings }> = {};

/** Merges the layers over the content that they choose, and checks the form of every setting. */
export function validateOverContent(
  schema: typeof recipeSchema,
  layers: SettingsLayer[],
): { value: RecipeOptions } | { problems: Problem[] } {
  const { merged, checked } = contentUnder(layers);
  const settings = { ...mergeLayers(layers, merged) };
  const untouched = Object.keys(merged).filter((key) => settings[key] === merged[key]);
  for (const key of untouched) if (key in checked) delete settings[key];
  const parsed = validate(schema, settings);
  if ("problems" in parsed) return parsed;
  const options: Settings = parsed.value;
  for (const key of untouched) options[key] = checked[key] ??= options[key];
  return parsed;
}

/** A name that is no content's gets the standard one here, and is refused with the other settings. */
function contentUnder(layers: SettingsLayer[]) {
  const written = layers.findLast(({ settings }) => settings.content !== undefined)?.settings.content;
  const name = contentChoice.safeParse(written).data ?? "standard";
  return entryOf(contentByName, name, () => ({
    merged: mergeLayers(CONTENT_LAYERS[name].map((settings) => ({ settings, positionOf: () => undefined }))),
    checked: {},
  }));
}

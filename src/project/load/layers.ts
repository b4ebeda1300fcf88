import { basename } from "pathe";
import { type Files, textOf } from "../../core/files.ts";
import { InputError, type Problem } from "../../core/input-error.ts";
import { unknownName } from "../../core/suggest.ts";
import { LEVEL_FORMAT } from "../../level/file.ts";
import { PRESET_NAMES } from "../../recipe/generated/preset-names.ts";
import type { SettingsLayer } from "../../recipe/settings.ts";
import { extensionOf, recipePath } from "../paths.ts";
import { overrideLayer } from "./overrides.ts";
import { yamlLayer } from "./yaml-layer.ts";

const MAX_EXTENDS = 32;
const RECIPE_EXTENSIONS = [".yaml", ".yml", ".json"];

/** The files of a recipe, from the one at the bottom of its `extends` to its overrides. `from` is where a floor names it. */
export async function readLayers(
  recipe: string,
  files: Files,
  overrides: string[] = [],
  from: Omit<Problem, "message"> = {},
): Promise<SettingsLayer[]> {
  const layers: SettingsLayer[] = [];
  const paths: string[] = [];
  let namedAt = from;
  for (let written: unknown = recipe; typeof written === "string"; written = layers[0]!.settings.extends) {
    const path = recipePath(written, paths.at(-1) ?? from.file);
    const refuse = (message: string) => new InputError({ ...namedAt, message });
    if (paths.includes(path)) throw refuse(`it extends itself: ${[...paths, path].join(" -> ")}`);
    if (paths.length > MAX_EXTENDS) throw refuse(`a recipe extends at most ${MAX_EXTENDS} others`);
    layers.unshift(
      (await packLayer(path, files)) ?? (await layerOf(await readRecipeFile(written, path, files, namedAt), path)),
    );
    paths.push(path);
    namedAt = { ...layers[0]!.positionOf(["extends"]), setting: ["extends"] };
  }
  for (const override of overrides) layers.push(overrideLayer(override, layers));
  return layers;
}

/** A data pack stands for the recipe that `convert` would write for it. Undefined for anything else. */
async function packLayer(path: string, files: Files): Promise<SettingsLayer | undefined> {
  if (RECIPE_EXTENSIONS.includes(extensionOf(path))) return undefined;
  const inside = /\.(zip|jar)$/i.test(path) ? ["template_pool/"] : await files.list(path);
  if (!inside?.some((name) => name.includes("template_pool/"))) return undefined;
  const { readDatapack } = await import("./minecraft.ts");
  const { packRecipe } = await import("../../formats/minecraft/pack-recipe.ts");
  const { settings } = packRecipe(await readDatapack(path, files, "structures"), basename(path));
  return { settings: { ...settings, templates: {} }, positionOf: () => ({ file: path }) };
}

async function layerOf(bytes: Uint8Array, path: string): Promise<SettingsLayer> {
  if (RECIPE_EXTENSIONS.includes(extensionOf(path))) {
    const layer = yamlLayer(textOf(bytes, path), path);
    if (layer.settings.format !== LEVEL_FORMAT) return layer;
    throw new InputError({ file: path, message: "this is a level, not a recipe; `convert` and `verify` take it" });
  }
  const { readDesign } = await import("../../formats/dungeonmaker/read.ts");
  const { settings, positionOf } = readDesign(bytes, path);
  return { settings, positionOf: (setting) => (setting.length ? positionOf(setting) : { file: path }) };
}

export function readRecipeFile(written: string, path: string, files: Files, namedAt: Omit<Problem, "message">) {
  return files.read(path).catch((error: Error) => {
    const message = /^[\w-]+$/.test(written) ? unknownName("preset or file", written, PRESET_NAMES) : error.message;
    throw new InputError({ ...namedAt, message });
  });
}

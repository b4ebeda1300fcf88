import type { Files, OutputFile } from "../core/files.ts";
import { InputError } from "../core/input-error.ts";
import { seal } from "../core/seal.ts";
import { watchedDisk } from "../node/disk.ts";
import { cached } from "../project/assets.ts";
import { asFile, extensionOf, splitPart, withSuffix } from "../project/paths.ts";
import { readLevelFile } from "../project/read-level.ts";
import { levelOutputs, type OutputFlags, save } from "./outputs.ts";

const DRAWN_MAPS = [".tmx", ".tmj", ".json", ".ldtk", ".xml"];

export async function convertCommand(input: string, flags: OutputFlags): Promise<void> {
  if (!flags.out) throw new InputError({ message: "convert needs a file to write: --out FILE" });
  const files = watchedDisk();
  const level = await readLevelFile(input, files);
  if (level) return save(await levelOutputs(level, flags, files), flags, files);
  const convert = DRAWN_MAPS.includes(extensionOf(input)) ? convertDrawing : convertDesign;
  await save(await convert(input, flags.out, cached(files)), flags, files);
}

/** An LDtk project of several levels gives a map for each: `out-Level_0.tmx`. */
async function convertDrawing(input: string, paths: string[], files: Files): Promise<OutputFile[]> {
  const { mapPathsOf, readDrawing, writeDrawing } = await import("../project/drawings.ts");
  const maps = await mapPathsOf(input, files);
  const outputs: OutputFile[] = [];
  for (const map of maps) {
    const drawing = await readDrawing(map, files);
    const suffix = maps.length > 1 ? `-${splitPart(map)[1]?.replace(/[^\p{L}\p{N}_-]/gu, "_")}` : "";
    for (const path of paths) outputs.push(...(await writeDrawing(drawing, withSuffix(path, suffix))));
  }
  for (const { bytes } of outputs) seal(bytes);
  return outputs;
}

async function convertDesign(input: string, paths: string[], files: Files): Promise<OutputFile[]> {
  const { readDesign } = await import("../formats/dungeonmaker/read.ts");
  const { openRecipe } = await import("../project/load.ts");
  const { recipeFile } = await import("../project/recipe-text.ts");
  const { settings } = readDesign(await files.read(input), input);
  // Loading finds the faults that reading alone does not, such as a builder off the map.
  await openRecipe(asFile(input), files);
  return paths.map((path) => recipeFile(settings, path));
}

import type { Files, OutputFile } from "../core/files.ts";
import { InputError } from "../core/input-error.ts";
import { seal } from "../core/seal.ts";
import { watchedDisk } from "../node/disk.ts";
import { asFile, extensionOf } from "../project/paths.ts";
import { readLevelFile } from "../project/read-level.ts";
import { levelOutputs, type OutputFlags, save } from "./outputs.ts";

const DRAWN_MAPS = [".tmx", ".tmj", ".json", ".ldtk", ".xml"];

export async function convertCommand(input: string, flags: OutputFlags): Promise<void> {
  if (!flags.out) throw new InputError({ message: "convert needs a file to write: --out FILE" });
  const files = watchedDisk();
  const level = await readLevelFile(input, files);
  if (level) return save(await levelOutputs(level, flags, files), flags, files);
  const convert = DRAWN_MAPS.includes(extensionOf(input)) ? convertDrawing : convertDesign;
  await save(await convert(input, flags.out, files), flags, files);
}

async function convertDrawing(input: string, paths: string[], files: Files): Promise<OutputFile[]> {
  const { readDrawing, writeDrawing } = await import("../project/drawings.ts");
  const drawing = await readDrawing(input, files);
  const outputs = (await Promise.all(paths.map((path) => writeDrawing(drawing, path)))).flat();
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

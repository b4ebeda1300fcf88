// Everything that `convert` takes but a level: each kind of input has one kind of output.
import { basename, dirname, extname, join, relative } from "pathe";
import { type Files, type OutputFile, textOf } from "../../core/files.ts";
import { InputError } from "../../core/input-error.ts";
import { seal } from "../../core/seal.ts";
import type { BlockOptions } from "../../level/blocks.ts";
import type { Settings } from "../../recipe/settings.ts";
import { cached } from "../load/assets.ts";
import { asFile, extensionOf, isBlockFile, splitPart, withSuffix } from "../paths.ts";
import { sealPng } from "./png-seal.ts";

type Converter = (input: string, paths: string[], files: Files, options: BlockOptions) => Promise<OutputFile[]>;

const DRAWN_MAPS = [".tmx", ".tmj", ".json", ".ldtk", ".xml"];
const isYaml = (path: string) => /\.ya?ml$/i.test(path);

export const convertFile: Converter = async (input, paths, files, options) =>
  (await converterFor(input, files))(input, paths, cached(files), options);

async function converterFor(input: string, files: Files): Promise<Converter> {
  const inside = await files.list(input);
  if (inside)
    return inside.some(isYaml) && !inside.some((name) => name.includes("template_pool/")) ? convertRooms : convertPack;
  if (/\.(zip|jar)$/i.test(input)) return convertPack;
  if (isYaml(input)) return convertRooms;
  if (isBlockFile(input)) return convertBlocks;
  return DRAWN_MAPS.includes(extensionOf(input)) ? convertDrawing : convertDesign;
}

/** An LDtk project of several levels gives a map for each: `out-Level_0.tmx`. */
const convertDrawing: Converter = async (input, paths, files) => {
  const { mapPathsOf, readDrawing, writeDrawing } = await import("../load/drawings.ts");
  const maps = await mapPathsOf(input, files);
  const outputs: OutputFile[] = [];
  const asked = new Set<string>();
  const notes: string[] = [];
  const { readUsable } = await import("../load/usable-maps.ts");
  for (const [map, drawing] of await readUsable(
    maps,
    async (path) => [path, await readDrawing(path, files)] as const,
    notes,
  )) {
    notes.push(...(drawing.notes ?? []));
    const suffix = maps.length > 1 ? `-${splitPart(map)[1]?.replace(/[^\p{L}\p{N}_-]/gu, "_")}` : "";
    for (const path of paths.map((each) => withSuffix(each, suffix))) {
      asked.add(path);
      outputs.push(...(await writeDrawing(drawing, path)));
    }
  }
  // An image beside a map is named by its digest, which a seal would change.
  const isPicture = (path: string) => extensionOf(path) === ".png" && asked.has(path);
  return outputs.map(({ path, bytes }) => ({ path, notes, bytes: isPicture(path) ? sealPng(bytes) : seal(bytes) }));
};

const convertDesign: Converter = async (input, paths, files) => {
  const { readDesign } = await import("../../formats/dungeonmaker/read.ts");
  const { openRecipe } = await import("../load/load.ts");
  const { recipeFile } = await import("../load/recipe-text.ts");
  const { settings } = readDesign(await files.read(input), input);
  // Loading finds the faults that reading alone does not, such as a builder off the map.
  await openRecipe(asFile(input), files);
  return paths.map((path) => recipeFile(settings, path));
};

const convertBlocks: Converter = async (input, paths, files, options) => {
  const { readBlocksAt } = await import("../load/minecraft.ts");
  const { writeBlocks } = await import("../../formats/minecraft/export.ts");
  const [blocks] = await readBlocksAt(input, files);
  return Promise.all(paths.map((path) => writeBlocks(blocks, path, options)));
};

const convertPack: Converter = async (input, paths, files) => {
  const { readDatapack } = await import("../load/minecraft.ts");
  const { packRecipe } = await import("../../formats/minecraft/pack-recipe.ts");
  const { recipeFile } = await import("../load/recipe-text.ts");
  const pack = await readDatapack(input, files, "structures");
  return paths.map((path) => {
    const { settings, notes } = packRecipe(pack, relative(dirname(path), input) || ".");
    return recipeFile(settings, path, notes);
  });
};

/** MythicDungeons room files: one, or a folder of them. */
const convertRooms: Converter = async (input, paths, files) => {
  const { readRoomConfig } = await import("../../formats/minecraft/room-config.ts");
  const { yamlLayer } = await import("../load/yaml-layer.ts");
  const { recipeFile } = await import("../load/recipe-text.ts");
  const rooms: { name: string; blocks: string; rules: Settings }[] = [];
  const notes = [
    "The plugin's own block files cannot be read: save each room as the .schem named below, and add its connectors.",
  ];
  for (const file of (await files.list(input))?.filter(isYaml).map((name) => join(input, name)) ?? [input]) {
    const config = readRoomConfig(yamlLayer(textOf(await files.read(file), file), file));
    if (!config) continue;
    const name = basename(file, extname(file));
    const beside = (await files.list(dirname(file), { shallow: true }))?.find((each) => each === `${name}.nbt`);
    rooms.push({ name, blocks: join(dirname(file), beside ?? `${name}.schem`), rules: config.rules });
    if (config.ignored.length) notes.push(`Left out of ${name}: ${config.ignored.join(", ")}.`);
  }
  if (rooms.length === 0)
    throw new InputError({
      file: input,
      message: "there is no MythicDungeons Config block here; for a recipe, use generate",
    });
  return paths.map((path) => {
    const entries = rooms.map(({ name, blocks, rules }) => [name, { file: relative(dirname(path), blocks), ...rules }]);
    return recipeFile({ layout: "assemble", templates: Object.fromEntries(entries) }, path, notes);
  });
};

// Finds the map of each floor of an exported level: Tiled files that lie side by side, or the levels of an LDtk project.
import type { z } from "zod";
import type { Files } from "../../core/files.ts";
import { InputError } from "../../core/input-error.ts";
import { type Drawing, INT_GRID, valuesOf } from "../../drawing/drawing.ts";
import { aboutSchema } from "../../drawing/exported-schema.ts";
import { COLLISION } from "../../drawing/level-objects.ts";
import { asExported } from "../../formats/ldtk/as-exported.ts";
import { mapPathsOf, readDrawing, readIfTiledMap } from "../load/drawings.ts";
import { extensionOf, splitPart } from "../paths.ts";

export interface FloorMap {
  drawing: Drawing;
  about: z.output<typeof aboutSchema>;
}

/** Undefined for anything that we did not export. */
export async function floorMapsOf(path: string, files: Files): Promise<FloorMap[] | undefined> {
  const [file] = splitPart(path);
  if (extensionOf(file) === ".ldtk") {
    const added = await (await import("./project-floors.ts")).projectFloorsOf(path, files);
    return added?.flatMap((drawing) => floorMapOf(drawing) ?? []) ?? ldtkFloors(file, files);
  }
  const drawing = await readIfTiledMap(file, files);
  return drawing && tiledFloors(drawing, path, files);
}

function floorMapOf(drawing: Drawing): FloorMap | undefined {
  const values = valuesOf(drawing.properties);
  if (typeof values.undercroft !== "number") return undefined;
  const { data, error } = aboutSchema.safeParse(values);
  if (data) return { drawing, about: data };
  const { path, message } = error.issues[0]!;
  throw new InputError({ file: drawing.path, message: `the map's property "${String(path[0])}": ${message}` });
}

async function tiledFloors(given: Drawing, path: string, files: Files): Promise<FloorMap[] | undefined> {
  const first = floorMapOf(given);
  if (!first) return undefined;
  const { about } = first;
  const refuse = (why: string) =>
    new InputError({ file: path, message: `this is floor ${about.floor + 1} of ${about.floors}${why}` });

  async function sibling(index: number): Promise<FloorMap> {
    const [, stem, extension] = /^(.*-)\d+(\.\w+)$/.exec(path) ?? [];
    if (!stem) throw refuse("; the floors must lie side by side as NAME-1, NAME-2 and so on");
    const file = `${stem}${index + 1}${extension}`;
    const drawing = await readDrawing(file, files).catch((error) => {
      throw error instanceof InputError
        ? new InputError(...error.problems, ...refuse(", and needs the others").problems)
        : error;
    });
    const map = floorMapOf(drawing);
    if (map?.about.floor === index && map.about.seed === about.seed && map.about.recipeHash === about.recipeHash)
      return map;
    throw new InputError({ file, message: `this is not floor ${index + 1} of the level in ${path}` });
  }

  const maps: FloorMap[] = [];
  for (let index = 0; index < about.floors; index++) maps.push(index === about.floor ? first : await sibling(index));
  return maps;
}

/** Levels that a person has added to the project are no part of ours. */
async function ldtkFloors(file: string, disk: Files): Promise<FloorMap[] | undefined> {
  // A project is parsed once for as long as it is given the same bytes.
  const bytes = await disk.read(file);
  const files: Files = { read: async (path) => (path === file ? bytes : disk.read(path)), list: disk.list.bind(disk) };
  const drawings: Drawing[] = [];
  for (const path of await mapPathsOf(file, files)) drawings.push(asExported(await readDrawing(path, files)));
  const maps = drawings.flatMap((drawing) => floorMapOf(drawing) ?? []);
  if (maps.length === 0) {
    if (!drawings.some(({ properties }) => "recipe" in valuesOf(properties))) return undefined;
    const message = 'its levels lack the field "undercroft", without which they cannot be verified; export it again';
    throw new InputError({ file, message });
  }
  // As a layer of pictures, collision cannot tell a wall from a chest.
  if (
    maps.some(({ drawing }) => drawing.layers.some((layer) => layer.name === COLLISION && layer.class !== INT_GRID))
  ) {
    const message = 'its layer "collision" is not an IntGrid; verify the Tiled map that it was converted from';
    throw new InputError({ file, message });
  }
  return Array.from({ length: maps[0]!.about.floors }, (_, index) => {
    const found = maps.filter(({ about }) => about.floor === index);
    if (found.length === 1) return found[0]!;
    const message = `${found.length} of its levels have the field "floor" set to ${index}, and there must be one`;
    throw new InputError({ file, message });
  });
}

// Small projects to edit.
import { parse } from "yaml";
import { addRoom, editPrefab, editRoom, readPrefab, readRoomSet } from "../../src/editor/editing.ts";
import { openRecipe } from "../../src/project/load/load.ts";
import { layerXml, mapXml, sheetPng } from "../support/maps.ts";
import { memoryFiles } from "../support/recipes.ts";

export const TOMB = `# My tomb
layout: assemble
assemble: { rooms: 6-8 } # small
templates:
  gate:
    count: 1 # only one
    map: |
      ###+###
      #.....#
      #..@..#
      #######

  # The way on
  hall:
    weight:   3
    connectors:
      north: { deny: [gate] } # not back
    map: |
      #####+#
      +.....+
      #.....#
      ###+###
  passage:
    map: |
      #+#
      #.#
      #+#
`;

export const SHEET = { "sheet.png": sheetPng(32, 32) };

/** A Tiled map of text rows: # wall, . floor, + a door tile. */
export function tiledRoom(rows, extra = "", sheet = "sheet.png") {
  const tiles = (symbols) =>
    [...rows.join("")].map((symbol) => (symbols.includes(symbol) ? 1 + ".#+".indexOf(symbol) : 0));
  const tileset = `<tileset firstgid="1" name="sheet" tilewidth="8" tileheight="8"><image source="${sheet}" width="32" height="32"/></tileset>`;
  const layers = [layerXml("ground", tiles(".")), layerXml("walls", tiles("#")), layerXml("doors", tiles("+"))];
  return mapXml(rows[0].length, rows.length, tileset, ...layers, extra);
}

export const objectXml = (id, type, x, y, inner = "") =>
  `<object id="${id}" type="${type}" x="${8 * x}" y="${8 * y}" width="8" height="8">${inner}</object>`;

export const cell = (x, y, storey = 0, width = 1, height = 1) => ({ x, y, storey, width, height });

/** Files in memory, with `recipe.yaml`, that take in what each edit gives. */
export function project(recipe, others = {}) {
  const contents = { ...others, "recipe.yaml": recipe };
  const files = memoryFiles(contents);
  const memory = new Map();
  const keep = (changes) => {
    for (const { path, bytes } of changes)
      if (bytes) contents[path] = bytes;
      else delete contents[path];
  };
  const text = (path = "recipe.yaml") => Buffer.from(contents[path]).toString();
  const rooms = async () => (await readRoomSet("recipe.yaml", files, memory)).rooms;
  return {
    contents,
    files,
    text,
    rooms,
    yaml: () => parse(text()),
    load: async () => (await openRecipe("recipe.yaml", files)).recipe,
    room: async (name) => (await rooms()).find((each) => each.name === name),
    edit: async (name, change) => keep(await editRoom("recipe.yaml", files, name, change, memory)),
    add: async (name, shape) => keep(await addRoom("recipe.yaml", files, name, shape, memory)),
    prefab: (path) => readPrefab("recipe.yaml", files, path, memory),
    editPrefab: async (path, changes) => keep(await editPrefab("recipe.yaml", files, path, changes, memory)),
  };
}

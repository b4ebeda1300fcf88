import { checkFileSize } from "../../core/byte-writer.ts";
import type { OutputFile } from "../../core/files.ts";
import { InputError } from "../../core/input-error.ts";
import { MAX_FILE_BYTES } from "../../core/limits.ts";
import { SEAL } from "../../core/seal.ts";
import { allLayers, allObjects, type Drawing, type Property } from "../../drawing/drawing.ts";
import { MAX_TILE_CELLS } from "../../drawing/source.ts";
import { besideOf, imagesOf } from "../../render/tiles/beside.ts";
import { LONGEST_CELL, lengthOfCells, PartWriter } from "./cells-out.ts";
import { packed } from "./cells-packed.ts";
import { addJson, jsonClassValue } from "./json-of-tree.ts";
import { MAX_MARKUP, MAX_OBJECTS, TOO_MANY_OBJECTS, TOO_MUCH_MARKUP } from "./limits.ts";
import { isPlainObject } from "./plain-objects.ts";
import { type Style, type Tree, treeOfDrawing } from "./tree-of-drawing.ts";
import { addXml } from "./xml-of-tree.ts";

export interface WriteOptions {
  /** Names the files of external tilesets and templates, in place of copying them in. An editor wants that; Phaser cannot. */
  keepLinks?: boolean;
}

/** What the bytes of an object come to, at least and in most maps at most. */
const OBJECT_BYTES = { least: 40, most: 200 };
const PROPERTY_BYTES = { least: 28, most: 60 };
const ZLIB = { encoding: "base64", compression: "zlib" };

const limitOf = (file: string) => ({ file, advice: "make the map smaller" });

export function checkTileCells(layers: number, cells: number, file: string): void {
  const message = `${layers} of its tile layers would hold ${cells} cells, over the limit of ${MAX_TILE_CELLS}; make the map smaller`;
  if (cells > MAX_TILE_CELLS) throw new InputError({ file, message });
}

/** Cells are plain numbers, which every engine reads, unless the file would then be too large to read back. */
function packingFor(drawing: Drawing, file: string): Style["pack"] {
  const layers = allLayers(drawing.layers);
  const cellLists = layers.flatMap((layer) => (layer.kind === "tiles" ? [layer.tiles] : []));
  const cells = cellLists.reduce((sum, { length }) => sum + length, 0);
  checkTileCells(cellLists.length, cells, file);
  const objects = layers.flatMap((layer) => (layer.kind === "objects" ? layer.objects : []));
  if (objects.length > MAX_OBJECTS) throw new InputError({ file, message: TOO_MANY_OBJECTS });
  const properties = objects.reduce((sum, object) => sum + object.properties.length, 0);
  const bytesAt = (end: "least" | "most") => objects.length * OBJECT_BYTES[end] + properties * PROPERTY_BYTES[end];
  checkFileSize(bytesAt("least"), limitOf(file));
  const room = 0.99 * MAX_FILE_BYTES - bytesAt("most");
  if (cells * LONGEST_CELL < room || cellLists.reduce((sum, tiles) => sum + lengthOfCells(tiles), 0) < room) return;
  return { fields: ZLIB, dataOf: (rows) => packed(rows, ZLIB) };
}

/** No fewer than the tags and attributes of these properties. */
const markupOf = (properties: Property[]): number =>
  properties.reduce((sum, { value }) => sum + 5 + (Array.isArray(value) ? markupOf(value) : 0), 3);

function checkMarkup({ layers }: Drawing, file: string): void {
  const unusual = allObjects(layers).filter((object) => !isPlainObject(object));
  if (unusual.reduce((sum, { properties }) => sum + 14 + markupOf(properties), 0) > MAX_MARKUP)
    throw new InputError({ file, message: TOO_MUCH_MARKUP });
}

async function write(drawing: Drawing, path: string, style: Style, add: (tree: Tree, out: PartWriter) => void) {
  const pack = packingFor(drawing, path);
  const beside = await besideOf(imagesOf(drawing), path);
  const out = new PartWriter(limitOf(path));
  add(treeOfDrawing(drawing, beside, { ...style, pack, streams: true }), out);
  return [{ path, bytes: out.finish() }, ...beside.files];
}

export const writeTmx = (
  drawing: Drawing,
  path: string,
  { keepLinks = true }: WriteOptions = {},
): Promise<OutputFile[]> =>
  write(drawing, path, { classValue: (members) => members, keepLinks }, (tree, out) => {
    checkMarkup(drawing, path);
    out.push(`<?xml version="1.0" encoding="UTF-8"?>\n<!-- ${SEAL} -->\n`);
    addXml("map", tree, out);
  });

export const writeTmj = (
  drawing: Drawing,
  path: string,
  { keepLinks = false }: WriteOptions = {},
): Promise<OutputFile[]> =>
  write(drawing, path, { classValue: jsonClassValue, keepLinks }, (tree, out) => {
    addJson({ seal: SEAL, ...tree }, out);
    out.push("\n");
  });

import type { Files } from "../../core/files.ts";
import {
  allObjects,
  type Drawing,
  highestObjectId,
  type Layer,
  type MapObject,
  nextTileNumber,
  type Tileset,
  tileFinder,
} from "../../drawing/drawing.ts";
import { cellBudget, type Source } from "../../drawing/source.ts";
import { MAX_OBJECTS, TOO_MANY_OBJECTS } from "./limits.ts";
import { expectKind, extraOf, type Opened, openFile } from "./open.ts";
import { plainObjectOf } from "./plain-objects.ts";
import { imageIn, layerBaseOf, objectOf, type Reading } from "./read-parts.ts";
import { propertyReader } from "./read-properties.ts";
import { describeStray, readCells, strayFinder } from "./read-tiles.ts";
import { readTilesetFile, tilesetOf } from "./read-tileset.ts";
import { layerSchema, mapSchema, objectSchema, templateSchema, tilesetSchema } from "./schema.ts";

/** A tileset on its own, numbered from 1. */
export function readTiledTileset(path: string, files: Files): Promise<Tileset> {
  return readTilesetFile(path, 1, { files, properties: propertyReader(files).read });
}

export async function readTiledMap(opened: Opened, files: Files): Promise<Drawing> {
  const { tree, source } = expectKind(opened, "map");
  const json = source.parse(mapSchema, tree);
  const { read: properties, typeMembers } = propertyReader(files);
  const reading = { files, properties };
  const { orientation, width, height, tilewidth: tileWidth, tileheight: tileHeight, infinite } = json;
  const drawing: Drawing = {
    path: source.file,
    orientation,
    width,
    height,
    tileWidth,
    tileHeight,
    infinite,
    tilesets: [],
    layers: [],
    ...(json.backgroundcolor && { background: json.backgroundcolor }),
    properties: properties(json.properties, source),
    ...extraOf(json, mapSchema),
  };
  for (const [index, entry] of json.tilesets.entries()) {
    const at = source.at("tilesets", index);
    const external = () => readTilesetFile(at.resolve(entry.source!), entry.firstgid, reading);
    drawing.tilesets.push(
      await (entry.source
        ? at.follow("tileset", external)
        : tilesetOf(at.parse(tilesetSchema, entry), at, entry.firstgid, reading)),
    );
  }
  drawing.tilesets.sort((a, b) => a.firstNumber - b.firstNumber);
  drawing.layers = await layerReader(drawing, reading)(json.layers, source);
  numberObjects(drawing.layers);
  await typeMembers(source.file);
  return drawing;
}

function layerReader(drawing: Drawing, reading: Reading) {
  const spend = cellBudget();
  const findStray = strayFinder(drawing.tilesets);
  const templateByPath = new Map<string, MapObject>();
  let objectCount = 0;
  let findTile = tileFinder(drawing.tilesets);

  async function readTemplate(path: string): Promise<MapObject> {
    const { tree, source } = expectKind(await openFile(path, reading.files), "template");
    const { object: json, tileset: entry } = source.parse(templateSchema, tree);
    const object = objectOf(json, source.at("object"), reading);
    if (!object.tile) return object;
    // A template numbers its tile against its own tileset, which the map may not list.
    const tilesetPath = source.resolve(
      entry?.source ?? source.refuse("this template has a tile, but names no tileset"),
    );
    let tileset = drawing.tilesets.find((each) => each.path === tilesetPath);
    if (!tileset) {
      tileset = await source
        .at("tileset")
        .follow("tileset", () => readTilesetFile(tilesetPath, nextTileNumber(drawing.tilesets), reading));
      drawing.tilesets.push(tileset);
      findTile = tileFinder(drawing.tilesets);
    }
    return { ...object, tile: object.tile - entry!.firstgid + tileset.firstNumber };
  }

  async function readObject(node: unknown, source: Source): Promise<MapObject> {
    const json = source.parse(objectSchema, node);
    const path = json.template ? source.resolve(json.template) : "";
    if (path && !templateByPath.has(path))
      templateByPath.set(path, await source.follow("template", () => readTemplate(path)));
    const template = templateByPath.get(path);
    const object = objectOf(json, source, reading, template);
    if (template) object.template = { path, object: template };
    if (!object.tile) return object;
    const found =
      findTile(object.tile) ?? source.refuse(`object ${object.id}: ${describeStray(object.tile, drawing.tilesets)}`);
    return { ...object, width: object.width || found.width, height: object.height || found.height };
  }

  async function readLayer(tree: unknown, source: Source): Promise<Layer> {
    const json = source.parse(layerSchema, tree);
    const base = layerBaseOf(json, source, reading);
    if (json.type === "group") return { kind: "group", ...base, layers: await readLayers(json.layers, source) };
    if (json.type === "imagelayer") return { kind: "image", ...base, image: await imageIn(json, source, reading) };
    if (json.type === "objectgroup") {
      objectCount += json.objects.length;
      if (objectCount > MAX_OBJECTS) source.refuse(TOO_MANY_OBJECTS);
      const objects: MapObject[] = [];
      for (const [index, object] of json.objects.entries())
        objects.push(plainObjectOf(object) ?? (await readObject(object, source.at("objects", index))));
      return { kind: "objects", ...base, objects };
    }
    const cells = await readCells(json, drawing, source, spend);
    const stray = findStray(cells.tiles);
    if (stray < 0) return { kind: "tiles", ...base, ...cells };
    const place = `${cells.x + (stray % cells.width)},${cells.y + Math.floor(stray / cells.width)}`;
    return source.refuse(
      `layer "${json.name}", cell ${place}: ${describeStray(cells.tiles[stray]!, drawing.tilesets)}`,
    );
  }

  async function readLayers(trees: unknown[], source: Source): Promise<Layer[]> {
    const layers: Layer[] = [];
    for (const [index, tree] of trees.entries()) layers.push(await readLayer(tree, source.at("layers", index)));
    return layers;
  }

  return readLayers;
}

/** Old maps have no object ids, and a merge in version control can leave two the same. */
function numberObjects(layers: Layer[]): void {
  const taken = new Set([0]);
  let highest = highestObjectId(layers);
  for (const object of allObjects(layers)) {
    if (taken.has(object.id)) object.id = ++highest;
    taken.add(object.id);
  }
}

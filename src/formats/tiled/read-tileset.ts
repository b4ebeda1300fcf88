import { basename } from "pathe";
import { gridIn, TILE_NUMBER, type Tile, type Tileset, type WangSet } from "../../drawing/drawing.ts";
import type { Source } from "../../drawing/source.ts";
import { expectKind, extraOf, isXml, parseFile } from "./open.ts";
import { imageIn, layerBaseOf, objectOf, type Reading } from "./read-parts.ts";
import { objectSchema, type TilesetJson, tilesetSchema } from "./schema.ts";
import { liftShippedTiles, SHIPPED_TILESET, type ShippedTiles, withShippedTiles } from "./shipped-tileset.ts";

const TILE = tilesetSchema.shape.tiles.unwrap().element;
const WANG_SET = tilesetSchema.shape.wangsets.unwrap().element;
const WANG_COLOR = tilesetSchema.shape.terrains.unwrap().element;

/** A tileset that a hundred rooms name is parsed once, for as long as the caller keeps its bytes. */
const parsedByBytes = new WeakMap<Uint8Array, { json: TilesetJson; source: Source; lifted?: ShippedTiles }>();
/** Its rooms share its tiles too, unless these hold images or classes, which depend on other files. */
const tilesByJson = new WeakMap<TilesetJson, Tile[]>();

export async function readTilesetFile(path: string, firstNumber: number, reading: Reading): Promise<Tileset> {
  const bytes = await reading.files.read(path);
  if (parsedByBytes.get(bytes)?.source.file !== path) {
    const lifted =
      basename(path) === basename(SHIPPED_TILESET) && isXml(bytes) ? liftShippedTiles(bytes, path) : undefined;
    const { tree, source } = expectKind(await parseFile(lifted?.rest ?? bytes, path), "tileset");
    parsedByBytes.set(bytes, { json: source.parse(tilesetSchema, tree), source, lifted });
  }
  const { json, source, lifted } = parsedByBytes.get(bytes)!;
  const tileset = { ...(await tilesetOf(json, source, firstNumber, reading)), path };
  return lifted ? withShippedTiles(tileset, lifted) : tileset;
}

export async function tilesetOf(
  json: TilesetJson,
  source: Source,
  firstNumber: number,
  reading: Reading,
): Promise<Tileset> {
  const { name, tilewidth: tileWidth, tileheight: tileHeight, margin, spacing } = json;
  const image = await imageIn(json, source, reading);
  if (image && !(tileWidth && tileHeight)) source.refuse(`the tiles of "${name}" have no size`);
  const tiles = tilesByJson.get(json) ?? (await tilesOf(json, source, reading));
  const { columns, tileCount } = image
    ? gridIn(image, { width: tileWidth, height: tileHeight }, margin, spacing)
    : { columns: json.columns, tileCount: tiles.length };
  if (firstNumber + tileCount > TILE_NUMBER) source.refuse(`"${name}" has more tiles than a map can number`);
  return {
    firstNumber,
    name,
    tileWidth,
    tileHeight,
    margin,
    spacing,
    columns,
    tileCount,
    tiles,
    ...(json.tileoffset && { offset: json.tileoffset }),
    ...(json.objectalignment && { objectAlignment: json.objectalignment }),
    ...(image && { image }),
    wangSets: wangSetsOf(json, source, reading),
    properties: reading.properties(json.properties, source),
    ...extraOf(json, tilesetSchema),
  };
}

async function tilesOf(json: TilesetJson, source: Source, reading: Reading): Promise<Tile[]> {
  let isShared = json.tiles.every(({ image }) => !image);
  const properties: Reading["properties"] = (written, at) => {
    const read = reading.properties(written, at);
    isShared &&= !read.some(({ value }) => Array.isArray(value));
    return read;
  };
  const tiles: Tile[] = [];
  for (const [index, tile] of json.tiles.entries())
    tiles.push(await tileOf(tile, source.at("tiles", index), { files: reading.files, properties }));
  if (isShared) tilesByJson.set(json, tiles);
  return tiles;
}

async function tileOf(json: TilesetJson["tiles"][number], source: Source, reading: Reading): Promise<Tile> {
  const tile: Tile = { id: json.id, properties: reading.properties(json.properties, source), ...extraOf(json, TILE) };
  const { x, y, width, height, objectgroup, animation } = json;
  if (json.type || json.class) tile.class = json.type || json.class;
  if (json.probability !== undefined) tile.probability = json.probability;
  if (json.image) tile.image = await imageIn(json, source, reading);
  if (width && height) tile.crop = { x, y, width, height };
  if (animation) tile.animation = animation.map(({ tileid, duration }) => ({ tile: tileid, duration }));
  if (objectgroup) {
    const group = source.at("objectgroup");
    const objects = objectgroup.objects.map((object, index) => {
      const at = group.at("objects", index);
      return objectOf(at.parse(objectSchema, object), at, reading);
    });
    tile.collision = { kind: "objects", ...layerBaseOf(objectgroup, group, reading), objects };
  }
  return tile;
}

function wangSetsOf(json: TilesetJson, source: Source, reading: Reading): WangSet[] {
  const colorsOf = (colors: TilesetJson["terrains"]) =>
    colors.map((each) => {
      const { name, color, tile, probability } = each;
      return {
        name,
        color,
        tile,
        probability,
        properties: reading.properties(each.properties, source),
        ...extraOf(each, WANG_COLOR),
      };
    });
  const sets = json.wangsets.map((set, index): WangSet => {
    const { edgecolors: edges, cornercolors: corners } = set;
    // Before Tiled 1.5, edges and corners each counted their own colours.
    const tiles = set.wangtiles.map(({ tileid, wangid }) => ({
      tile: tileid,
      wangId: wangid.map((color, slot) => (color && slot & 1 ? color + edges.length : color)),
    }));
    const type =
      set.type ?? (corners.length && !edges.length ? "corner" : edges.length && !corners.length ? "edge" : "mixed");
    const properties = reading.properties(set.properties, source.at("wangsets", index));
    const colors = colorsOf([...set.colors, ...edges, ...corners]);
    return { name: set.name, type, tile: set.tile, colors, tiles, properties, ...extraOf(set, WANG_SET) };
  });
  if (json.terrains.length === 0) return sets;
  const tiles = json.tiles.flatMap(({ id, terrain }) => {
    if (!terrain) return [];
    const [northWest, northEast, southWest, southEast] = terrain.map((index) => index + 1);
    return [{ tile: id, wangId: [0, northEast!, 0, southEast!, 0, southWest!, 0, northWest!] }];
  });
  return [
    ...sets,
    { name: "Terrains", type: "corner", tile: -1, colors: colorsOf(json.terrains), tiles, properties: [] },
  ];
}

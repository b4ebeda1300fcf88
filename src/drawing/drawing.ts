// The neutral form of any map that a person drew, and of a level on its way to a picture or an editor.
import type { Box, Point, Size } from "../core/geometry.ts";
import type { DrawnRules } from "./rules/rule-set.ts";

/** Flags on top of a tile number. Drawing transposes first and mirrors afterwards. Finish bit work with `>>> 0`. */
export const FLIP_X = 0x80000000;
export const FLIP_Y = 0x40000000;
export const TRANSPOSE = 0x20000000;
export const TILE_NUMBER = 0x0fffffff;

/** The class of a layer that was an LDtk IntGrid. Its tiles stand for values, and their classes are the values' names. */
export const INT_GRID = "IntGrid";
/** The class of a layer that LDtk's rules painted. It only dresses an IntGrid. */
export const AUTO_LAYER = "AutoLayer";

/**
 * What a map says that nothing here acts on, under its name in Tiled's JSON (`renderorder`, `parallaxx`, `draworder`,
 * `locked`, `text`, `grid`). It is written back as it was read.
 */
export type Extra = Record<string, unknown>;

/** The items of a `list` have empty names. A `file` holds a path as the project reads it, an `object` an id or 0. */
export interface Property {
  name: string;
  /** `string`, `int`, `float`, `bool`, `color`, `file`, `object`, `class` or `list`. */
  type: string;
  /** The name of a custom class or enum. */
  customType?: string;
  value: string | number | boolean | Property[];
}

export interface Image extends Size {
  /** As the project reads it, not relative to the map. It identifies the image. */
  path: string;
  /** The file's content, for an image that was read. */
  bytes?: Uint8Array;
  /** RGBA, for an image that was made in memory and has no file yet. */
  pixels?: Uint8Array;
  /** Its bytes were inside the map, so no file has its path. */
  embedded?: boolean;
  /** A colour that counts as clear, as `#rrggbb`. */
  transparent?: string;
}

export interface Tile {
  id: number;
  class?: string;
  probability?: number;
  /** In an image collection. */
  image?: Image;
  /** The part of `image` that it shows. */
  crop?: Box;
  collision?: ObjectLayer;
  animation?: { tile: number; duration: number }[];
  properties: Property[];
  extra?: Extra;
}

export interface WangSet {
  name: string;
  type: "corner" | "edge" | "mixed";
  tile: number;
  colors: { name: string; color: string; tile: number; probability: number; properties: Property[]; extra?: Extra }[];
  /** Eight colours, clockwise from the top edge. They count from 1, and 0 is unset. */
  tiles: { tile: number; wangId: number[] }[];
  properties: Property[];
  extra?: Extra;
}

export interface Tileset {
  /** The number of its tile 0 within this drawing. */
  firstNumber: number;
  name: string;
  /** The file of an external tileset. */
  path?: string;
  tileWidth: number;
  tileHeight: number;
  margin: number;
  spacing: number;
  columns: number;
  tileCount: number;
  offset?: Point;
  objectAlignment?: string;
  /** Absent for an image collection. */
  image?: Image;
  /** Only the tiles that have something to say. Drawings may share the list, so replace it to change it. */
  tiles: readonly Tile[];
  wangSets: WangSet[];
  properties: Property[];
  extra?: Extra;
}

interface AnyLayer {
  name: string;
  class?: string;
  visible: boolean;
  opacity: number;
  /** In pixels. */
  offset?: Point;
  tint?: string;
  properties: Property[];
  extra?: Extra;
}

/** The box is in cells; it may start below zero in an infinite map. */
export interface TileLayer extends AnyLayer, Box {
  kind: "tiles";
  /** Row-major tile numbers with their flags; 0 is empty. */
  tiles: Uint32Array;
}

/** In pixels. A shape hangs from its top left, a tile from its bottom left; rotation is clockwise about that point. */
export interface MapObject extends Box {
  id: number;
  name: string;
  class: string;
  shape: "rectangle" | "ellipse" | "capsule" | "point" | "polygon" | "polyline" | "text" | "tile";
  rotation: number;
  visible: boolean;
  /** A tile number with its flags. */
  tile?: number;
  /** Relative to the object, before its rotation. */
  points?: Point[];
  /** The file that it is an instance of, and the object there. Its other fields are complete without it. */
  template?: { path: string; object: MapObject };
  properties: Property[];
  extra?: Extra;
}

export interface ObjectLayer extends AnyLayer {
  kind: "objects";
  objects: MapObject[];
}

export interface ImageLayer extends AnyLayer {
  kind: "image";
  image?: Image;
}

export interface GroupLayer extends AnyLayer {
  kind: "group";
  layers: Layer[];
}

export type Layer = TileLayer | ObjectLayer | ImageLayer | GroupLayer;

/** Its size is in cells. */
export interface Drawing extends Size {
  orientation: string;
  tileWidth: number;
  tileHeight: number;
  infinite: boolean;
  background?: string;
  tilesets: Tileset[];
  /** Bottom to top. */
  layers: Layer[];
  properties: Property[];
  extra?: Extra;
  /** The file that it was read from, for messages. */
  path?: string;
  /** For a level of LDtk: the rules that painted it. */
  rules?: DrawnRules;
  /** What its reader had to leave out. */
  notes?: string[];
}

export function createTileLayer(name: string, { width, height }: Size): TileLayer {
  const tiles = new Uint32Array(width * height);
  return { kind: "tiles", name, visible: true, opacity: 1, properties: [], x: 0, y: 0, width, height, tiles };
}

export function createObjectLayer(name: string, objects: MapObject[] = []): ObjectLayer {
  return { kind: "objects", name, visible: true, opacity: 1, properties: [], objects };
}

export function createObject(id: number, shape: MapObject["shape"], { x, y, width, height }: Box): MapObject {
  return { id, name: "", class: "", shape, x, y, width, height, rotation: 0, visible: true, properties: [] };
}

/** Every layer, bottom to top, with each group before its own layers. */
export function allLayers(layers: Layer[]): Layer[] {
  return layers.flatMap((layer) => (layer.kind === "group" ? [layer, ...allLayers(layer.layers)] : [layer]));
}

export function allObjects(layers: Layer[]): MapObject[] {
  return allLayers(layers).flatMap((layer) => (layer.kind === "objects" ? layer.objects : []));
}

export const highestObjectId = (layers: Layer[]): number =>
  allObjects(layers).reduce((highest, { id }) => Math.max(highest, id), 0);

/** The whole tiles that an image holds. */
export function gridIn(
  image: Size,
  tile: Size,
  margin: number,
  spacing: number,
): Pick<Tileset, "columns" | "tileCount"> {
  const fit = (length: number, side: number) => Math.max(0, Math.floor((length - margin + spacing) / (side + spacing)));
  const columns = fit(image.width, tile.width);
  return { columns, tileCount: columns * fit(image.height, tile.height) };
}

/** How many tile numbers a tileset takes up. An image collection may have gaps in its ids. */
export function numbersOf({ tileCount, tiles }: Tileset): number {
  return tiles.reduce((count, { id }) => Math.max(count, id + 1), tileCount);
}

/** The first number that no tileset uses. */
export function nextTileNumber(tilesets: Tileset[]): number {
  return tilesets.reduce((next, tileset) => Math.max(next, tileset.firstNumber + numbersOf(tileset)), 1);
}

export interface FoundTile extends Size {
  tileset: Tileset;
  id: number;
  /** Absent for a tile that has nothing to say. */
  tile?: Tile;
}

const indexByTiles = new WeakMap<readonly Tile[], Map<number, Tile>>();

function indexOf(tiles: readonly Tile[]): Map<number, Tile> {
  if (!indexByTiles.has(tiles)) indexByTiles.set(tiles, new Map(tiles.map((tile) => [tile.id, tile])));
  return indexByTiles.get(tiles)!;
}

/** Looks up tile numbers, with or without flags, and gives each tile's size in pixels. Undefined is no such tile. */
export function tileFinder(tilesets: Tileset[]): (number: number) => FoundTile | undefined {
  const descending = tilesets.toSorted((a, b) => b.firstNumber - a.firstNumber);
  const foundByNumber = new Map<number, FoundTile | undefined>();
  const find = (number: number): FoundTile | undefined => {
    const tileset = descending.find(({ firstNumber }) => firstNumber <= number);
    if (!tileset) return undefined;
    const id = number - tileset.firstNumber;
    const tile = indexOf(tileset.tiles).get(id);
    if (!tile && (!tileset.image || id >= tileset.tileCount)) return undefined;
    const { width, height } = tile?.crop ?? tile?.image ?? { width: tileset.tileWidth, height: tileset.tileHeight };
    return { tileset, id, tile, width, height };
  };
  return (flagged) => {
    const number = flagged & TILE_NUMBER;
    if (!foundByNumber.has(number)) foundByNumber.set(number, find(number));
    return foundByNumber.get(number);
  };
}

/** The cells that a drawing covers. An infinite map's are measured from its tiles. */
export function footprintOf({ infinite, width, height, layers }: Drawing): Box {
  if (!infinite) return { x: 0, y: 0, width, height };
  let [west, north, east, south] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const layer of allLayers(layers)) {
    if (layer.kind !== "tiles") continue;
    for (let cell = 0; cell < layer.tiles.length; cell++) {
      if (layer.tiles[cell] === 0) continue;
      const x = layer.x + (cell % layer.width);
      const y = layer.y + Math.floor(cell / layer.width);
      west = Math.min(west, x);
      east = Math.max(east, x);
      north = Math.min(north, y);
      south = Math.max(south, y);
    }
  }
  if (west > east) return { x: 0, y: 0, width: 0, height: 0 };
  return { x: west, y: north, width: east - west + 1, height: south - north + 1 };
}

/** Properties as plain values: a class becomes an object, a list an array. */
export function valuesOf(properties: Property[]): Record<string, unknown> {
  // Assigning is several times faster than `fromEntries`, but would take this one name for the prototype.
  if (properties.some(({ name }) => name === "__proto__"))
    return Object.fromEntries(properties.map((property) => [property.name, plainValue(property)]));
  const values: Record<string, unknown> = {};
  for (const property of properties) values[property.name] = plainValue(property);
  return values;
}

function plainValue({ type, value }: Property): unknown {
  if (!Array.isArray(value)) return value;
  return type === "list" ? value.map(plainValue) : valuesOf(value);
}

/** Plain values as properties. Tiled has no null, so those are left out. */
export function propertiesOf(values: object): Property[] {
  return Object.entries(values).flatMap(([name, value]): Property[] => {
    if (value === null || value === undefined) return [];
    if (typeof value !== "object") return [{ name, type: typeOfValue(value), value }];
    const members = propertiesOf(value);
    return [
      {
        name,
        type: typeOfValue(value),
        value: Array.isArray(value) ? members.map((item) => ({ ...item, name: "" })) : members,
      },
    ];
  });
}

export function typeOfValue(value: unknown): string {
  if (typeof value === "number") return (value | 0) === value ? "int" : "float";
  if (typeof value === "object" && value !== null) return Array.isArray(value) ? "list" : "class";
  return typeof value === "boolean" ? "bool" : "string";
}

/** Visits each tile of a layer that lies in `box`, giving its place from the box's top left. */
export function eachTileIn(layer: TileLayer, box: Box, visit: (number: number, x: number, y: number) => void): void {
  const { tiles, width } = layer;
  const [left, top] = [layer.x - box.x, layer.y - box.y];
  const [west, east] = [Math.max(0, left), Math.min(box.width, left + width)];
  for (let y = Math.max(0, top), south = Math.min(box.height, top + layer.height); y < south; y++)
    for (let x = west, from = (y - top) * width + west - left; x < east; x++, from++)
      if (tiles[from] !== 0) visit(tiles[from]!, x, y);
}

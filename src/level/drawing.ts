// The neutral form of any map that a person drew, and of a level on its way to a picture or an editor.
import type { Box, Point, Size } from "../core/geometry.ts";

/** Flags on top of a tile number. Drawing transposes first and mirrors afterwards. Finish bit work with `>>> 0`. */
export const FLIP_X = 0x80000000;
export const FLIP_Y = 0x40000000;
export const TRANSPOSE = 0x20000000;
export const TILE_NUMBER = 0x0fffffff;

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
}

export interface WangSet {
  name: string;
  type: "corner" | "edge" | "mixed";
  tile: number;
  colors: { name: string; color: string; tile: number; probability: number; properties: Property[] }[];
  /** Eight colours, clockwise from the top edge. They count from 1, and 0 is unset. */
  tiles: { tile: number; wangId: number[] }[];
  properties: Property[];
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
  /** Only the tiles that have something to say. */
  tiles: Tile[];
  wangSets: WangSet[];
  properties: Property[];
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
  points?: Point[];
  properties: Property[];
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
}

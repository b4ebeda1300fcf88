// A theme says which tiles show each cell, kind and thing. The default art is one, and a user's lies over it.
import type { Box, Size } from "../core/geometry.ts";
import type { Tileset } from "../drawing/drawing.ts";
import type { LdtkTheme } from "./ldtk-theme.ts";

/** Variants, one of which is picked by place. `upTo` holds the running totals of their weights. */
export interface Variants<T> {
  items: T[];
  upTo: number[];
}

/**
 * The look of a type of cell. Its tables are indexed by a mask of eight neighbours, in the order of a Wang id:
 * bit 0 is north, bit 1 north-east, and so on clockwise.
 */
export interface Surface {
  /** Tile numbers: one entry, or 256, by which neighbours are of the same surface. */
  tiles: Variants<number>[];
  /** The cell that shows through where its tiles are clear. */
  under?: string;
  /** Outdoors and for terrain, the tile that it lays over a neighbour of lower `rank`, by where that neighbour touches it. */
  spill?: number[];
  rank?: number;
  /** Its tiles are chosen together with those of other surfaces, or by corners. */
  wang?: WangColor;
}

/** A tile of a Wang set, flipped or not. Its `slots` are the colours of its edges and corners, in the order of a mask. */
export interface WangTile {
  number: number;
  weight: number;
  slots: number[];
  /** It is used only where no tile fits as it was drawn. */
  isSpare: boolean;
}

/** A Wang set. Colours count from 1. */
export interface Palette {
  set: string;
  names: string[];
  tiles: WangTile[];
  /** The colours that the theme uses for what cannot be walked on. */
  blocking: number[];
}

export interface WangColor {
  palette: Palette;
  color: number;
  /** It has tiles towards other colours. Otherwise its tiles fade to clear. */
  blends: boolean;
  /** The slots that its tiles use. */
  slots: number[];
  /** For tiles of corners: an edge has the colour where `either` or `both` of its corners have, or edges are not used. */
  edgesFollow?: "either" | "both" | "none";
  /** Present where its tiles cannot outline every shape. With `nothing`, its surface is its full tile. */
  outlines?: "rectangles" | "nothing";
}

/** Row-major tile numbers. The box is in cells, from the top left of the footprint, which it may overhang. */
export interface Patch extends Box {
  tiles: number[];
}

/** The look of a thing. The size is its footprint when it faces south. */
export interface Figure extends Size {
  /** In the order of `FACINGS`. */
  byFacing: Variants<Patch>[];
  /** It lies on the floor, under other things. */
  flat?: boolean;
  /** Neighbours with the same word join up: `byJoin` is indexed by a bit for each side, north first. */
  joins?: string;
  byJoin?: Patch[];
}

/** Plain data, like a drawing. Tile numbers refer to its own tilesets. */
export interface Theme {
  tileWidth: number;
  tileHeight: number;
  tilesets: Tileset[];
  cells: Record<string, Surface>;
  kinds: Record<string, { floor?: Surface; wall?: Surface }>;
  things: Record<string, Figure>;
  /** The bytes of a `.glb` for each thing that names one. */
  models: Record<string, Uint8Array>;
  /** The project whose rules paint the cells, in place of `cells` and `kinds`. */
  ldtk?: LdtkTheme;
  /** What its reader had to leave out. */
  notes?: string[];
}

/** A name as the shipped ones are spelt: `Pipe-Gallery` is `pipe_gallery`. */
export const plainSpelling = (name: string): string => name.toLowerCase().replaceAll("-", "_");

export function variantsOf<T>(items: T[], weights: number[] = items.map(() => 1)): Variants<T> {
  let total = 0;
  return { items, upTo: weights.map((weight) => (total += weight)) };
}

/** The variant for a 32-bit hash. */
export function variantAt<T>({ items, upTo }: Variants<T>, hash: number): T {
  const drawn = ((hash >>> 0) / 0x100000000) * upTo[upTo.length - 1]!;
  let index = 0;
  while (upTo[index]! <= drawn) index++;
  return items[index]!;
}

/** Clears each corner of a mask that does not lie between two set edges, which leaves 47 different masks. */
export function withoutLoneCorners(mask: number): number {
  const edges = mask & 0x55;
  return edges | (mask & (edges << 1) & ((edges >> 1) | (edges << 7)));
}

// The auto-layer rules of an LDtk project, ready to run. They are plain data, like the drawing or theme that holds them.
import type { Point } from "../../core/geometry.ts";

/** The value of a cell beyond the level, unless a rule gives it another. */
export const OUTSIDE = -1;

/** One square of a pattern, from its middle. `wanted` is as LDtk writes it: negative for "anything but". */
export interface Check extends Point {
  wanted: number;
}

/** One tile, or the tiles of a stamp, each with its place in pixels from the cell. */
export interface Choice {
  tiles: (Point & { id: number })[];
  /** It hides what later rules would put in its cell, so they are not run. */
  hides: boolean;
}

export interface Rule {
  uid: number;
  /** Its place among all the rules of its layer, whether they are on or off. The lowest is drawn on top. */
  rank: number;
  middle: number;
  around: Check[];
  outside: number;
  /** The ways in which its pattern may be mirrored: bit 0 is x, and bit 1 is y. */
  flips: number[];
  chance: number;
  noise?: { seed: number; scale: number; octaves: number };
  /** It applies to every so many columns and rows, from `phase`. */
  every: Point;
  phase: Point;
  checker: "None" | "Horizontal" | "Vertical";
  breaks: boolean;
  choices: Choice[];
  alpha: number;
  /** Its tiles move by `shift` pixels, and by a random amount from `least` to `most`. */
  shift: Point;
  least: Point;
  most: Point;
}

export interface RuleLayer {
  uid: number;
  name: string;
  /** Pixels to one of its squares, which may be smaller than a cell. */
  grid: number;
  /** The uid of the IntGrid that it reads, and of any layer whose tiles keep its own away. */
  source: number;
  killedBy?: number;
  groupByValue: Record<number, number>;
  rules: Rule[];
  /** It stands for the flat colours in which the editor shows an IntGrid that has no art. */
  isPlain?: boolean;
  /** Tile numbers, among the tilesets of its drawing or theme. A tile without a picture has none. */
  numberById: Record<number, number>;
  tileSize: number;
  /** In pixels: where a tile of another size than the grid lies in its square, and where the whole layer lies. */
  inset: Point;
  offset: Point;
  opacity: number;
  /** How far from a square, in pixels, the values lie that can change what is seen there. */
  reach: number;
}

export interface RuleSet {
  /** The same for every drawing and theme that comes from one project. */
  project: string;
  /** The names of all the project's layers, bottom to top. */
  order: string[];
  /** Bottom to top. */
  layers: RuleLayer[];
}

/** The rules that painted a drawing, with what they read. */
export interface DrawnRules extends RuleSet {
  /** Each has `split` values across and down each cell of the drawing. A layer of tiles has 1 wherever there is one. */
  grids: { uid: number; split: number; values: Uint16Array }[];
}

/** Whether a layer of a drawing is the project's layer `name`, or one of the further layers that its stacks need. */
export const isLayerOf = (layer: { name: string }, name: string): boolean =>
  layer.name.startsWith(name) && /^(_art)?( \d+)?$/.test(layer.name.slice(name.length));

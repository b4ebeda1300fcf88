import type { Box, Facing, Orientation, Place, Point, Size } from "../core/geometry.ts";
import type { Span } from "../grid/cell-bits.ts";
import { type CellType, COMMON_LEGEND } from "./cells.ts";

export type { Span };

/** What a game or a designer attached. It comes through every format untouched. */
export type Properties = Record<string, unknown>;

export interface Room {
  /** Unique in the level, like every id. */
  id: string;
  kind: string | null;
  name: string;
  /** Its floor, doors excluded. */
  spans: Span[];
  /** -1 sunk, 1 raised. It never blocks the way. */
  step: number;
  /** Lamp level, from 0 to 1. */
  light: number;
  /** Fixed in place by a dig recipe. */
  preplaced: boolean;
  /** In a dug level: found among the crawlers' walls, or dug from rock. */
  part?: "labyrinth" | "dungeon";
  /** The designer's words, from which it takes its kind. */
  note?: string;
  /** In an assembled level: the piece that it is, and that piece's template. */
  piece?: string;
  template?: string;
  /** The key whose lock was placed to guard it. */
  lock?: string;
  /** How many gates of its floor must be opened before it is reached; none when absent. */
  gates?: number;
  /** It lies behind a secret door. */
  secret?: boolean;
  /** It has one way in and no way on. The `locks` stage marks these. */
  deadEnd?: boolean;
  /** Its walls are rock, not masonry. */
  rough?: boolean;
  /** Sealed on purpose: it need not be reachable. */
  decorative?: boolean;
  properties?: Properties;
}

/** What decides who passes a door. Each field but `key` is absent unless it applies. */
export interface Gate {
  /** The item that opens it, from either side and for good; null when it needs none. */
  key: string | null;
  /** How many of that item the player must hold; 1 when absent. */
  count?: number;
  /** Opening uses those items up: a small key. */
  spends?: boolean;
  /** A shortcut: it is shut until it is opened from a cell on this side of it. */
  opensFrom?: Facing;
  /** It is crossed only moving this way. */
  oneWay?: Facing;
  /** It can be crossed only while this switch is as `openWhen` says. */
  switch?: string;
  openWhen?: "on" | "off";
  /** It looks like wall until it is found. It stops nobody in the proof. */
  secret?: boolean;
}

export interface Door extends Gate {
  id: string;
  cells: [x: number, y: number][];
  /** A game's values from a version 1 file, whose names version 2 has taken. */
  ownFields?: Properties;
}

export type Mount = "floor" | "wall" | "ceiling";

/** The box is the cells that it covers. A wall thing covers the floor cell before its wall, and faces away from it. */
export interface Thing extends Box {
  id: string;
  /** `key`, `prop`, `monster`, `chest`, `trap`, `lamp`, `meat`, `lift`, `stairs`, `pit`, `lever`, `switch`, or a game's own. */
  type: string;
  /** What exactly it is, and so what a theme draws: `altar`, `rat`, `body_2`. Without one, its type is drawn. */
  variant?: string;
  /** What a player would call it. */
  name?: string;
  facing: Facing;
  mount: Mount;
  solid: boolean;
  room: string | null;
  /** On a key: carried by a body, not lying on a crate. */
  body?: boolean;
  /** Present on every container, even an empty one. A key thing holds its own id. */
  contents?: string[];
  /** On a thing of type `switch`: the switch that using it flips. Every switch starts off. */
  switch?: string;
  /** Strength of a monster or a trap, or worth of a chest. */
  tier?: number;
  /** How many cells its light reaches. */
  light?: number;
  /** It is already in a stamped drawing, so a theme does not draw it again. */
  drawn?: boolean;
  /** A game's values from a version 1 file, whose names version 2 has taken. */
  ownFields?: Properties;
  properties?: Properties;
}

export interface Entrance {
  recipe: string;
  seed: string;
  /** The items that a player must hold to go in. They are not used up. */
  needs?: string[];
  /** The items that lie by its dungeon's goal. */
  holds?: string[];
}

/** The box is its footprint after turning. */
export interface Structure extends Box {
  id: string;
  prefab: string;
  turn: number;
  mirror?: boolean;
  kind?: string;
  /** The dungeon below it. */
  entrance?: Entrance;
  /** The id of the town that it is part of. */
  town?: string;
}

/** x and y are the middle of the structure at its centre, which in a region may lie off the floor. */
export interface Town extends Point {
  id: string;
  name: string;
  /** Its entry in the recipe's `towns`. */
  kind: string;
}

/** A drawing laid on a floor, with the top left of its oriented box at x, y. */
export interface Stamp extends Point, Orientation {
  /** Index into the level's assets. */
  asset: number;
  /** The room, piece or structure that it shows. */
  of: string;
  /** The generated ground shows wherever the drawing is empty. */
  keepTerrain?: boolean;
  /** Boxes, in floor cells, where the theme draws in place of the drawing: connectors that were opened. */
  openings?: Box[];
}

export interface Floor extends Size {
  legend: readonly CellType[];
  /** An index into the legend for each cell, at `y * width + x`. */
  cells: Uint8Array;
  rooms: Room[];
  doors: Door[];
  things: Thing[];
  structures: Structure[];
  /** The towns that its structures are part of. Absent when there are none. */
  towns?: Town[];
  stamps: Stamp[];
  /** Walkable cells outside any room that were sealed on purpose. */
  decorative?: Span[];
  /** Marks open country, where islands are allowed. */
  outdoors?: Outdoors;
}

export interface Outdoors {
  /** Where this floor's first cell lies in the whole world; 0, 0 unless it is a region. */
  origin: Point;
  /** For each cell, from 0 at sea level to 255 at the highest peak. */
  elevation: Uint8Array;
  /** It is only a part of its world. */
  isRegion?: boolean;
}

export interface Link {
  from: Place;
  to: Place;
  /** It is taken only from `from` to `to`: a pit. */
  oneWay?: boolean;
  /** A game's values from a version 1 file, whose names version 2 has taken. */
  ownFields?: Properties;
}

export interface Piece extends Orientation {
  id: string;
  template: string;
  /** x east, y south, z up. */
  min: [number, number, number];
  size: [number, number, number];
  parent: string | null;
  /** Along the chain of parents, from 1 at the start. */
  depth: number;
  decoration: boolean;
  /** The floor that holds it, in a level that has floors. */
  floor?: number;
  /** In the branching style: `main`, or a branch such as `side-2`. */
  branch?: string;
  /** In a level built from a graph: the room of the graph that it is. A corridor has none. */
  node?: string;
  /** For a piece of blocks: index into the level's assets. */
  asset?: number;
  /** The door blocks that are cleared, since a room is attached there. */
  openings?: Pick<Piece, "min" | "size">[];
  /** On the first piece of a dungeon of blocks, if its room has a spawn point. */
  spawn?: { at: [number, number, number]; facing: Facing };
  /** A data pack's legacy piece, whose air is not placed. */
  legacy?: boolean;
  /** Its pack has swapped it for another file, so only its `layers` are laid. */
  replaced?: boolean;
  /** Its pack has it laid after the pieces that are not delayed, and so over them. */
  delayed?: boolean;
  /** Its pack lets it overlap other pieces. */
  ignoresBounds?: boolean;
  /** The later members of a data pack's list element, which are laid over it in order. */
  layers?: Pick<Piece, "asset" | "min" | "size" | "legacy">[];
  /** On the first piece: the rooms are a data pack's, in which digging may be meant. */
  ofPack?: boolean;
  /** On the first piece of a pack that is entered by a fall: the piece at its foot, and where the walk goes on from. */
  landing?: { piece: string; at: [number, number, number] };
  /** What the stages put into a piece of blocks. */
  blocks?: PlacedBlock[];
}

export interface PlacedBlock {
  /** x east, y south, z up, like a piece's corner. */
  at: [number, number, number];
  /** Such as `minecraft:chest[facing=east]`. */
  state: string;
  /** On a chest: its entry in the table, and its items. */
  variant?: string;
  contents?: string[];
  /** On a spawner. */
  mob?: string;
  /** Each names a key: on the chest that holds its lever, on its door, and on the block that takes the lever. */
  key?: string;
  lock?: string;
  socket?: string;
}

export interface Join {
  pieces: [string, string];
  connectors: [string, string];
  /** Among blocks: the middle of each connector's face, in its own room before that is turned. */
  meet?: [Piece["min"], Piece["min"]];
}

/** A file that exports need. In a level file the path is relative to that file. */
export interface Asset {
  /** May end in `#part`, to pick an LDtk level or a data pack's piece. */
  path: string;
  hash: string;
  holds: "drawing" | "blocks" | "theme";
  /** For blocks: the processors that they are placed with, or the index of an asset that has the same. */
  processors?: object[] | number;
}

export interface Source {
  recipe: string;
  recipeHash: string;
  generator: number;
  seed: string;
  /** The overrides that the recipe was loaded with. */
  set?: string[];
  /** Which of the recipe's floors this is, counted from 1, if it was made alone. */
  floor?: number;
  /** The room kinds that the recipe offered. */
  kinds?: string[];
}

/** Typed arrays and plain data only, so that it crosses to a worker cheaply. */
export interface Level {
  source: Source;
  start: (Place & { facing: Facing }) | null;
  goal: Place | null;
  /** Its designer means it to be possible to get stuck, so that is a note and no error. */
  losable?: boolean;
  floors: Floor[];
  links: Link[];
  pieces: Piece[];
  joins: Join[];
  assets: Asset[];
  standIns: StandIns;
}

/** What a theme maps: legend names, room kinds, and things by variant. */
export type ArtGroup = "cells" | "kinds" | "things";

/** For each name that has any, what may be drawn in its place, closest first. */
export type StandIns = Partial<Record<ArtGroup, Record<string, string[]>>>;

/** A floor with no contents. Without `cells` it is all wall. */
export function createFloor(
  { width, height }: Size,
  legend = COMMON_LEGEND,
  cells: Uint8Array = new Uint8Array(width * height),
): Floor {
  return { width, height, legend, cells, rooms: [], doors: [], things: [], structures: [], stamps: [] };
}

export function createRoom(id: string, spans: Span[]): Room {
  return { id, kind: null, name: "", spans, step: 0, light: 1, preplaced: false };
}

/** A level of these floors. `generate` fills in its source and assets. */
export function createLevel(floors: Floor[]): Level {
  const source = { recipe: "", recipeHash: "", generator: 0, seed: "" };
  return { source, start: null, goal: null, floors, links: [], pieces: [], joins: [], assets: [], standIns: {} };
}

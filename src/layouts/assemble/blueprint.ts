// What a front end hands to `compile`: shapes, connectors and rules, with nothing about cells, tiles or blocks.
import type { PieceCondition } from "../../content/piece-condition.ts";
import type { Orientation } from "../../core/geometry.ts";
import type { Range } from "../../core/range.ts";

/** x east, y south, z up. */
export type Triple = [number, number, number];

export interface Cuboid {
  min: Triple;
  size: Triple;
}

/** Sides 0 to 3 index `FACINGS`. */
export const NORTH = 0;
export const EAST = 1;
export const SOUTH = 2;
export const WEST = 3;
export const UP = 4;
export const DOWN = 5;
export const opposite = (side: number): number => (side < UP ? side ^ 2 : side ^ 1);

/** As the template of a candidate: drawing it leaves the connector unused. */
export const NOTHING = -1;
export const NO_POOL = -1;

export const MAX_ROOMS = 20_000;
export const MAX_CONNECTORS_IN_ROOM = 1024;

export interface ConnectorRules {
  name: string;
  /** What may be attached here, as an index into `pools`. With neither pool the connector only receives. */
  pool: number;
  /** Tried when nothing in `pool` fits, and alone at the depth limit. */
  fallback: number;
  /** That growth uses it, from 0 to 1. */
  chance: number;
  /** Its room is placed only if something can be attached here. */
  required: boolean;
  /** Facing up or down: what is attached here must have the same `top`, and may not roll. */
  aligned: boolean;
  /** It is one of the places of a sliding door. */
  slides?: boolean;
  /** A jigsaw's priorities. */
  selection?: number;
  placement?: number;
  /** Its pool is an alias: for each choice of its group, a pool and a fallback. `pool` then holds them all. */
  alias?: { group: number; pools: number[] };
}

/**
 * The cuboid is its cells, inside the room; two connectors join where the middles of their faces meet. One that faces
 * a cell of its own room takes decorations, which lie wholly inside that room.
 */
export interface ConnectorSpec extends ConnectorRules, Cuboid {
  side: number;
  /** Facing up or down: the side that its top points to. */
  top: number;
}

export interface TemplateRules {
  name: string;
  count: Range;
  /** Binds attached pieces, and not the start, which is depth 1. */
  depth: Range;
  /** Steps of z from the start, which is 1. */
  floor: Range;
  /** A greatest count for some templates together, and those of them of which one is required. */
  shared?: { templates: number[]; max: number; oneOf: number[] };
  /** Its least count is a pack's, which gives way where no chain of rooms leads to it. */
  countYields?: boolean;
  /** Copied to its pieces. */
  asset?: number;
}

export interface TemplateSpec extends TemplateRules {
  size: Triple;
  /** The space that it takes, within `size`. */
  shape: Cuboid[];
  orientations: Orientation[];
  connectors: ConnectorSpec[];
}

export interface Weighted {
  template: number;
  /** At 0 it is placed only to meet a minimum. */
  weight: number;
}

/** What mods add to an element of a pack's pool. */
export interface ElementRules {
  /** It is placed even over other pieces, or past the bounds. */
  ignoresBounds?: boolean;
  /** The pool from which it is replaced if nothing comes to be attached to it. */
  deadEnd?: number;
  condition?: PieceCondition;
}

export interface CandidateSpec extends Weighted, ElementRules {
  /** Those of the template's connectors by which it may be attached. */
  connectors: number[];
}

export interface PathRules {
  name: string;
  /** In rooms. The main path's includes the start. */
  length: Range;
  straightness: number;
  count: Range;
  /** Of the room that a branch leaves from. */
  depth: Range;
  /** A branch may leave from any room, and not only from the main path. */
  fromAny: boolean;
}

export interface PathSpec extends PathRules {
  rooms: number[];
  ends: number[];
}

export interface SearchRules {
  /** `exhaust` grows breadth first until connectors run out, and overrides no chance. */
  style: "sprawl" | "branching" | "exhaust";
  /** Decorations are not counted. Without it, the style alone decides the size. */
  rooms?: Range;
  loops: number;
  /** A height for the whole, in steps of z, is drawn from this and reached through required vertical connectors. */
  floors: Range;
  /** The greatest size of the whole. */
  extent: Triple;
  /** Every piece lies in this, measured from the start piece's least corner. */
  bounds?: Cuboid;
  /** With these, `bounds` is measured from the middle of the start piece, at this height for each template. */
  anchors?: number[];
  /** The weights of the choices in each group of pool aliases. */
  aliases?: number[][];
  /** Pieces at this depth use only their fallbacks, and deeper ones attach nothing. */
  depthLimit: number;
  starts: Weighted[];
  /** The template without which there is no level. */
  goal?: number;
  /** The search's budget; by default it follows from the size. */
  steps?: number;
}

/** Why some connectors, numbered through all the templates, take none of some templates. The nearest miss is first. */
export type WhyApart = (connectors: number[], templates: number[]) => string[];

export interface Blueprint extends SearchRules {
  templates: TemplateSpec[];
  pools: CandidateSpec[][];
  /** For `branching`: the main path, and then each kind of branch. */
  paths: PathSpec[];
}

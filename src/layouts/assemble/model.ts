// A blueprint made ready for the search: every orientation and table is worked out. It is plain data.
import type { Orientation } from "../../core/geometry.ts";
import type {
  ConnectorRules,
  ElementRules,
  PathRules,
  SearchRules,
  TemplateRules,
  Triple,
  Weighted,
} from "./blueprint.ts";

/** Where a connector meets its mate: the middle of its face, in half cells so that it is whole at any width. */
export interface Joint {
  x: number;
  y: number;
  z: number;
  side: number;
}

export interface Port extends Joint {
  top: number;
}

/** A template in one orientation. */
export interface Variant extends Orientation {
  /** In the model's variants. */
  index: number;
  template: number;
  size: Triple;
  /** Six numbers to a box: its least corner, and the corner just past it. */
  boxes: number[];
  /** One for each of the template's connectors. */
  ports: Port[];
}

export interface Template extends TemplateRules {
  variants: number[];
  /** Its connectors are consecutive in the model's. */
  firstConnector: number;
  connectorCount: number;
  /** It has a required connector. */
  demanding: boolean;
  /** For a template that may be required: the target that leads to it. Otherwise -1. */
  target: number;
}

export interface Connector extends ConnectorRules {
  template: number;
  /** It faces into its own room. */
  inward: boolean;
  /** Something that it may draw ignores bounds, so it is tried even where it faces another piece. */
  forces: boolean;
}

export interface Candidate extends Weighted, ElementRules {
  /** Index into the model's `entrances`. */
  entrance: number;
}

/** The ways into one template through some of its connectors. */
export interface Entrance {
  template: number;
  connectors: number[];
  /** By the side that the entering connector faces: pairs of a variant and one of its ports. */
  waysBySide: number[][];
  /** Some of its connectors are to be tried before others. */
  ranked: boolean;
}

export const UNREACHABLE = 255;

/** Templates that the search may have to steer towards. */
export interface Target {
  /** 1 for each template that belongs. */
  members: Uint8Array;
  /** For each connector, the fewest pieces that lead from it to a member, that member included. */
  hops: Uint8Array;
}

export interface Path extends PathRules {
  /** Both index the model's `targets`. */
  rooms: number;
  ends: number;
}

/** The first of the model's paths. */
export const MAIN = 0;

/** Every model's first targets: all templates, those with stairs, and those that a loop may be made of. */
export const ANY_ROOM = 0;
export const STAIR_ROOM = 1;
export const LOOP_ROOM = 2;

export interface Model extends SearchRules {
  steps: number;
  templates: Template[];
  variants: Variant[];
  connectors: Connector[];
  pools: Candidate[][];
  entrances: Entrance[];
  targets: Target[];
  paths: Path[];
  /** For chains of one, two and three rooms, the displacements that they can make. Empty without loops. */
  displacements: Uint8Array[];
  /** Where any door slides: the longest side of a room that a loop may use. */
  slideReach?: number;
  /** The cells of the collision grid are 2 to this power across. */
  gridShift: number;
}

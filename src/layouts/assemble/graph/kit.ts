// The templates, made ready for the graph search. It is plain data, and holds nothing about any one graph.
import type { Point, Size } from "../../../core/geometry.ts";
import type { TemplateRules } from "../blueprint.ts";
import type { RoomLook } from "../plan.ts";

/** Where a door may stand in a wall: x and y are its first cell at its most northern or western place. */
export interface Gap extends Point {
  side: number;
  /** Of the door, along the wall. */
  width: number;
  /** How many cells it may slide east or south. A connector has none. */
  slack: number;
  /** Its width, tag and lists, as an index into the kit's `joins`. */
  plug: number;
  required: boolean;
}

/** One of a shape's variants, with the connector that each gap is in it. A sliding door is `SLIDES`. */
export interface Dress {
  look: number;
  connectorsBySide: number[][];
}

export const SLIDES = -1;

/** All the orientations of a template that have one outline and the same gaps, which the search need not tell apart. */
export interface Shape extends Size {
  template: number;
  /** Four numbers to a box: its least corner, and the corner just past it. */
  boxes: number[];
  gapsBySide: Gap[][];
  /** How many of its gaps are required. */
  required: number;
  dresses: Dress[];
}

export interface KitTemplate extends TemplateRules {
  weight: number;
  shapes: number[];
  connectors: { name: string; side: number }[];
  /** No more doors than this fit in its walls. */
  mostDoors: number;
}

/** One way through a corridor. Its door in faces `side ^ 2`, since `side` is the way that the room before it faces. */
export interface Passage {
  side: number;
  plugIn: number;
  sideOut: number;
  plugOut: number;
  /** From the first door cell of the room before it to that of the room after it: the least, and how much more. */
  x: number;
  y: number;
  slackX: number;
  slackY: number;
}

export interface Kit {
  templates: KitTemplate[];
  shapes: Shape[];
  looks: RoomLook[];
  plugCount: number;
  /** 1 at `a * plugCount + b` when those two plugs join. */
  joins: Uint8Array;
  /** Templates. If there are any, one stands between the two rooms of every door. */
  corridors: number[];
  passages: Passage[];
}

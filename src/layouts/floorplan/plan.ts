import type { KindPlan } from "../../content/kinds.ts";
import type { Size } from "../../core/geometry.ts";
import type { Range } from "../../core/range.ts";

/** What one floor's mix means for the size of things. */
export interface Scale {
  /** The side of an average room, with one wall. */
  pitch: number;
  /** The side that the largest required kind needs. */
  largestRequired: number;
  /** How much of the floor each kind takes, against the others. */
  groundByKind: number[];
  /** The part of the mix that can have a side of each length. */
  shareBySide: number[];
  /** 1 for each length that common rooms and the walls between them fill exactly. Longer ones all count as 1. */
  fillableByLength: Uint8Array;
}

export interface FloorplanPlan {
  size: Size;
  kinds: KindPlan;
  /** Indices into the kinds. */
  entrance: number;
  liftHall: number;
  /** One for each floor. */
  scales: Scale[];
  corridorWidth: Range;
  depth: number;
  loops: number;
  fireDoors: number;
  notches: number;
}

import type { Box, Size } from "../core/geometry.ts";
import type { MapLegend } from "./legend.ts";
import type { Properties } from "./level.ts";

/** An object that a designer placed, snapped to the cells it covers. */
export interface Marker extends Box {
  /** Its class, in lower case: `spawn`, `connector`, `door`, or anything else. */
  type: string;
  name: string;
  properties: Properties;
  /** It is a shape on bare ground, so nothing in the drawing shows it. */
  unseen?: boolean;
}

/** What a drawing or a text map means for play. Layouts see this, and never tiles. */
export interface Sketch extends Size {
  /** Row-major entries of the common legend. `VOID` is where nothing was drawn. */
  cells: Uint8Array;
  /** `cells` as the art shows them, where they differ: an invisible door marker may lie on plain floor or wall. */
  shown?: Uint8Array;
  /** 1 where something stands on the ground (a tile above the lowest layer, or an object): stages leave it clear. */
  occupied: Uint8Array;
  /** 1 where a cell is occupied by nothing but a shadow, which is in no door's way. */
  shaded?: Uint8Array;
  /** A text map's `@` is a marker of type `spawn`. */
  markers: Marker[];
  /** What a text map's own characters become. In `cells` they have their stand-ins. */
  legend?: MapLegend;
  /** The map's own properties. Class values are nested objects. */
  properties: Properties;
}

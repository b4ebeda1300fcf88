// What the characters of a designer's own stand for in a text map.
import type { Box } from "../core/geometry.ts";
import type { CellType } from "./cells.ts";
import type { Floor, Gate, Thing } from "./level.ts";

export type LegendThing = Omit<Thing, "id" | "room" | "x" | "y" | "width" | "height" | "drawn">;

/** One thing that a character can turn out to be. */
export interface Meaning {
  weight: number;
  cell: CellType;
  thing?: LegendThing;
  gate?: Gate;
}

export interface LegendEntry {
  symbol: string;
  /**
   * The entry of the common legend that layouts plan with. It is walkable only if every meaning can be walked
   * through, so that no way depends on the luck of the draw.
   */
  standIn: number;
  meanings: Meaning[];
  /** One draw serves all of its cells. */
  together?: boolean;
}

/** The cells of a map that are settled after the layout has placed it. */
export interface MapLegend {
  entries: LegendEntry[];
  /** Row-major: 1 + an index into `entries`, or 0. */
  entryByCell: Uint8Array;
}

/** A text map that lies on a floor with its stand-ins. The box is on the floor, and may reach off it. */
export interface PlacedLegend extends Box, MapLegend {
  /** It names the stream of the draws, and begins the ids of what is added. */
  owner: string;
  /** The map's own entries of the common legend, row-major. */
  cells: Uint8Array;
}

/** Stamping lists the legends here, and `settleLegends` takes the list away. */
export type UnsettledFloor = Floor & { unsettled?: PlacedLegend[] };

import type { Point } from "../core/geometry.ts";

/** A town that lies this many cells off, or more, has no bearing on a place. */
export const TOWN_REACH = 48;

/** What a world knows beyond its floor's edge, which is the same for a region as for the whole. In the floor's cells. */
export interface Country {
  /** It may lie off the floor. */
  start: Point | undefined;
  /** The clear cells from a cell of the floor to the nearest structure of a town, up to `TOWN_REACH`. */
  gapToTown(x: number, y: number): number;
}

import type { Size } from "../../core/geometry.ts";
import type { Range } from "../../core/range.ts";

export interface CavePlan extends Size {
  open: number;
  /** How many cells across. */
  chambers: Range;
  loops: number;
  rough: number;
  winding: number;
  pillars: number;
}

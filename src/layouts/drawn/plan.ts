import type { Facing, Point } from "../../core/geometry.ts";
import type { Prefab } from "../../drawing/prefab.ts";

export interface DrawnPlan {
  prefab: Prefab;
  /** The widest door to add; 0 adds none. */
  doorWidth: number;
  start?: Point & { facing: Facing };
  goal?: Point;
}

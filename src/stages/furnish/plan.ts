import type { Range } from "../../core/range.ts";
import type { Mount } from "../../level/level.ts";
import type { Rerolls } from "../../level/room-salts.ts";

export const PLACEMENTS = [
  "wall",
  "run",
  "corner",
  "centre",
  "focus",
  "rows",
  "axis",
  "aisle",
  "around",
  "beside",
  "before",
  "cluster",
  "scatter",
] as const;
export type Placement = (typeof PLACEMENTS)[number];

/** The first four are `FACINGS`. */
export const STEP_FACINGS = ["north", "east", "south", "west", "auto", "door", "focus", "random"] as const;
export const AUTO = 4;
export const TO_DOOR = 5;
export const TO_FOCUS = 6;

export interface Prop {
  name: string;
  /** What lies between its room and its number in an id. */
  idStem: string;
  /** Cells across its front. */
  width: number;
  /** Cells from its back to its front. */
  depth: number;
  mount: Mount;
  solid: boolean;
  /** As `claimOf` gives it. */
  claim: number;
  holds: boolean;
  light: number;
  /** In metres; 0 when it is as shipped, which a model of the prop already knows. */
  ownHeight: number;
}

/** Props are named by their index in the plan, and -1 is none. */
export interface Step {
  /** Placed in turn. */
  props: number[];
  /** An index into `PLACEMENTS`. */
  at: number;
  /** An index into `STEP_FACINGS`. */
  facing: number;
  or: number;
  of: number;
  unless: number;
  count: Range;
  /** A zone that gets fewer is named in the report. */
  least: number;
  /** How many for each cell of floor or wall; 0 when `count` alone decides. */
  rate: number;
  area: Range;
  chance: number;
  symmetric: boolean;
  group: Range;
  spacing: number;
  gap: number;
  aisle: number;
  margin: number;
}

export interface FurnitureRule {
  name: string;
  /** Its name in a report. */
  subject: string;
  steps: Step[];
}

export interface FurnishPlan {
  props: Prop[];
  rules: FurnitureRule[];
  /** Each kind with its index into `rules`. */
  ruleByKind: [kind: string, rule: number][];
  plainRule: number;
  corridorRule: number;
  /** The most of a room's floor that props may cover. */
  cover: number;
  rerolls: Rerolls;
}

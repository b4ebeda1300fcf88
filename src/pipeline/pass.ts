import type { Report } from "../core/report.ts";
import type { Trace } from "../core/trace.ts";
import type { Level } from "../level/level.ts";
import type { AreaMap } from "./areas.ts";
import type { Clearance } from "./clearance.ts";

/** What every pass of one run is given. */
export interface Job {
  seed: string;
  report: Report;
  trace?: Trace;
}

/** No stage changes this cell's terrain: it is guaranteed, drawn, or closed on purpose. */
export const KEEP_TERRAIN = 1;
/** No stage puts a thing here: the designer drew something on it. */
export const KEEP_CLEAR = 2;

/** A level in the making. */
export interface Draft {
  level: Level;
  /** For each floor that has any, the `KEEP_` flags of each cell. */
  guardsByFloor: (Uint8Array | undefined)[];
  /** Kept by `areasOf`. The locks stage is the last to need it, and lets it go. */
  areas?: AreaMap;
  /** Kept by `clearancesOf`. */
  clearances?: Clearance[];
}

/** Makes space. To refuse, it reports an error and returns what it has, which becomes the result's `partial`. */
export type Layout<Plan> = (plan: Plan, job: Job) => Draft;

/** Works on a draft in place, whichever layout made it. */
export type Stage<Plan> = (draft: Draft, plan: Plan, job: Job) => void;

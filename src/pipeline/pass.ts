import type { Rng } from "../core/random.ts";
import type { Report } from "../core/report.ts";
import type { Trace } from "../core/trace.ts";
import type { Draft } from "./draft.ts";

/** What a pass is given for one run. */
export interface Job {
  /** For streams of its own, through `streamFor`. After a retry it is derived from the level's seed. */
  seed: string;
  /** A stream named after the pass: drawing from it moves nothing that another pass places. */
  random: Rng;
  report: Report;
  /** Where floors are made apart and stacked: which one this draft is, counted from 1. */
  floor?: number;
  trace?: Trace;
}

/**
 * What a layout or a stage does to the draft. To refuse, it reports an error: no later pass runs, and the draft becomes
 * the result's `partial`.
 */
export type Run<Plan> = (draft: Draft, plan: Plan, job: Job) => void;

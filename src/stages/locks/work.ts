import type { Draft } from "../../pipeline/draft.ts";
import type { Job } from "../../pipeline/pass.ts";
import type { Fitter } from "./fitter.ts";
import type { LocksPlan } from "./plan.ts";
import type { Survey } from "./survey.ts";

/** What every part of one run of the stage shares. */
export interface LockWork {
  draft: Draft;
  plan: LocksPlan;
  job: Job;
  survey: Survey;
  fitter: Fitter;
}

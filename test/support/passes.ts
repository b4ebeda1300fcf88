import { streamFor } from "../../src/core/random.ts";
import { emptyReport } from "../../src/core/report.ts";
import { Draft } from "../../src/pipeline/draft.ts";

export function draftOf(level, guardsByFloor = [], trace = undefined) {
  const draft = new Draft(level, trace);
  draft.guardsByFloor.push(...guardsByFloor);
  return draft;
}

/** The level that a layout makes, before any stage. */
export function laidOut(run, plan, seed, report = emptyReport()) {
  const draft = new Draft();
  run(draft, plan, { seed: String(seed), random: streamFor(String(seed)), report });
  return draft.level;
}

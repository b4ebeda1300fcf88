import type { Floor } from "../../level/level.ts";
import { isGulf } from "../../level/terrain-cells.ts";
import type { Job, Run } from "../../pipeline/pass.ts";
import { joinRegions } from "./join-regions.ts";
import type { ConnectPlan } from "./plan.ts";
import { reportSealed } from "./sealed.ts";
import { Works } from "./works.ts";

/** Leaves the level in one piece and dense enough, or reports the error that makes `generate` lay it out again. */
const connect: Run<ConnectPlan> = (draft, { coverage, repair }, job) => {
  const { level } = draft;
  const unlinked = level.floors.flatMap((floor, index) => {
    // Open country may have islands.
    if (!repair || floor.outdoors) return [];
    const works = new Works(draft, index, job);
    works.removeBlindDoors();
    return joinRegions(works, repair.fill);
  });
  for (const floor of level.floors.keys()) draft.reshaped(floor);
  reportSealed(level, unlinked, job);
  if (coverage > 0) for (const floor of level.floors) checkCoverage(floor, coverage, job);
};
export default connect;

/** Lakes and chasms count, so that adding them does not send a layout back. */
function checkCoverage({ cells, legend, outdoors }: Floor, coverage: number, { report }: Job): void {
  const walkable = Uint8Array.from(legend, (type) => Number(type.walkable || (!outdoors && isGulf(type))));
  let count = 0;
  for (let cell = 0; cell < cells.length; cell++) count += walkable[cells[cell]!]!;
  if (count >= coverage * cells.length) return;
  const reached = Math.floor((1000 * count) / cells.length) / 1000;
  const message = `Only ${reached} of the map is walkable, and the coverage must be at least ${coverage}.`;
  report.findings.push({ severity: "error", rule: "coverage", subject: "layout", message, setting: ["coverage"] });
}

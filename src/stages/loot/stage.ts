import type { Run } from "../../pipeline/pass.ts";
import { leaveCaches } from "./caches.ts";
import { fillChests } from "./on-blocks.ts";
import type { LootPlan } from "./plan.ts";
import { Stocker } from "./stocker.ts";

/** It runs last and puts down nothing solid, so that a change of loot moves nothing else. */
const loot: Run<LootPlan> = (draft, plan, job) => {
  if (draft.blocks) return fillChests(draft.level.pieces, plan, job.seed);
  const stocker = new Stocker(draft, plan, job);
  stocker.fillAll();
  if (plan.caches.length > 0)
    for (const floor of draft.level.floors.keys()) leaveCaches(draft, floor, plan, stocker, job);
  stocker.report(job.report);
};
export default loot;

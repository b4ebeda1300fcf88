import type { Run } from "../../pipeline/pass.ts";
import { populateByCounts } from "./by-counts.ts";
import { populateByShares } from "./by-shares.ts";
import { populateBlocks } from "./on-blocks.ts";
import type { PopulatePlan } from "./plan.ts";
import { Wilds } from "./wilds.ts";

const populate: Run<PopulatePlan> = (draft, plan, job) => {
  if ("counts" in plan) populateByCounts(draft, plan, job);
  else if (draft.blocks) populateBlocks(draft.blocks, draft.level.pieces, plan.shares, job);
  else populateByShares(draft, plan.shares, job, Wilds);
};
export default populate;

// The stage for floors indoors, and a plan with no counts.
import type { Run } from "../../../pipeline/pass.ts";
import { populateByShares } from "../by-shares.ts";
import type { SharesPlan } from "../plan.ts";

const populate: Run<{ shares: SharesPlan }> = (draft, { shares }, job) => populateByShares(draft, shares, job);
export default populate;

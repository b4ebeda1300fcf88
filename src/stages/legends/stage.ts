import { settleLegends } from "../../drawing/settle-legend.ts";
import type { Run } from "../../pipeline/pass.ts";

const settleAll: Run<unknown> = (draft, _, job) => {
  for (const [index, floor] of draft.level.floors.entries()) {
    settleLegends(floor, index, job);
    draft.reshaped(index);
  }
};
export default settleAll;

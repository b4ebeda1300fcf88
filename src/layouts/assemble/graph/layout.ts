import type { Run } from "../../../pipeline/pass.ts";
import { build } from "./build.ts";
import { formFor } from "./forms.ts";
import type { GraphPlan } from "./plan.ts";

const layOutGraph: Run<GraphPlan> = (draft, plan, job) => {
  const graph = formFor(plan.graphs, job.seed);
  if (graph.losable) draft.level.losable = true;
  build(draft, plan, graph, job);
};
export default layOutGraph;

import type { Run } from "../../../pipeline/pass.ts";
import { formFor } from "./forms.ts";
import type { GraphPlan } from "./plan.ts";

const layOutGraph: Run<GraphPlan> = (draft, { graphs }, { seed, report }) => {
  const graph = formFor(graphs, seed);
  if (graph.losable) draft.level.losable = true;
  const message = `A graph of ${graph.rooms.length} rooms is read and checked, but cannot be laid out yet.`;
  report.findings.push({ severity: "error", rule: "graph", subject: "graph", message, setting: ["graph"] });
};
export default layOutGraph;

import type { Run } from "../../../pipeline/pass.ts";
import type { GraphPlan } from "./plan.ts";

const layOutGraph: Run<GraphPlan> = (_draft, { graph }, { report }) => {
  const message = `A graph of ${graph.rooms.length} rooms is read and checked, but cannot be laid out yet.`;
  report.findings.push({ severity: "error", rule: "graph", subject: "graph", message, setting: ["graph"] });
};
export default layOutGraph;

import type { Finding, Report } from "../core/report.ts";

const WORK_SHOWN = 12;

export const findingLine = ({ severity, message }: Finding): string => `${severity}: ${message}`;

/** Refusals are shown for the subjects that fell short, since that is when they explain something. */
export function reportLines({ findings, refusals, workList }: Report, wholeWorkList = false): string[] {
  const lines = findings.map(findingLine);
  const troubled = new Set(findings.filter(({ severity }) => severity !== "note").map(({ subject }) => subject));
  // A prefab's line in the log has its counts already.
  for (const { rule, subject } of findings) if (rule === "placed") troubled.delete(subject);
  for (const [subject, byRule] of Object.entries(refusals)) {
    const counts = Object.entries(byRule).map(([rule, count]) => `${rule}=${count}`);
    if (troubled.has(subject)) lines.push(`${subject}: refused by ${counts.join(" ")}`);
  }
  const shown = wholeWorkList ? workList : workList.slice(0, WORK_SHOWN);
  for (const { wanted, standIn, kinds, count } of shown) {
    const by = kinds.length ? `, in ${kinds.join(", ")}` : "";
    lines.push(`art wanted: ${wanted}, ${count} in all${by}; drawn as ${standIn}`);
  }
  if (workList.length > shown.length)
    lines.push(`art wanted: ${workList.length - shown.length} more; --work-list shows all`);
  return lines;
}

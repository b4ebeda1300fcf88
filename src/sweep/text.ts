import {
  failureTable,
  frequencyTable,
  headline,
  matchLine,
  neverAppearedLines,
  refusalTable,
  spreadTable,
  type Table,
} from "./tables.ts";
import type { SweepReport } from "./tally.ts";

const FAILURES_SHOWN = 10;
const REFUSALS_SHOWN = 15;
/** It is longer than the rest of the report together. */
const GROUP_LEFT_OUT = "props";

function tableText(table: Table): string | undefined {
  if (table.length < 2) return undefined;
  const widths = table[0]!.map((_, column) => table.reduce((most, row) => Math.max(most, row[column]!.length), 0));
  const pad = (cell: string, column: number) => (column ? cell.padStart(widths[column]!) : cell.padEnd(widths[0]!));
  return table.map((row) => row.map(pad).join("  ").trimEnd()).join("\n");
}

/** What needs acting on comes last, where a terminal leaves it in view. */
export function sweepText(report: SweepReport): string {
  const { failed, failures, frequencies } = report;
  const shown = failed.slice(0, FAILURES_SHOWN);
  const refusals = refusalTable(report);
  const sections = [
    tableText(refusals.slice(0, REFUSALS_SHOWN + 1)),
    (refusals.length > REFUSALS_SHOWN + 1 || GROUP_LEFT_OUT in frequencies) &&
      `--html and --json list every refusal and prop.`,
    ...Object.keys(frequencies)
      .filter((group) => group !== GROUP_LEFT_OUT)
      .map((group) => tableText(frequencyTable(report, group))),
    neverAppearedLines(report).join("\n"),
    tableText(spreadTable(report)),
    tableText(failureTable(report)),
    shown.flatMap(({ command, findings }) => [command, ...findings.map(({ message }) => `  ${message}`)]).join("\n"),
    failures > shown.length && `and ${failures - shown.length} more; --json lists the first ${failed.length}`,
    matchLine(report),
    headline(report),
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}

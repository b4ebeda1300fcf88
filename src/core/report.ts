import type { Place } from "./geometry.ts";

/** A note is for interest; a shortfall leaves the level playable; an error means that there is no level. */
export type Severity = "note" | "shortfall" | "error";

/** Keys and list positions that lead to a value in a recipe. */
export type RecipePath = (string | number)[];

/** The parts of a recipe's graph that something is about, for an editor to mark. */
export interface GraphParts {
  /** By name. */
  rooms?: string[];
  /** By their places in the graph's list of doors, from 0. */
  doors?: number[];
}

export interface Finding extends GraphParts {
  severity: Severity;
  /** The rule that spoke, such as `count` or `reachable`. */
  rule: string;
  /** What it spoke of: a template, a kind, a key. */
  subject: string;
  /** A sentence that stands on its own. */
  message: string;
  at?: Place;
  /** The setting to change, where there is one. */
  setting?: RecipePath;
  /** Under the rule `stuck`: how to lose. The finding's `at` is then the door that bars the way, or the goal. */
  order?: OrderStep[];
}

/** One step of an order of play, to be shown on a map. */
export interface OrderStep {
  type: "take" | "open" | "flip" | "cross";
  /** The id of the thing or the door; `link` for a pit. */
  subject: string;
  at: Place;
  /** Such as "open door-7". */
  text: string;
}

/** How often one piece of content was asked for and used. Reports add up field by field. */
export interface Frequency {
  /** How many its weight would give, out of the draws made in this level. */
  asked: number;
  placed: number;
}

/** Art that the level wants and its theme lacks. */
export interface WorkItem {
  /** A prop, or any other name that a theme can map. */
  wanted: string;
  /** What is drawn in its place. */
  standIn: string;
  kinds: string[];
  count: number;
}

export interface Report {
  findings: Finding[];
  /** Refused attempts, by subject and then by rule. */
  refusals: Record<string, Record<string, number>>;
  /** By group (`kinds`, `templates`, `prefabs`) and then by name. Content that was never placed is listed too. */
  frequencies: Record<string, Record<string, Frequency>>;
  workList: WorkItem[];
}

export const emptyReport = (): Report => ({ findings: [], refusals: {}, frequencies: {}, workList: [] });

/** The entry under a name that a user chose, which may be `constructor`. */
export function entryOf<T>(table: Record<string, T>, name: string, create: () => NoInfer<T>): T {
  if (!Object.hasOwn(table, name)) table[name] = create();
  return table[name]!;
}

/** In a hot loop, count in a typed array and call this once with the total. */
export function countRefusal(report: Pick<Report, "refusals">, subject: string, rule: string, times = 1): void {
  if (times === 0) return;
  const byRule = entryOf(report.refusals, subject, () => ({}));
  byRule[rule] = (byRule[rule] ?? 0) + times;
}

export function countFrequency(
  report: Pick<Report, "frequencies">,
  group: string,
  name: string,
  { asked, placed }: Frequency,
): void {
  const byName = entryOf(report.frequencies, group, () => ({}));
  const frequency = entryOf(byName, name, () => ({ asked: 0, placed: 0 }));
  frequency.asked += asked;
  frequency.placed += placed;
}

export const hasError = (report: Report): boolean => report.findings.some(({ severity }) => severity === "error");

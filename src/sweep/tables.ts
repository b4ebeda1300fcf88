import type { Spread } from "./spread.ts";
import type { SweepReport } from "./tally.ts";

/** The first row holds the headings. */
export type Table = string[][];

const short = (value: number) => String(value >= 1000 ? Math.round(value) : Number(value.toPrecision(3)));
export const grouped = (count: number): string => count.toLocaleString("en");

export function headline({ recipe, seeds, failures, ranges }: SweepReport): string {
  const covered = ranges.map(([first, last]) => `${first}..${last}`).join(", ");
  return `${recipe}: ${grouped(seeds)} seeds (${covered || "none"}), ${grouped(failures)} failed`;
}

export function spreadsOf({ spreads, time }: SweepReport): [string, Spread][] {
  return Object.entries(time ? { ...spreads, "time (ms)": time } : spreads);
}

export function spreadTable(report: SweepReport): Table {
  const rows = spreadsOf(report).map(([name, { min, p5, median, p95, max, mean }]) => [
    name,
    ...[min, p5, median, p95, max, mean].map(short),
  ]);
  return [["measure", "min", "5%", "median", "95%", "max", "mean"], ...rows];
}

export function frequencyTable({ frequencies, seeds }: SweepReport, group: string): Table {
  const rows = Object.entries(frequencies[group]!).map(([name, { asked, placed }]) => [
    name,
    short(asked / seeds),
    short(placed / seeds),
    asked > 0 ? `${Math.round((100 * placed) / asked)}%` : "",
  ]);
  return [[`${group} per level`, "asked", "achieved", "of asked"], ...rows];
}

export function refusalTable({ refusals, seeds }: SweepReport): Table {
  const rows = Object.entries(refusals)
    .flatMap(([subject, byRule]) =>
      Object.entries(byRule).map(([rule, count]) => ({ name: `${subject}: ${rule}`, count })),
    )
    .sort((a, b) => b.count - a.count)
    .map(({ name, count }) => [name, grouped(count), short(count / seeds)]);
  return [["refusals", "in all", "per level"], ...rows];
}

export function failureTable({ failuresByRule }: SweepReport): Table {
  return [["failed on", "seeds"], ...Object.entries(failuresByRule).map(([rule, count]) => [rule, grouped(count)])];
}

export function neverAppearedLines({ neverAppeared }: SweepReport): string[] {
  const groups = Object.entries(neverAppeared).filter(([, names]) => names.length > 0);
  return groups.map(([group, names]) => `Never appeared among the ${group}: ${names.join(", ")}`);
}

export function matchLine({ where, matches, matched }: SweepReport): string | undefined {
  if (where === null) return undefined;
  const which = matches > matched.length ? `; the first ${grouped(matched.length)}` : "";
  return `${grouped(matches)} seeds meet ${where}${which}${matches ? `: ${matched.join(" ")}` : ""}`;
}

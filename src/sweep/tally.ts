import { InputError } from "../core/input-error.ts";
import { sortedEntries } from "../core/order.ts";
import type { Finding, Frequency, Report } from "../core/report.ts";
import { countOf, joinRanges, type SeedRange } from "./seeds.ts";
import { addToBins, type Bin, type Spread, spreadOf } from "./spread.ts";

export const SWEEP_FORMAT = "undercroft-sweep";
export const SWEEP_VERSION = 1;

/** The lowest seeds are listed and the rest only counted, which keeps memory flat. */
const MOST_FAILURES_LISTED = 100;
const MOST_MATCHES_LISTED = 1000;
/** `asked` is added up in whole parts, since the sum of fractions would depend on their order. */
const PARTS = 10_000;

export interface Failure {
  seed: number;
  /** Reproduces it. */
  command: string;
  findings: Finding[];
}

/** What was swept. Only reports that agree on this merge. */
export interface Subject {
  recipe: string;
  set: string[];
  recipeHash: string;
  generator: number;
  where: string | null;
}

export interface SweepReport extends Subject, Pick<Report, "refusals" | "frequencies"> {
  seeds: number;
  /** Seeds that were refused or fell short. */
  failures: number;
  /** Seeds that met `where`. */
  matches: number;
  format: typeof SWEEP_FORMAT;
  version: typeof SWEEP_VERSION;
  /** The seeds that it covers: fewer than were asked for, if it was interrupted. */
  ranges: SeedRange[];
  failed: Failure[];
  /** Failed seeds, by the rule that failed them. */
  failuresByRule: Record<string, number>;
  matched: number[];
  /** By group, the content that was never placed. */
  neverAppeared: Record<string, string[]>;
  spreads: Record<string, Spread>;
  /** Milliseconds a level: the only part that differs from run to run. */
  time?: Spread;
}

const sortedTable = <From, To>(table: Map<string, From>, convert: (value: From) => To) =>
  Object.fromEntries(sortedEntries(Object.fromEntries(table)).map(([name, value]) => [name, convert(value)]));

const noFrequency = (): Frequency => ({ asked: 0, placed: 0 });

function entryIn<T>(table: Map<string, T>, name: string, create: () => NoInfer<T>): T {
  return table.get(name) ?? table.set(name, create()).get(name)!;
}

/** Adds up levels and reports. The order in which they come has no effect. */
export class Tally {
  private readonly subject: Subject;
  private readonly refusals = new Map<string, Map<string, number>>();
  private readonly frequencies = new Map<string, Map<string, Frequency>>();
  private readonly binsByMeasure = new Map<string, Map<number, Bin>>();
  private readonly failuresByRule: Record<string, number> = {};
  private ranges: SeedRange[] = [];
  private failed: Failure[] = [];
  private matched: number[] = [];
  private failures = 0;
  private matches = 0;

  constructor({ recipe, set, recipeHash, generator, where }: Subject) {
    this.subject = { recipe, set, recipeHash, generator, where };
  }

  cover(ranges: SeedRange[]): void {
    this.ranges = joinRanges([...this.ranges, ...ranges]);
  }

  addCounts({ refusals, frequencies }: Pick<Report, "refusals" | "frequencies">): void {
    for (const subject in refusals) {
      const [given, totals] = [refusals[subject]!, entryIn(this.refusals, subject, () => new Map())];
      for (const rule in given) totals.set(rule, (totals.get(rule) ?? 0) + given[rule]!);
    }
    for (const group in frequencies) {
      const [given, totals] = [frequencies[group]!, entryIn(this.frequencies, group, () => new Map())];
      for (const name in given) {
        const total = entryIn(totals, name, noFrequency);
        total.asked += Math.round(given[name]!.asked * PARTS);
        total.placed += given[name]!.placed;
      }
    }
  }

  addMeasure(name: string, value: number, count: number, seed: number): void {
    addToBins(
      entryIn(this.binsByMeasure, name, () => new Map()),
      value,
      count,
      seed,
    );
  }

  addFailures(failed: Failure[], count: number, byRule: Record<string, number>): void {
    this.failures += count;
    this.failed = [...this.failed, ...failed].sort((a, b) => a.seed - b.seed).slice(0, MOST_FAILURES_LISTED);
    for (const rule in byRule) this.failuresByRule[rule] = (this.failuresByRule[rule] ?? 0) + byRule[rule]!;
  }

  addMatches(matched: number[], count: number): void {
    this.matches += count;
    this.matched.push(...matched);
    if (this.matched.length > 2 * MOST_MATCHES_LISTED) this.matched = this.lowestMatches();
  }

  addReport(report: SweepReport): void {
    const differing = (["recipeHash", "generator", "where"] as const).find((key) => report[key] !== this.subject[key]);
    if (differing) throw new InputError({ message: `these reports do not merge: they differ in "${differing}"` });
    this.cover(report.ranges);
    this.addCounts(report);
    this.addFailures(report.failed, report.failures, report.failuresByRule);
    this.addMatches(report.matched, report.matches);
    for (const [name, spread] of Object.entries({ ...report.spreads, time: report.time }))
      for (const bin of spread?.bins ?? []) this.addMeasure(name, ...bin);
  }

  report(): SweepReport {
    const frequencies = sortedTable(this.frequencies, (byName) =>
      sortedTable(byName, ({ asked, placed }) => ({ asked: asked / PARTS, placed })),
    );
    const { time, ...spreads } = sortedTable(this.binsByMeasure, (bins) => spreadOf(bins.values()));
    return {
      seeds: this.ranges.reduce((sum, range) => sum + countOf(range), 0),
      failures: this.failures,
      matches: this.matches,
      format: SWEEP_FORMAT,
      version: SWEEP_VERSION,
      ...this.subject,
      ranges: this.ranges,
      failed: this.failed,
      failuresByRule: Object.fromEntries(sortedEntries(this.failuresByRule)),
      matched: this.lowestMatches(),
      refusals: sortedTable(this.refusals, (byRule) => sortedTable(byRule, (count) => count)),
      frequencies,
      neverAppeared: sortedTable(new Map(Object.entries(frequencies)), (byName) =>
        Object.keys(byName).filter((name) => !byName[name]!.placed),
      ),
      spreads,
      time,
    };
  }

  private lowestMatches(): number[] {
    return this.matched.toSorted((a, b) => a - b).slice(0, MOST_MATCHES_LISTED);
  }
}

/** The report of the whole, from those of separate seed ranges. */
export function mergeSweeps([first, ...rest]: [SweepReport, ...SweepReport[]]): SweepReport {
  const tally = new Tally(first);
  for (const report of [first, ...rest]) tally.addReport(report);
  return tally.report();
}

import type { Place, Point } from "../core/geometry.ts";
import type { Finding, Severity } from "../core/report.ts";
import type { Level } from "../level/level.ts";

const MOST_ERRORS_OF_A_RULE = 20;

export const placeOn = (floor: number, { x, y }: Point): Place => ({ floor, x, y });

/** `14,9`, or `14,9 on floor 2` where there are several. People count floors from 1. */
export const describePlace = ({ floor, x, y }: Place, namesFloor: boolean): string =>
  namesFloor ? `${x},${y} on floor ${floor + 1}` : `${x},${y}`;

/** Collects the verifier's findings, each as "SUBJECT at PLACE COMPLAINT". */
export class Faults {
  private readonly findings: Finding[] = [];
  private readonly errorsByRule = new Map<string, number>();
  private readonly namesFloor: boolean;

  constructor(level: Level) {
    this.namesFloor = level.floors.length > 1;
  }

  has(rule: string): boolean {
    return this.errorsByRule.has(rule);
  }

  /** Further errors of this rule are only counted. */
  isFull(rule: string): boolean {
    return (this.errorsByRule.get(rule) ?? 0) >= MOST_ERRORS_OF_A_RULE;
  }

  error(rule: string, subject: string, at: Place | undefined, complaint: string): void {
    if (!this.isFull(rule)) this.add("error", rule, subject, at, complaint);
    this.errorsByRule.set(rule, (this.errorsByRule.get(rule) ?? 0) + 1);
  }

  note(rule: string, subject: string, at: Place | undefined, complaint: string): void {
    this.add("note", rule, subject, at, complaint);
  }

  /** A finding that is already whole. */
  push(finding: Finding): void {
    this.findings.push(finding);
  }

  finish(): Finding[] {
    for (const [rule, count] of this.errorsByRule) {
      const more = count - MOST_ERRORS_OF_A_RULE;
      if (more > 0) this.add("error", rule, "level", undefined, `has ${more} more faults under the rule "${rule}"`);
    }
    return this.findings;
  }

  private add(severity: Severity, rule: string, subject: string, at: Place | undefined, complaint: string): void {
    const named = ["level", "start", "goal", "floor", "land", "link"].includes(subject) ? `The ${subject}` : subject;
    if (!at) this.findings.push({ severity, rule, subject, message: `${named} ${complaint}.` });
    else {
      const message = `${named} at ${describePlace(at, this.namesFloor)} ${complaint}.`;
      this.findings.push({ severity, rule, subject, message, at: placeOn(at.floor, at) });
    }
  }
}

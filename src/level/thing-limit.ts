import type { Report } from "../core/report.ts";
import type { Level } from "./level.ts";

/** Over all the floors of a level. A furnished floor of 1024x1024 holds about an eighth of this. */
export const MAX_THINGS = 2_000_000;

/** How many more things a level may be given. */
export const thingsLeft = ({ floors }: Level): number =>
  floors.reduce((left, { things }) => left - things.length, MAX_THINGS);

export function reportThingLimit(level: Level, stage: string, report: Report): void {
  if (thingsLeft(level) > 0) return;
  const message = `The ${stage} stage stopped early, since a level holds at most ${MAX_THINGS} things: make it smaller or less dense.`;
  report.findings.push({ severity: "shortfall", rule: "limit", subject: stage, message, setting: [stage] });
}

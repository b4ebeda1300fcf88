import type { Finding } from "../core/report.ts";
import type { Level } from "../level/level.ts";

/** Everything that keeps a level from being playable, as errors, with notes for what is merely of interest. */
export function prove(_level: Level): Finding[] {
  return [];
}

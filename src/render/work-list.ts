// `generate` imports this, so it imports no art.
import type { WorkItem } from "../core/report.ts";
import type { ArtGroup, Level } from "../level/level.ts";

/** For each name without art of its own, what is drawn in its place. */
export type MissingArt = Partial<Record<ArtGroup, Record<string, string>>>;

export function workListOf(_level: Level, _missing: MissingArt): WorkItem[] {
  return [];
}

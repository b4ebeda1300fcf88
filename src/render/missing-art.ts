import type { Theme } from "../content/theme.ts";
import type { ArtGroup, StandIns } from "../level/level.ts";
import { SOURCE } from "./art-source.ts";
import { namesFor, own } from "./stand-ins.ts";
import type { MissingArt } from "./work-list.ts";

const LAST_RESORT: Record<ArtGroup, string> = { cells: "plain ground", kinds: "floor", things: "a placeholder" };

/** Which of the names that a recipe may want are not in the theme (the default one when undefined). */
export function findMissingArt(wanted: StandIns, theme: Theme | undefined): MissingArt | undefined {
  const missing: MissingArt = {};
  for (const group of ["cells", "kinds", "things"] as const) {
    const drawn: Record<string, unknown> = (theme ?? SOURCE)[group];
    const names = new Set([...Object.keys(wanted[group] ?? {}), ...Object.keys(SOURCE[group])]);
    const lacking = [...names].filter((name) => !own(drawn, name)).sort();
    const standInFor = (name: string) => {
      const closest = namesFor(group, name, wanted);
      const mapped = closest.find((other) => own(drawn, other));
      if (mapped !== undefined) return mapped;
      if (group === "kinds" && theme?.cells.floor) return "floor";
      const fallback = closest.find((other) => own<unknown>(SOURCE[group], other));
      return fallback === undefined ? LAST_RESORT[group] : `the default ${fallback}`;
    };
    if (lacking.length) missing[group] = Object.fromEntries(lacking.map((name) => [name, standInFor(name)]));
  }
  return Object.keys(missing).length ? missing : undefined;
}

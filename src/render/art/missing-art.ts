import { BUILT_IN, namesFor, own } from "../../content/stand-ins.ts";
import { plainSpelling, type Theme } from "../../content/theme.ts";
import { closestName } from "../../core/suggest.ts";
import type { ArtGroup, StandIns } from "../../level/level.ts";
import { SOURCE } from "./art-source.ts";
import { findMissingJoins } from "./find-missing-joins.ts";
import type { MissingArt } from "./work-list.ts";

const GROUPS = ["cells", "kinds", "things"] as const;
const MOST_STRAYS_SHOWN = 12;
const LAST_RESORT: Record<ArtGroup, string> = { cells: "plain ground", kinds: "floor", things: "a placeholder" };

/** The names that mean something in every recipe. */
export const shippedNames = (group: ArtGroup): string[] => [
  ...Object.keys(SOURCE[group]),
  ...Object.entries(BUILT_IN[group]).flat(2),
];

/** An entity that has no tile is not art. */
const mappedBy = (theme: Theme, group: ArtGroup) => (group === "things" ? theme : (theme.ldtk ?? theme))[group];

/** Which of the names that a recipe may want are not in the theme (the default one when undefined). */
export function findMissingArt(wanted: StandIns, theme: Theme | undefined): MissingArt | undefined {
  const missing: MissingArt = {};
  for (const group of GROUPS) {
    const drawn: Record<string, unknown> = theme ? mappedBy(theme, group) : SOURCE[group];
    const names = new Set([...Object.keys(wanted[group] ?? {}), ...Object.keys(SOURCE[group])]);
    const lacking = [...names].filter((name) => !own(drawn, name)).sort();
    const standInFor = (name: string) => {
      const closest = namesFor(group, name, wanted);
      const mapped = closest.find((other) => own(drawn, other));
      if (mapped !== undefined) return mapped;
      if (group === "kinds" && (theme?.cells.floor || theme?.ldtk)) return "floor";
      if (group === "cells" && theme?.ldtk) return "floor or wall";
      const fallback = closest.find((other) => own<unknown>(SOURCE[group], other));
      return fallback === undefined ? LAST_RESORT[group] : `the default ${fallback}`;
    };
    if (lacking.length) missing[group] = Object.fromEntries(lacking.map((name) => [name, standInFor(name)]));
  }
  const joins =
    theme && findMissingJoins([...shippedNames("cells"), ...Object.keys(wanted.cells ?? {})], wanted, theme);
  if (joins) missing.joins = joins;
  return Object.keys(missing).length ? missing : undefined;
}

/** Notes on what a theme maps and no level will show. They are no errors, since one theme may serve several recipes. */
export function strayNames(wanted: StandIns, theme: Theme | undefined): string[] {
  if (!theme) return [];
  return GROUPS.flatMap((group) => {
    const known = new Set([...shippedNames(group), ...Object.entries(wanted[group] ?? {}).flat(2)]);
    // Any item may have a door of its own.
    const isItemDoor = (name: string) => group === "things" && known.has(name.replace(/^door_|_wide$/g, ""));
    const mapped = Object.keys({ ...theme[group], ...theme.ldtk?.[group] });
    const unmapped = [...known].filter((name) => !mapped.includes(name));
    const strays = mapped.filter(
      (name) =>
        !known.has(name) &&
        !(name.startsWith("door_") && isItemDoor(name)) &&
        !(known.has(plainSpelling(name)) && mapped.includes(plainSpelling(name))),
    );
    if (!strays.length) return [];
    const shown = strays.slice(0, MOST_STRAYS_SHOWN).map((name) => {
      const closest = closestName(name, unmapped);
      return closest === undefined ? `"${name}"` : `"${name}" (did you mean "${closest}"?)`;
    });
    if (strays.length > shown.length) shown.push(`and ${strays.length - shown.length} more`);
    return `The theme maps ${group} that this recipe does not have: ${shown.join(", ")}.`;
  });
}

import type { Theme } from "../content/theme.ts";
import type { StandIns } from "../level/level.ts";
import type { MissingArt } from "./work-list.ts";

/** Which of the names that a recipe may want are not in the theme (the default one when undefined). */
export function findMissingArt(_wanted: StandIns, _theme: Theme | undefined): MissingArt | undefined {
  return undefined;
}

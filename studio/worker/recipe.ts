import { type OpenRecipe, openRecipe } from "undercroft/project";
import { keptFiles } from "./files.ts";

/** Names a recipe as the workspace holds it at one moment. */
export interface RecipeSource {
  name: string;
  revision: number;
  /** It changes when any file but the recipe's own does. */
  othersRevision: number;
  /** Its own file, with the bytes if the page has read them. */
  own: { path: string; bytes?: Uint8Array };
  /** How an edited preset differs from the shipped one, for a level file to record. */
  set: string[];
}

let last: { key: string; opened: OpenRecipe } | undefined;
let kept = { othersRevision: -1, readings: new Map() };

/** Loads it, unless it is the one that this thread loaded last. */
export async function recipeOf({ own, ...source }: RecipeSource): Promise<OpenRecipe> {
  const key = JSON.stringify(source);
  if (last?.key === key) return last.opened;
  if (kept.othersRevision !== source.othersRevision)
    kept = { othersRevision: source.othersRevision, readings: new Map() };
  const opened = await openRecipe(source.name, keptFiles(own, source.othersRevision), { readings: kept.readings });
  if (source.set.length) opened.recipe.set = source.set;
  last = { key, opened };
  return opened;
}

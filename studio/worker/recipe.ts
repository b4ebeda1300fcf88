import { type OpenRecipe, openRecipe } from "undercroft/project";
import { files } from "./files.ts";

/** Names a recipe as the workspace holds it at one moment. */
export interface RecipeSource {
  name: string;
  revision: number;
  /** It changes when any file but the recipe's own does. */
  othersRevision: number;
  /** How an edited preset differs from the shipped one, for a level file to record. */
  set: string[];
}

let last: { key: string; opened: OpenRecipe } | undefined;
let kept = { othersRevision: -1, readings: new Map() };

/** Loads it, unless it is the one that this thread loaded last. */
export async function recipeOf(source: RecipeSource): Promise<OpenRecipe> {
  const key = JSON.stringify(source);
  if (last?.key === key) return last.opened;
  if (kept.othersRevision !== source.othersRevision)
    kept = { othersRevision: source.othersRevision, readings: new Map() };
  const opened = await openRecipe(source.name, files, { readings: kept.readings });
  if (source.set.length) opened.recipe.set = source.set;
  last = { key, opened };
  return opened;
}

import type { Files } from "../../core/files.ts";
import { openRecipe } from "../../project/load/load.ts";
import { noting } from "../project-edit.ts";

/** Those of the recipes that place copies of a map: as a prefab, a room or a vault. */
export async function recipesUsing(path: string, recipes: string[], files: Files): Promise<string[]> {
  const users = recipes.map(async (name) => {
    const { assets } = (await openRecipe(name, files)).recipe;
    return assets.some((asset) => asset.path === path) ? [name] : [];
  });
  return (await Promise.all(users.map((each) => each.catch(noting([]))))).flat();
}

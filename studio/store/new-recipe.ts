import { edit, load, projectPaths } from "./documents.ts";
import { show } from "./recipe.ts";

/** Whatever its case, since some disks ignore that. */
export const isRecipeTaken = (name: string): boolean =>
  projectPaths.peek().some((path) => path.toLowerCase() === `${name}.yaml`.toLowerCase());

export function freeRecipeName(stem: string): string {
  let name = stem;
  for (let number = 2; isRecipeTaken(name); number++) name = `${stem}-${number}`;
  return name;
}

/** Starts a recipe in a new file, numbered if the name is taken, and opens it. Gives its path. */
export async function startRecipe(stem: string, text: string): Promise<string> {
  const path = `${freeRecipeName(stem)}.yaml`;
  // The list may be a moment behind the disk.
  if ((await load(path)).bytes) throw new Error(`The project already has ${path}.`);
  await edit(path, text);
  show({ recipe: path });
  return path;
}

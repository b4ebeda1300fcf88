// Turns the open preset into a recipe of the person's own, with its unsaved edits and its undo steps.
import { batch } from "@preact/signals";
import { recipePath, STARTER_RECIPE } from "undercroft/editor";
import { SHIPPED } from "undercroft/project";
import { isShipped } from "./doc.ts";
import { dirtyPaths, documents, load, projectPaths, workspace } from "./documents.ts";
import { hasFolder } from "./host.ts";
import type * as Jobs from "./jobs.ts";
import { renameInViews } from "./recipe.ts";
import { inWorker } from "./run.ts";

/** Gives the paths of the new files, which are not saved yet. The recipe is the first. */
export async function copyPreset(name: string): Promise<string[]> {
  const recipe = recipePath(name);
  const drafts = dirtyPaths.peek().filter(isShipped);
  const shipped = new Map(drafts.map((path) => [path, documents.peek().get(path)!.saved.bytes]));
  const starter = await inWorker<typeof Jobs>("store").copyOfPreset(name, shipped);
  const folder = await freeFolder(
    name,
    starter.map(({ path }) => path),
  );
  const copies = starter.map(({ path, bytes }) => {
    const source = path === STARTER_RECIPE ? recipe : `${SHIPPED}/${path}`;
    return { path: folder + path, bytes, source: documents.peek().get(source)?.bytes && source };
  });
  // The copy of the recipe begins with a line that names its schema.
  const text = starter.find(({ path }) => path === STARTER_RECIPE)!.bytes;
  const firstLine = text.subarray(0, text.indexOf(10) + 1);
  batch(() => {
    workspace.branch(copies, (source, bytes) => (source === recipe ? new Uint8Array([...firstLine, ...bytes]) : bytes));
    renameInViews(name, folder + STARTER_RECIPE);
  });
  return copies.map(({ path }) => path);
}

/** An empty project takes the copy itself. A download keeps its folder, which names it. */
async function freeFolder(name: string, paths: string[]): Promise<string> {
  for (let number = hasFolder ? 0 : 1; ; number++) {
    const folder = number === 0 ? "" : number === 1 ? `${name}/` : `${name}-${number}/`;
    if (projectPaths.peek().some((path) => path.startsWith(folder))) continue;
    // The list may be a moment behind the disk.
    const docs = await Promise.all(paths.map((path) => load(folder + path)));
    if (docs.every(({ bytes }) => !bytes)) return folder;
  }
}

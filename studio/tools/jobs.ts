import * as editor from "undercroft/editor";
import { type Files, type FillOptions, fillMap, openRecipe } from "undercroft/project";
import { files } from "../worker/files.ts";

const memory: editor.ReadMemory = new Map();

let kept = { othersRevision: -1, bytesByPath: new Map<string, Uint8Array>() };

/** Most edits change only the recipe, and fetching every room's map from the page again would take longer than they do. */
function keptFiles(recipe: string, othersRevision: number): Files {
  if (kept.othersRevision !== othersRevision) kept = { othersRevision, bytesByPath: new Map() };
  const { bytesByPath } = kept;
  return {
    list: files.list,
    async read(path) {
      const bytes = bytesByPath.get(path) ?? (await files.read(path));
      if (path !== editor.recipePath(recipe)) bytesByPath.set(path, bytes);
      return bytes;
    },
  };
}

export const readRoomSet = (recipe: string, othersRevision: number) =>
  editor.readRoomSet(recipe, keptFiles(recipe, othersRevision), memory);

export const editRoom = (recipe: string, othersRevision: number, name: string, change: editor.RoomChange) =>
  editor.editRoom(recipe, keptFiles(recipe, othersRevision), name, change, memory);

export const addRoom = (recipe: string, name: string, shape: editor.NewRoom) =>
  editor.addRoom(recipe, files, name, shape, memory);

export const readPrefab = (recipe: string, path: string) => editor.readPrefab(recipe, files, path, memory);

export const editPrefab = (recipe: string, path: string, changes: editor.PrefabValues) =>
  editor.editPrefab(recipe, files, path, changes, memory);

export const recipesUsing = (path: string, recipes: string[]) => editor.recipesUsing(path, recipes, files);

export const mapPicture = (path: string, storey: number) => editor.mapPicture(path, files, storey, memory);

export const mapPathsOf = (path: string) => editor.mapPathsOf(path, files);

export async function fillZone(recipe: string, path: string, options: FillOptions) {
  return fillMap((await openRecipe(recipe, files)).recipe, path, files, options);
}

export async function worldsAmong(recipes: string[]): Promise<string[]> {
  const layouts = await Promise.all(recipes.map((recipe) => editor.layoutOf(recipe, files).catch(() => undefined)));
  return recipes.filter((_, index) => layouts[index] === "world");
}

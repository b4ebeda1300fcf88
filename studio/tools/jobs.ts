import * as editor from "undercroft/editor";
import { type FillOptions, fillMap, openRecipe } from "undercroft/project";
import { files, keptFiles } from "../worker/files.ts";

const memory: editor.ReadMemory = new Map();

const filesOf = (recipe: string, othersRevision: number) =>
  keptFiles({ path: editor.recipePath(recipe) }, othersRevision);

export const readRoomSet = (recipe: string, othersRevision: number) =>
  editor.readRoomSet(recipe, filesOf(recipe, othersRevision), memory);

export const editRoom = (recipe: string, othersRevision: number, name: string, change: editor.RoomChange) =>
  editor.editRoom(recipe, filesOf(recipe, othersRevision), name, change, memory);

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

import * as project from "undercroft/project";
import { files } from "../worker/files.ts";

const memory: project.ReadMemory = new Map();

export const readRoomSet = (recipe: string) => project.readRoomSet(recipe, files, memory);

export const editRoom = (recipe: string, name: string, change: project.RoomChange) =>
  project.editRoom(recipe, files, name, change, memory);

export const addRoom = (recipe: string, name: string, shape: project.NewRoom) =>
  project.addRoom(recipe, files, name, shape, memory);

export const readPrefab = (recipe: string, path: string) => project.readPrefab(recipe, files, path, memory);

export const editPrefab = (recipe: string, path: string, changes: project.PrefabValues) =>
  project.editPrefab(recipe, files, path, changes, memory);

export const mapPicture = (path: string, storey: number) => project.mapPicture(path, files, storey, memory);

export const mapPathsOf = (path: string) => project.mapPathsOf(path, files);

export async function fillMap(recipe: string, path: string, options: project.FillOptions) {
  return project.fillMap((await project.openRecipe(recipe, files)).recipe, path, files, options);
}

export async function worldsAmong(recipes: string[]): Promise<string[]> {
  const layouts = await Promise.all(recipes.map((recipe) => project.layoutOf(recipe, files).catch(() => undefined)));
  return recipes.filter((_, index) => layouts[index] === "world");
}

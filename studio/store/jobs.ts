import { generate, openWorld, type Result, type Size } from "undercroft";
import { dataOf, lockColorsOf, type RecipeData, starterFiles, withCode } from "undercroft/editor";
import { loadArt } from "undercroft/project";
import { files } from "../worker/files.ts";
import { type RecipeSource, recipeOf } from "../worker/recipe.ts";

/** A larger world is shown region by region. */
const MAX_WHOLE_WORLD = 1024 * 1024;
const HOME_SIDE = 128;

export async function open(source: RecipeSource) {
  const { recipe, settings } = await recipeOf(source);
  return { recipe: dataOf(recipe), settings };
}

export const artOf = async (source: RecipeSource) =>
  loadArt((await recipeOf(source)).recipe, files, { acceptChanges: true });

/** For a streamed world, the result is of a region round its start. */
export function make(data: RecipeData, seed: string): { result: Result; streamed?: Size } {
  const recipe = withCode(data);
  const { width, height } = recipe.plans.layout as Size;
  if (recipe.layout !== "world" || width * height <= MAX_WHOLE_WORLD) return { result: generate(recipe, { seed }) };
  const world = openWorld(recipe, { seed });
  const size = { width: Math.min(width, HOME_SIDE), height: Math.min(height, HOME_SIDE) };
  const x = Math.max(0, Math.min(width - size.width, (world.start?.x ?? 0) - HOME_SIDE / 2));
  const y = Math.max(0, Math.min(height - size.height, (world.start?.y ?? 0) - HOME_SIDE / 2));
  return { result: world.region({ x, y, ...size }), streamed: { width, height } };
}

/** What the window shows: the level, and the colours of its locks. */
export function makeShown(data: RecipeData, seed: string) {
  const made = make(data, seed);
  const { level } = made.result;
  return { ...made, colorByKey: level ? lockColorsOf(level) : new Map() };
}

/** A preset whose edits have an error is copied with the files that it uses as shipped, which `unedited` holds. */
export function copyOfPreset(name: string, unedited: Map<string, Uint8Array | undefined>) {
  const read = async (path: string) => unedited.get(path) ?? files.read(path);
  return starterFiles(name, files).catch(() => starterFiles(name, { list: files.list, read }));
}

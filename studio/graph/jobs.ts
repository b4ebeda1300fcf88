import { generate, InputError } from "undercroft";
import { type ReadMemory, readRoomSet } from "undercroft/editor";
import { openRecipe } from "undercroft/project";
import { files } from "../worker/files.ts";

const memory: ReadMemory = new Map();
const TRIAL = "trial of a graph.yaml";

const orElse =
  <Value>(value: Value) =>
  (error: unknown) => {
    if (error instanceof InputError) return value;
    throw error;
  };

/** Also while the recipe is refused, which a graph often is on the way to being finished. */
export const templateNames = (recipe: string): Promise<string[]> =>
  readRoomSet(recipe, files, memory).then(({ rooms }) => rooms.map(({ name }) => name), orElse([]));

/** Whether a recipe of this text, in the project's top folder, would give a level with nothing wrong. */
export function wouldWork(text: string): Promise<boolean> {
  const read = async (path: string) => (path === TRIAL ? new TextEncoder().encode(text) : files.read(path));
  return openRecipe(TRIAL, { list: files.list, read }).then(
    ({ recipe }) => generate(recipe, { seed: "1" }).ok,
    orElse(false),
  );
}

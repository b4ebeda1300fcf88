import type { Files } from "../core/files.ts";
import { InputError } from "../core/input-error.ts";
import type { Structure } from "../level/level.ts";
import { generate, type Result } from "../recipe/generate.ts";
import { openRecipe } from "./load/load.ts";

/** Generates the dungeon below a structure. It is the same one every time, and holds what the entrance says. */
export async function generateEntrance({ id, entrance }: Structure, files: Files): Promise<Result> {
  if (!entrance) throw new InputError({ message: `${id} has no entrance` });
  const { recipe } = await openRecipe(entrance.recipe, files, {
    set: entrance.holds?.map((item) => `holds.${item}=1`),
  });
  return generate(recipe, { seed: entrance.seed });
}

import { InputError } from "../core/input-error.ts";
import { mapPasses, type Recipe, type RecipeData } from "./recipe.ts";

/** A recipe without its code, to send to another thread. A game's own passes cannot follow it, so they are refused. */
export function dataOf({ extras: _extras, ...recipe }: Recipe): RecipeData {
  const own = (recipe.floors ?? [recipe]).flatMap(({ layout, passes }) =>
    passes.filter((turn) => turn.own).map(({ name }) => (name === "layout" ? layout : name)),
  );
  if (own.length) {
    const message = `this recipe runs your own code (${[...new Set(own)].join(", ")}), which cannot be sent to another thread: call generate or sweep yourself, in a worker that imports that code`;
    throw new InputError({ file: recipe.name, message });
  }
  return mapPasses(recipe, (passes) => passes.map(({ run: _, ...turn }) => turn));
}

import { describeProblem } from "../core/input-error.ts";
import { disk } from "../node/disk.ts";
import { openRecipe } from "../project/load/load.ts";
import type { RecipeFlags } from "./recipe.ts";

export async function checkCommand(written: string, flags: RecipeFlags): Promise<void> {
  const { recipe, positionOf } = await openRecipe(written, disk, flags);
  const { doubts, name } = recipe;
  for (const { setting = [], message } of doubts)
    console.error(describeProblem({ ...positionOf(setting), message: `note: ${message}` }));
  console.error(`${name}: no errors${doubts.length ? `, ${doubts.length} to look at` : ""}`);
}

import { describeProblem } from "../core/input-error.ts";
import { disk } from "../node/disk.ts";
import { openDungeons } from "../project/entrance.ts";
import { openRecipe } from "../project/load/load.ts";
import type { RecipeFlags } from "./recipe.ts";

export async function checkCommand(written: string, flags: RecipeFlags): Promise<void> {
  const opened = await openRecipe(written, disk, flags);
  const lines = [opened, ...(await openDungeons(opened, disk))].flatMap(({ recipe, positionOf }) =>
    recipe.doubts.map(({ setting = [], message }) =>
      describeProblem({ ...positionOf(setting), message: `note: ${message}` }),
    ),
  );
  for (const line of lines) console.error(line);
  console.error(`${opened.recipe.name}: no errors${lines.length ? `, ${lines.length} to look at` : ""}`);
}

import type { Files } from "../core/files.ts";
import { InputError } from "../core/input-error.ts";
import type { WorldPlan } from "../layouts/world/plan.ts";
import type { Structure } from "../level/level.ts";
import { generate, type Result } from "../recipe/generate.ts";
import { type OpenRecipe, openRecipe } from "./load/load.ts";

const openDungeon = (written: string, holds: string[] | undefined, files: Files) =>
  openRecipe(written, files, { set: holds?.map((item) => `holds.${item}=1`) });

/** Generates the dungeon below a structure. It is the same one every time, and holds what the entrance says. */
export async function generateEntrance({ id, entrance }: Structure, files: Files): Promise<Result> {
  if (!entrance) throw new InputError({ message: `${id} has no entrance` });
  const { recipe } = await openDungeon(entrance.recipe, entrance.holds, files);
  return generate(recipe, { seed: entrance.seed });
}

/** Loads each recipe that a world's entrances lead to, and theirs in turn, as `generateEntrance` will. */
export async function openDungeons(world: OpenRecipe, files: Files): Promise<OpenRecipe[]> {
  const opened = [world];
  const seen = new Set<string>();
  for (const { recipe, positionOf } of opened) {
    const prefabs = recipe.layout === "world" ? (recipe.plans.layout as WorldPlan).prefabs : [];
    for (const { id, entry, idle, town, entrance, entranceHolds } of prefabs) {
      const key = JSON.stringify([entrance, entranceHolds]);
      if (!entrance || idle || town || seen.has(key)) continue;
      seen.add(key);
      const blame = (error: unknown): never => {
        if (!(error instanceof InputError)) throw error;
        const setting = ["prefabs", entry, "entrance"];
        const holding = entranceHolds ? `, holding ${entranceHolds.join(" and ")},` : "";
        const message = `the dungeon below ${id}${holding} cannot be loaded`;
        throw new InputError({ ...positionOf(setting), setting, message }, ...error.problems);
      };
      opened.push(await openDungeon(entrance, entranceHolds, files).catch(blame));
    }
  }
  return opened.slice(1);
}

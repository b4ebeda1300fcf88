import { disk } from "../node/disk.ts";
import { PRESET_NAMES } from "../recipe/generated/preset-names.ts";
import { recipeFor } from "./recipe.ts";

export async function presetsCommand(): Promise<void> {
  const presets = await Promise.all(PRESET_NAMES.map((name) => recipeFor(name, {}, disk)));
  const width = Math.max(...PRESET_NAMES.map((name) => name.length));
  for (const { name, layout, description } of presets)
    console.log(`${name.padEnd(width)}  ${layout.padEnd(9)}  ${description}`);
}

import { FIRST_BIOME, TOP, WATER } from "../layouts/world/plan.ts";
import { atlasOf } from "../layouts/world/terrain/atlas.ts";
import { Biomes } from "../layouts/world/terrain/biomes.ts";
import { createFloor, createLevel, type Level } from "../level/level.ts";
import { type GenerateOptions, seedOf } from "./generate.ts";
import type { Recipe } from "./recipe.ts";
import { worldPlanOf } from "./world.ts";

/** The land and water of a whole world as a small level, to look at: one cell stands for 4 to 16 each way. */
export function worldOverview(recipe: Recipe, options: Pick<GenerateOptions, "seed"> = {}): Level {
  const plan = worldPlanOf(recipe);
  const atlas = atlasOf(plan, seedOf(recipe, options.seed));
  const biomes = new Biomes(plan.biomes, atlas);
  const floor = createFloor(atlas.drained, plan.legend);
  const elevation = new Uint8Array(floor.cells.length);
  for (let y = 0, cell = 0; y < floor.height; y++) {
    for (let x = 0, node = y * atlas.width; x < floor.width; x++, cell++, node++) {
      const height = Math.max(0, Math.min(TOP, Math.round(atlas.ground[node]! * TOP)));
      elevation[cell] = height;
      floor.cells[cell] =
        atlas.dryness[node]! <= 0 ? WATER : FIRST_BIOME + biomes.at(x * atlas.step, y * atlas.step, height);
    }
  }
  floor.outdoors = { origin: { x: 0, y: 0 }, elevation };
  return createLevel([floor]);
}

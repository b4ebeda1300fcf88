import { boxOf, isWithin } from "../core/boxes.ts";
import type { Box, Point, Size } from "../core/geometry.ts";
import { InputError } from "../core/input-error.ts";
import { MAX_SIDE } from "../core/limits.ts";
import { emptyReport } from "../core/report.ts";
import type { WorldPlan } from "../layouts/world/plan.ts";
import { World } from "../layouts/world/world.ts";
import { copiesOf, type GenerateOptions, type Result, resultOf, seedOf } from "./generate.ts";
import type { Recipe } from "./recipe.ts";
import { checkPassesInParts, partOf } from "./world-part.ts";

export interface OpenWorld extends Size {
  /** In the cells of the whole world; null where there is no land. */
  start: Point | null;
  /** Equal to the same part of the whole map, in whatever order regions are asked for. Its cell 0, 0 is the box's corner. */
  region(box: Box): Result;
}

/** Plans a world once, to be streamed region by region in bounded memory. It refuses a pass that needs the whole map. */
export function openWorld(recipe: Recipe, options: Pick<GenerateOptions, "seed"> = {}): OpenWorld {
  const plan = worldPlanOf(recipe);
  checkPassesInParts(recipe);
  const seed = seedOf(recipe, options.seed);
  const world = new World(plan, seed);
  return {
    width: plan.width,
    height: plan.height,
    start: world.start ? { x: world.start.x, y: world.start.y } : null,
    region(box) {
      checkRegion(box, plan);
      const part = partOf(world, recipe, seed, box);
      const findings = [...copiesOf([...recipe.doubts, ...world.shortfalls(box)]), ...part.findings];
      return resultOf(part.level, { ...emptyReport(), findings }, recipe, seed);
    },
  };
}

export function worldPlanOf({ layout, name, plans }: Recipe): WorldPlan {
  if (layout === "world") return plans.layout as WorldPlan;
  throw new InputError({ file: name, message: `only a world can be made part by part, and this layout is ${layout}` });
}

export function checkRegion(box: Box, world: Size): void {
  const { x, y, width, height } = box;
  const refuse = (why: string) => new InputError({ message: `the region ${x},${y},${width},${height} ${why}` });
  if (![x, y, width, height].every(Number.isInteger) || width < 1 || height < 1)
    throw refuse("must be in whole numbers, and at least one cell each way");
  if (!isWithin(box, boxOf(world))) throw refuse(`does not lie within the ${world.width}x${world.height} world`);
  if (width > MAX_SIDE || height > MAX_SIDE) throw refuse(`is too large: the most is ${MAX_SIDE} cells each way`);
}

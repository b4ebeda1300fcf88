import { layOutAssemble } from "../layouts/assemble/layout.ts";
import { layOutDig } from "../layouts/dig/layout.ts";
import { layOutFloorplan } from "../layouts/floorplan/layout.ts";
import { layOutWorld } from "../layouts/world/layout.ts";
import type { Recipe, RecipeData } from "./recipe.ts";

const LAYOUTS = { dig: layOutDig, floorplan: layOutFloorplan, assemble: layOutAssemble, world: layOutWorld };

export const withLayout = (data: RecipeData): Recipe => ({ ...data, layOut: LAYOUTS[data.layout] });

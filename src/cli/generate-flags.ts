import type { OutputFlags } from "./outputs.ts";
import type { RecipeFlags } from "./recipe.ts";

export interface GenerateFlags extends RecipeFlags, OutputFlags {
  seed?: string;
  seeds?: string;
  floor?: string;
  refused?: boolean;
  region?: string;
  into?: string;
  erase?: boolean;
  workList?: boolean;
  workers?: number;
}

import { z } from "zod";
import type { Planning, SharedSettings } from "../../content/planning.ts";
import type { Section } from "../../core/schema.ts";
import type { FurnishPlan } from "./plan.ts";

export const furnishShape = {
  furnish: z.unknown().optional(),
  furniture: z.unknown().optional(),
  props: z.unknown().optional(),
};

/** Undefined when the recipe does not ask for this stage. */
export function planFurnish(
  _options: Section<typeof furnishShape>,
  _shared: SharedSettings,
  _planning: Planning,
): FurnishPlan | undefined {
  return undefined;
}

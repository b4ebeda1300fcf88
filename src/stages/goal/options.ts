import { z } from "zod";
import type { Planning, SharedSettings } from "../../content/planning.ts";
import type { Section } from "../../core/schema.ts";
import type { GoalPlan } from "./plan.ts";

export const goalShape = { goal: z.unknown().optional() };

/** Undefined when the recipe does not ask for this stage. */
export function planGoal(
  _options: Section<typeof goalShape>,
  _shared: SharedSettings,
  _planning: Planning,
): GoalPlan | undefined {
  return undefined;
}

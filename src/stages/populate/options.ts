import { z } from "zod";
import type { Planning, SharedSettings } from "../../content/planning.ts";
import type { Section } from "../../core/schema.ts";
import type { PopulatePlan } from "./plan.ts";

export const populateShape = { populate: z.unknown().optional(), tables: z.unknown().optional() };

/** Undefined when the recipe does not ask for this stage. */
export function planPopulate(
  _options: Section<typeof populateShape>,
  _shared: SharedSettings,
  _planning: Planning,
): PopulatePlan | undefined {
  return undefined;
}

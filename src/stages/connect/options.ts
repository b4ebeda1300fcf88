import { z } from "zod";
import type { Planning, SharedSettings } from "../../content/planning.ts";
import type { Section } from "../../core/schema.ts";
import type { ConnectPlan } from "./plan.ts";

export const connectShape = { connect: z.unknown().optional(), coverage: z.unknown().optional() };

/** Undefined when the recipe does not ask for this stage. */
export function planConnect(
  _options: Section<typeof connectShape>,
  _shared: SharedSettings,
  _planning: Planning,
): ConnectPlan | undefined {
  return undefined;
}

import { z } from "zod";
import type { Planning, SharedSettings } from "../../content/planning.ts";
import type { Section } from "../../core/schema.ts";
import type { DigPlan } from "./plan.ts";

export const digShape = { dig: z.unknown().optional() };

export function planDig(_options: Section<typeof digShape>, _shared: SharedSettings, _planning: Planning): DigPlan {
  throw new Error("The dig layout is not built yet.");
}

import { z } from "zod";
import type { Planning, SharedSettings } from "../../content/planning.ts";
import type { Section } from "../../core/schema.ts";
import type { AssemblePlan } from "./plan.ts";

export const assembleShape = {
  assemble: z.unknown().optional(),
  templates: z.unknown().optional(),
  datapack: z.unknown().optional(),
};

export function planAssemble(
  _options: Section<typeof assembleShape>,
  _shared: SharedSettings,
  _planning: Planning,
): AssemblePlan {
  throw new Error("The assemble layout is not built yet.");
}

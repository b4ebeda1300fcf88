import { z } from "zod";
import type { Planning, SharedSettings } from "../../content/planning.ts";
import type { Section } from "../../core/schema.ts";
import type { WorldPlan } from "./plan.ts";

export const worldShape = {
  world: z.unknown().optional(),
  density: z.unknown().optional(),
  prefabs: z.unknown().optional(),
  biomes: z.unknown().optional(),
};

export function planWorld(
  _options: Section<typeof worldShape>,
  _shared: SharedSettings,
  _planning: Planning,
): WorldPlan {
  throw new Error("The world layout is not built yet.");
}

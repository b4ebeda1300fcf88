import { z } from "zod";
import type { Planning, SharedSettings } from "../../content/planning.ts";
import type { Section } from "../../core/schema.ts";
import type { FloorplanPlan } from "./plan.ts";

export const floorplanShape = { floorplan: z.unknown().optional() };

export function planFloorplan(
  _options: Section<typeof floorplanShape>,
  _shared: SharedSettings,
  _planning: Planning,
): FloorplanPlan {
  throw new Error("The floorplan layout is not built yet.");
}

import { z } from "zod";
import type { Planning, SharedSettings } from "../../content/planning.ts";
import type { Section } from "../../core/schema.ts";
import type { LocksPlan } from "./plan.ts";

export const locksShape = { locks: z.unknown().optional() };

/** Undefined when the recipe does not ask for this stage. */
export function planLocks(
  _options: Section<typeof locksShape>,
  _shared: SharedSettings,
  _planning: Planning,
): LocksPlan | undefined {
  return undefined;
}

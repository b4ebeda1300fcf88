import { z } from "zod";
import type { Section } from "../core/schema.ts";
import type { KindPlan } from "./kinds.ts";
import type { Planning } from "./planning.ts";

export const kindsShape = {
  kinds: z.unknown().optional(),
  mix: z.unknown().optional(),
  rooms: z.unknown().optional(),
  floors: z.unknown().optional(),
};

/** Undefined when the recipe asks for no kinds. `notes` are those on the rooms that its layout draws or fixes. */
export function planKinds(
  _options: Section<typeof kindsShape>,
  _notes: string[],
  _planning: Planning,
): KindPlan | undefined {
  return undefined;
}

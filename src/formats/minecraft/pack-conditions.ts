// The conditions that mods put on an element, as far as they can be judged without a world.
import { z } from "zod";
import type { Limits } from "../../content/block-rooms.ts";

type Depths = Pick<Limits, "minDepth" | "maxDepth">;

export interface Outlook extends Depths {
  /** That it holds, leaving aside the depths and what is unknown. */
  chance: number;
  /** The types of those that cannot be judged, and are taken to hold. */
  unknown: string[];
}

const conditionSchema = z.object({
  type: z.string(),
  min_required_depth: z.int().optional(),
  max_possible_depth: z.int().optional(),
  chance: z.number().min(0).max(1).optional(),
  modid: z.string().optional(),
  condition: z.unknown().optional(),
  conditions: z.array(z.unknown()).default([]),
});

const either = (pick: typeof Math.min, a?: number, b?: number) =>
  a === undefined || b === undefined ? (a ?? b) : pick(a, b);

export const narrowed = (a: Depths, b: Depths): Depths => ({
  minDepth: either(Math.max, a.minDepth, b.minDepth),
  maxDepth: either(Math.min, a.maxDepth, b.maxDepth),
});

const withChance = (chance: number): Outlook => ({ chance, unknown: [] });
const isPlain = ({ unknown, minDepth, maxDepth }: Outlook) =>
  unknown.length === 0 && (minDepth ?? maxDepth) === undefined;

/** A condition counts the depth of the new piece, and an element that of the piece before it. */
const ofParent = (depth?: number) => (depth === undefined ? undefined : Math.max(0, depth - 1));

/** Repurposed Structures gives a name, and YUNG's API an object. */
export function outlookOf(written: unknown): Outlook {
  if (written === undefined) return withChance(1);
  const condition = conditionSchema.safeParse(typeof written === "string" ? { type: written } : written).data;
  const unknown = { chance: 1, unknown: [condition?.type ?? "of an element"] };
  const parts = condition?.conditions.map(outlookOf) ?? [];
  switch (condition?.type.split(":").at(-1)) {
    case "always_true":
      return withChance(1);
    case "always_false":
      return withChance(0);
    case "random_chance":
      return withChance(condition!.chance ?? 1);
    case "mod_loaded":
      // The dungeon is for a game without the other mod, whose blocks such a piece would hold.
      return withChance(Number(condition!.modid === "minecraft" || condition!.modid === "yungsapi"));
    case "depth":
      return {
        ...withChance(1),
        minDepth: ofParent(condition!.min_required_depth),
        maxDepth: ofParent(condition!.max_possible_depth),
      };
    case "all_of":
      return parts.reduce(
        (a, b) => ({ ...narrowed(a, b), chance: a.chance * b.chance, unknown: [...a.unknown, ...b.unknown] }),
        withChance(1),
      );
    case "any_of":
      return parts.every(isPlain)
        ? withChance(1 - parts.reduce((none, { chance }) => none * (1 - chance), 1))
        : unknown;
    case "not": {
      const inner = outlookOf(condition!.condition);
      return isPlain(inner) ? withChance(1 - inner.chance) : unknown;
    }
    default:
      return unknown;
  }
}

// How far a structure may spread: its distance from the centre, and the heights that mods keep it between.
import { z } from "zod";
import { type Reach, USUAL_REACH } from "../../content/block-rooms.ts";

/** Repurposed Structures applies its distance only sideways. */
const REPURPOSED_HEIGHTS = { below: 120, above: 180 };

/** Other mods use these keys for other things. */
export const heightSettings = {
  max_y: z.int().optional().catch(undefined),
  min_y: z.int().optional().catch(undefined),
  max_y_allowed: z.int().optional().catch(undefined),
  min_y_allowed: z.int().optional().catch(undefined),
  y_allowance: z.object({ max_y_allowed: z.int().optional(), min_y_allowed: z.int().optional() }).optional(),
};

type Settings = z.output<z.ZodObject<typeof heightSettings>> & {
  max_distance_from_center?: { horizontal: number; vertical: number };
} & Record<string, unknown>;

const level = z.object({ absolute: z.int() }).transform(({ absolute }) => absolute);
const startSchema = z.union([
  level.transform((y) => [y, y] as const),
  z
    .object({ min_inclusive: level, max_inclusive: level })
    .transform((y) => [y.min_inclusive, y.max_inclusive] as const),
]);

/** With any of these, the height of the start comes from the ground. */
const BY_GROUND = ["project_start_to_heightmap", "burying_type", "land_search_direction"];

/** `applied` are the keys of heights that hold, and `doubts` what was assumed for them. */
export function reachOf(settings: Settings): { reach: Reach; applied: string[]; doubts: string[] } {
  const { horizontal: across = USUAL_REACH, vertical = USUAL_REACH } = settings.max_distance_from_center ?? {};
  const isRepurposed = String(settings.type).startsWith("repurposed_structures:");
  const reach = { across, ...(isRepurposed ? REPURPOSED_HEIGHTS : { below: vertical, above: vertical }) };

  const allowed = settings.y_allowance ?? settings;
  const [top, bottom] = [settings.max_y ?? allowed.max_y_allowed, settings.min_y ?? allowed.min_y_allowed];
  const starts = startSchema.safeParse(settings.start_height).data;
  if (!starts || (top ?? bottom) === undefined || BY_GROUND.some((key) => settings[key] !== undefined))
    return { reach, applied: [], doubts: [] };
  const y = (starts[0] + starts[1]) >> 1;
  reach.above = Math.min(reach.above, (top ?? Infinity) - y);
  reach.below = Math.min(reach.below, y - (bottom ?? -Infinity));
  const applied = Object.keys(heightSettings);
  const limits = applied.filter((key) => settings[key] !== undefined).join(" and ");
  const doubt = `the range of start_height (${limits} holds as if the start always lay at y=${y})`;
  return { reach, applied, doubts: starts[0] === starts[1] ? [] : [doubt] };
}

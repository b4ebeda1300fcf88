import { z } from "zod";
import { choice, name, range, share, size } from "../../core/schema.ts";
import { PLACEMENTS, STEP_FACINGS } from "./plan.ts";

const MAX_PROP_SIDE = 8;
const MAX_STEPS = 64;

export const propSchema = z.strictObject({
  size: size
    .refine(
      ({ width, height }) => Math.min(width, height) >= 1 && Math.max(width, height) <= MAX_PROP_SIDE,
      `a prop is from 1 to ${MAX_PROP_SIDE} cells a side`,
    )
    .prefault("1x1")
    .describe("The prop's width and depth in cells, as seen from its front."),
  height: z.number().positive().max(100).default(1).describe("How tall it is, in metres. A cell is a metre wide."),
  mount: choice(["floor", "wall", "ceiling"]).default("floor").describe("What it stands on or hangs from."),
  solid: z.boolean().optional().describe("Whether it blocks the way. By default it does if its mount is floor."),
  holds: z.boolean().default(false).describe("Whether it is a container, which a player can always reach."),
  light: z.number().min(0).max(64).default(0).describe("How many cells its light reaches."),
  fallbacks: z
    .array(name)
    .max(16)
    .default([])
    .describe("Other props to show if the theme has no tile for this one, best first."),
});

const cells = (most: number) => z.int().min(0).max(most);

export const stepSchema = z.strictObject({
  prop: z.union([name, z.array(name).min(1).max(64)]).describe("The prop to place, or a list to place in turn."),
  or: name.optional().describe("For focus, rows and axis: a prop of another width, used where it fits more exactly."),
  at: choice(PLACEMENTS)
    .optional()
    .describe("Where in the room the prop goes. The default is wall for a wall prop, and scatter for any other."),
  of: name.optional().describe("For around, beside and before: the prop, from an earlier step, that it goes with."),
  facing: choice(STEP_FACINGS)
    .default("auto")
    .describe(
      "Which way the prop faces, such as towards the main door, the focus or a compass point. By default it follows from at.",
    ),
  count: range
    .optional()
    .describe(
      "How many to place. With per, it sets the least and the most. By default a row is filled, and other steps place one.",
    ),
  optional: z
    .boolean()
    .default(false)
    .describe("Leaves out the note that the report would have when the least count does not fit."),
  per: z
    .number()
    .min(1)
    .max(1_000_000)
    .optional()
    .describe(
      "Scales the number with the room: 12 places one for every 12 cells, or every 12 cells of wall for wall and run.",
    ),
  area: range.prefault("1+").describe("Runs this step only in rooms of this many cells, such as 30+."),
  unless: name.optional().describe("Skips the step if the room already holds this prop."),
  chance: share.default(1).describe("The share of rooms that get this step."),
  symmetric: z
    .boolean()
    .default(false)
    .describe("Places mirrored pairs, on either side of the line from the door to the focus at the room's far end."),
  group: range.prefault("3-5").describe("How many props make one cluster, or stand in a row between two aisles."),
  spacing: cells(64).default(0).describe("For run, rows and axis: empty cells between neighbours."),
  gap: cells(64).default(1).describe("For rows: empty cells between one row and the next."),
  aisle: cells(64).default(0).describe("For rows and axis: the width of the aisles that cross them."),
  margin: cells(64).default(0).describe("For rows, axis, focus and scatter: cells kept between it and the walls."),
});

export const ruleSchema = z.array(stepSchema).max(MAX_STEPS);

export type PropOptions = z.output<typeof propSchema>;
export type StepOptions = z.output<typeof stepSchema>;

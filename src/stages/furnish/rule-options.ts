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
    .describe("Its footprint: cells across its front, then from back to front."),
  height: z.number().positive().max(100).default(1).describe("How tall it is, in metres. A cell is a metre wide."),
  mount: choice(["floor", "wall", "ceiling"]).default("floor").describe("What it stands on or hangs from."),
  solid: z.boolean().optional().describe("Whether it blocks the way. Left out, only props on the floor do."),
  holds: z.boolean().default(false).describe("Whether it is a container, which a player can always reach."),
  light: z.number().min(0).max(64).default(0).describe("How many cells its light reaches."),
  fallbacks: z.array(name).max(16).default([]).describe("Props to draw when a theme lacks this one, closest first."),
});

const cells = (most: number) => z.int().min(0).max(most);

export const stepSchema = z.strictObject({
  prop: z.union([name, z.array(name).min(1).max(64)]).describe("The prop to place, or a list to place in turn."),
  or: name.optional().describe("For focus, rows and axis: a prop of another width, used where it fits more exactly."),
  at: choice(PLACEMENTS).optional().describe("Where it goes. Left out: wall for a wall prop, or else scatter."),
  of: name.optional().describe("For around, beside and before: the prop, from an earlier step, that it goes with."),
  facing: choice(STEP_FACINGS)
    .default("auto")
    .describe("Which way it faces: as its placement suggests, to the main door, to the focal point, or as named."),
  count: range.optional().describe("How many. With per, the least and the most. Lines fill up; others place one."),
  optional: z.boolean().default(false).describe("A room that has no place for the least count is not reported."),
  per: z
    .number()
    .min(1)
    .max(1_000_000)
    .optional()
    .describe("Places one for each so many cells of floor; for wall and run, of wall."),
  area: range.prefault("1+").describe("The step is only for rooms of so many cells."),
  unless: name.optional().describe("Skips the step if the room already holds this prop."),
  chance: share.default(1).describe("The share of rooms that get this step."),
  symmetric: z.boolean().default(false).describe("Places pairs, mirrored about the line from door to focal point."),
  group: range.prefault("3-5").describe("Props in one cluster, or at most in one row between two aisles."),
  spacing: cells(64).default(0).describe("For run, rows and axis: empty cells between neighbours."),
  gap: cells(64).default(1).describe("For rows: empty cells between one row and the next."),
  aisle: cells(64).default(0).describe("For rows and axis: the width of the aisles that cross them."),
  margin: cells(64).default(0).describe("For rows, axis, focus and scatter: cells kept between it and the walls."),
});

export const ruleSchema = z.array(stepSchema).max(MAX_STEPS);

export type PropOptions = z.output<typeof propSchema>;
export type StepOptions = z.output<typeof stepSchema>;

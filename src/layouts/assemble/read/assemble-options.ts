import { z } from "zod";
import { MAX_FLOORS } from "../../../core/limits.ts";
import { UNLIMITED } from "../../../core/range.ts";
import { choice, fileOf, name, range, rangeOf, share } from "../../../core/schema.ts";
import { MAX_ROOMS } from "../blueprint.ts";
import { roomNames } from "./template-options.ts";

const closedRange = (most: number) =>
  rangeOf(1, ({ max }, written) => {
    if (max === UNLIMITED) return `"${written}" has no upper end; write a range such as 2-5`;
    if (max < 1) return `"${written}" must reach 1`;
    return max > most ? `"${written}" is too large: the most is ${most}` : undefined;
  }).transform(({ min, max }) => ({ min: Math.max(1, min), max }));

const path = z.strictObject({
  length: closedRange(MAX_ROOMS)
    .optional()
    .describe("Its rooms; the main path's include the start. For a branch, 1-4 when left out."),
  straightness: share.default(0.5).describe("How often it insists on going straight through a room, from 0 to 1."),
  rooms: roomNames.optional().describe("The rooms that it may pass through; any when left out."),
  ends: roomNames
    .optional()
    .describe("The rooms that it may end in. By default the goal for the main path, or else any of its rooms."),
});

const branch = path.extend({
  count: range.prefault(1).describe("How many branches of this kind."),
  depth: range.prefault("0+").describe("The depth of the room that it leaves from."),
  from: choice(["path", "any"]).default("path").describe("Whether it leaves from the main path, or from any room."),
});

export const assembleSchema = z.strictObject({
  style: choice(["sprawl", "branching"])
    .default("sprawl")
    .describe("Grow from every connector, or build a main path with branches."),
  rooms: closedRange(MAX_ROOMS)
    .optional()
    .describe("How many rooms in all; 20-30 when left out, unless branches are named."),
  loops: z.int().min(0).max(MAX_ROOMS).default(0).describe("Joins beyond the tree. No cycle has fewer than six rooms."),
  floors: closedRange(MAX_FLOORS)
    .optional()
    .describe("How many floors. When left out, stair rooms come by weight like any other."),
  stairs: choice(["down", "up", "both"])
    .default("both")
    .describe("Which way from the start's floor the other floors lie."),
  chance: share.default(0.5).describe("How likely sprawl is to use each connector, from 0 to 1."),
  turn: z.boolean().default(true).describe("Whether rooms may be turned."),
  mirror: z.boolean().default(false).describe("Whether rooms may be mirrored."),
  folder: fileOf("maps")
    .optional()
    .describe("A folder of maps or of Minecraft files, or an LDtk project. Each is a room, named after its file."),
  corridors: roomNames.optional().describe("For a graph: one of these stands between the two rooms of every door."),
  path: path.optional().describe("For branching: the main path."),
  branches: z.record(name, branch).optional().describe("For branching: the kinds of branch, by name."),
  steps: z
    .int()
    .min(1000)
    .max(100_000_000)
    .optional()
    .describe("The search's budget; by default 1,200,000, and more for each room, loop and minimum."),
});

export const datapackSchema = z.strictObject({
  path: fileOf("datapack").describe("The pack's folder or zip."),
  startPool: z
    .string()
    .optional()
    .describe("The pool that the first piece comes from. Needed unless the pack has one structure."),
  depth: z
    .int()
    .min(0)
    .max(1000)
    .optional()
    .describe("The depth limit as the game counts, from 0; by default the structure's size, or 7."),
  reach: z
    .int()
    .min(1)
    .max(2048)
    .optional()
    .describe("How far from the start's middle pieces may lie; by default the structure's, or 80."),
  expansionHack: z
    .boolean()
    .optional()
    .describe(
      "Whether low pieces, such as streets, make room above for what stands on them; by default as the structure says.",
    ),
  startJigsaw: z
    .string()
    .optional()
    .describe("The name of a jigsaw that the first piece must have; by default the structure's."),
  aliases: z
    .record(z.string(), z.string())
    .optional()
    .describe("Pools that stand for others, in place of those that the structure would draw."),
});

export type DatapackOptions = z.output<typeof datapackSchema>;
export type AssembleOptions = z.output<typeof assembleSchema>;
export type PathOptions = z.output<typeof path>;

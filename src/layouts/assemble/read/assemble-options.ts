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
    .describe("How many rooms long it is. The main path counts the start. For a branch the default is 1-4."),
  straightness: share.default(0.5).describe("The chance, at each room, that it tries to go straight on, from 0 to 1."),
  rooms: roomNames.optional().describe("The templates that it may pass through. By default it may use any."),
  ends: roomNames
    .optional()
    .describe(
      "The templates that it may end in. By default the main path ends in the goal, and a branch in any of its rooms.",
    ),
});

const branch = path.extend({
  count: range.prefault(1).describe("How many such branches there are."),
  depth: range.prefault("0+").describe("The depth of the room that it leaves from."),
  from: choice(["path", "any"]).default("path").describe("Whether it leaves from the main path, or from any room."),
});

export const assembleSchema = z.strictObject({
  style: choice(["sprawl", "branching"])
    .default("sprawl")
    .describe("sprawl grows the level in all directions, and branching builds a main path with side branches."),
  rooms: closedRange(MAX_ROOMS)
    .optional()
    .describe("How many rooms in all; 20-30 when left out, unless branches are named."),
  loops: z
    .int()
    .min(0)
    .max(MAX_ROOMS)
    .default(0)
    .describe(
      "How many loops the level has. Each goes through at least six rooms. With 0 there is only one way between any two rooms.",
    ),
  floors: closedRange(MAX_FLOORS)
    .optional()
    .describe(
      "How many floors the level has. Without this, templates with stairs are picked by weight like any others.",
    ),
  stairs: choice(["down", "up", "both"])
    .default("both")
    .describe("Which way from the start's floor the other floors lie."),
  chance: share
    .default(0.5)
    .describe("In the sprawl style, the chance that a room is added at each connector, from 0 to 1."),
  turn: z.boolean().default(true).describe("Whether rooms may be turned."),
  mirror: z.boolean().default(false).describe("Whether rooms may be mirrored."),
  folder: fileOf("maps")
    .optional()
    .describe(
      "A folder of maps or of Minecraft files, or an LDtk project. Each becomes a template, named after its file.",
    ),
  corridors: roomNames
    .optional()
    .describe("For a graph: the templates that are corridors. One of them stands between the two rooms of every door."),
  path: path.optional().describe("For branching: the main path."),
  branches: z.record(name, branch).optional().describe("For branching: the sorts of side branch, by name."),
  steps: z
    .int()
    .min(1000)
    .max(100_000_000)
    .optional()
    .describe(
      "How many steps are spent on fitting rooms together before giving up. The default is 1,200,000 or more, and grows with the level.",
    ),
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
    .describe(
      "How many pieces a chain may go beyond the first, as Minecraft counts. The default is the structure's size, or 7.",
    ),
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
    .describe("Pools that stand for others, in place of the aliases that the structure would pick."),
});

export type DatapackOptions = z.output<typeof datapackSchema>;
export type AssembleOptions = z.output<typeof assembleSchema>;
export type PathOptions = z.output<typeof path>;

/** The settings that have no effect beside a graph. */
export const DECIDED_BY_GRAPH = ["style", "rooms", "loops", "floors", "stairs", "chance", "path", "branches"] as const;

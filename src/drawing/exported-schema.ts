// The properties of an exported map and of its objects. What a person adds in Tiled may lack any of them.
import { z } from "zod";
import { FACINGS } from "../core/geometry.ts";
import { MAX_FLOORS } from "../core/limits.ts";
import { choice } from "../core/schema.ts";
import { gateShape } from "./gate-options.ts";

/** A property that is added in Tiled is text until its type is changed. */
const flag = z.union([z.boolean(), z.stringbool()]);
const number = z.coerce.number();
const text = z.coerce.string();
const nameOrNone = text.default("").transform((name) => name.trim() || null);

function listOf<Item extends z.ZodType>(item: Item) {
  const parse = (written: unknown) => {
    if (typeof written !== "string") return written;
    try {
      return JSON.parse(`[${written.trim().replace(/^\[|\]$/g, "")}]`);
    } catch {
      return written.split(",").map((word) => word.replace(/^[\s"'[]+|[\s"'\]]+$/g, ""));
    }
  };
  return z.preprocess(parse, z.array(item));
}

/** As JSON, or as words between commas. */
export const itemList = listOf(text);

const spans = listOf(z.tuple([z.int(), z.int(), z.int()])).optional();

const cellType = z.object({
  symbol: z.string(),
  name: z.string(),
  walkable: z.boolean(),
  blocksSight: z.boolean().optional(),
});

export const aboutSchema = z.object({
  undercroft: z.int(),
  recipe: text.default(""),
  recipeHash: text.default(""),
  seed: text.default(""),
  set: listOf(text).optional(),
  kinds: listOf(text).optional(),
  floor: z.int().min(0),
  floors: z.int().min(1).max(MAX_FLOORS),
  hasStart: flag.default(false),
  hasGoal: flag.default(false),
  losable: flag.optional(),
  isRegion: z.boolean().optional(),
  originX: z.int().optional(),
  originY: z.int().default(0),
  unmatchedWalls: spans,
  legend: listOf(cellType).optional(),
});

/** A room that was cut from an export still says which `floor` it was, and that is no rule for where it may go. */
export function withoutAbout(values: Record<string, unknown>): Record<string, unknown> {
  if (typeof values.undercroft !== "number") return values;
  return Object.fromEntries(Object.entries(values).filter(([name]) => !Object.hasOwn(aboutSchema.shape, name)));
}

export const roomSchema = z.object({
  kind: nameOrNone,
  name: text.default(""),
  step: number.default(0),
  light: number.default(1),
  preplaced: flag.default(false),
  part: z.enum(["labyrinth", "dungeon"]).optional(),
  note: text.optional(),
  lock: text.optional(),
  branch: text.optional(),
  piece: text.optional(),
  template: text.optional(),
  gates: number.optional(),
  secret: flag.optional(),
  deadEnd: flag.optional(),
  rough: flag.optional(),
  decorative: flag.optional(),
  spans,
});

/** Its gate is read by `gateIn`, like that of a door in a drawn room. */
export const doorSchema = z.object({ spans });

/** `oneWay` is on the end that a pit is entered by. Its landing leads nowhere. */
export const linkSchema = z.object({
  toFloor: number.optional(),
  toX: number.optional(),
  toY: number.optional(),
  oneWay: flag.optional(),
});

export const startSchema = z.object({ facing: choice(FACINGS).default("south") });

export const thingSchema = startSchema.extend({
  variant: text.optional(),
  name: text.optional(),
  mount: choice(["floor", "wall", "ceiling"]).default("floor"),
  solid: flag.default(false),
  room: nameOrNone,
  body: flag.optional(),
  contents: itemList.optional(),
  switch: text.trim().optional(),
  tier: number.optional(),
  light: number.optional(),
  drawn: flag.optional(),
});

export const structureSchema = z.object({
  prefab: text.default(""),
  turn: number.default(0),
  mirror: flag.optional(),
  kind: text.optional(),
  town: text.optional(),
  townName: text.optional(),
  entranceRecipe: text.optional(),
  entranceSeed: text.default(""),
  entranceNeeds: text.optional(),
  entranceHolds: text.optional(),
});

/** These tell the importers of Godot and Unity that an object is not solid. They say nothing about the level. */
export const ENGINE_MARKS: Record<string, unknown> = { godot_node_type: "area", "unity:IsTrigger": true };

/** A verdict turns on these, so a value that is not ours is a mistake, and not a property of the game's. */
export const DECISIVE = ["solid", "mount"];

export const SCHEMA_BY_LAYER = new Map<string, z.ZodObject>([
  ["rooms", roomSchema],
  ["structures", structureSchema],
  ["doors", doorSchema.extend(gateShape)],
  ["things", thingSchema],
  ["keys", thingSchema],
  ["links", linkSchema],
  ["start", startSchema],
  ["goal", z.object({})],
]);

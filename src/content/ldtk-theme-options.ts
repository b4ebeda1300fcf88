import { z } from "zod";
import { name } from "../core/schema.ts";

const value = z
  .union([z.int().min(0), z.string().min(1)])
  .describe("An IntGrid value by its name or number, or `Layer/value` where that is unclear. 0 is empty.");
const values = z.union([value, z.array(value)]);

const scalar = z.union([z.string(), z.number(), z.boolean(), z.null()]);
const fields = z.record(z.string(), z.union([scalar, z.array(scalar)])).default({});

const entity = z.strictObject({
  entity: z.string().describe("The entity's identifier."),
  fields: fields.describe("Values for its fields. `$key` and its like stand for the thing's own properties."),
});

const kind = z.strictObject({
  floor: values.optional().describe("The values of its floor."),
  wall: values.optional().describe("The values of its walls."),
});

export const ldtkThemeSchema = z.strictObject({
  project: z.string().describe("An LDtk project, whose rules paint the level."),
  world: z.string().optional().describe("The world that levels are added to. The first unless given."),
  cells: z.record(name, values).default({}).describe("The IntGrid value, or several, for each type of cell."),
  kinds: z
    .record(name, z.union([values, kind]))
    .default({})
    .describe("The values for the floor and walls of each kind of room."),
  things: z
    .record(name, z.union([z.string(), entity]))
    .default({})
    .describe("The entity for each door, key, monster or other thing."),
  names: z.record(z.string(), z.string()).default({}).describe("What the project's enums call our items."),
  rules: z.array(z.string()).default([]).describe("The optional groups of rules to turn on."),
  fields: fields.describe("Values for the fields of the level, such as the biome that rules ask for."),
});

export type LdtkThemeOptions = z.output<typeof ldtkThemeSchema>;
export type ValuesOption = z.output<typeof values>;

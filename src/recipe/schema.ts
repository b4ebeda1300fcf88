import { z } from "zod";
import type { AnyLayout, AnyPass } from "../content/pass.ts";
import { CONTENT_NAMES } from "../content/shipped.ts";
import { InputError } from "../core/input-error.ts";
import { choice, fileOf, size } from "../core/schema.ts";
import { solidSchema } from "../drawing/solid-options.ts";
import type { OwnCode } from "./own-code.ts";
import { LAYOUTS, STAGES } from "./passes.ts";
import { isTable, valueAt } from "./settings.ts";

const layoutChoice = <Name extends string>(layouts: readonly { name: Name }[]) =>
  choice(layouts.map(({ name }) => name) as [Name, ...Name[]]).describe("How the rooms and passages are made.");

export const contentChoice = choice(CONTENT_NAMES);

const commonShape = {
  $schema: z.string().optional().describe("Where an editor finds this schema."),
  $comment: z.string().optional().describe("A comment, since JSON has none. It has no effect."),
  version: z.literal(1).optional().describe("The version of the recipe format; 1 when left out."),
  description: z.string().default("").describe("What the recipe makes, in a line."),
  extends: z
    .string()
    .optional()
    .describe(
      "A preset's name or a recipe's path to build on. Your sections merge with its sections, and your lists replace its lists.",
    ),
  layout: layoutChoice(LAYOUTS),
  size: size.optional().describe("Width and height in cells, such as 80x50."),
  seed: z.union([z.string(), z.int()]).optional().describe("The seed to use when none is given."),
  content: contentChoice
    .default("standard")
    .describe("The shipped kinds, furniture, monsters and loot that the recipe starts from, and may change."),
  theme: fileOf("theme").optional().describe("A theme file that maps cells, kinds and things to your own tiles."),
  solid: solidSchema
    .optional()
    .describe("Says which cells of your Tiled or LDtk maps are walls, where the usual names and properties do not."),
};

type Merged<Shapes> = (Shapes extends unknown ? (shape: Shapes) => void : never) extends (all: infer All) => void
  ? All
  : never;
type ShapeOfPasses = Merged<(typeof LAYOUTS | typeof STAGES)[number]["shape"]>;

function schemaOf(layouts: readonly AnyLayout[], stages: readonly AnyPass[]) {
  const shape: Record<string, unknown> = { ...commonShape, layout: layoutChoice(layouts) };
  for (const pass of [...layouts, ...stages]) {
    const taken = Object.keys(pass.shape ?? {}).find((key) => key in shape);
    if (taken) throw new InputError({ message: `"${pass.name}" cannot have the setting "${taken}": it is in use` });
    Object.assign(shape, pass.shape);
  }
  return z.strictObject(shape as typeof commonShape & ShapeOfPasses);
}

export const recipeSchema = schemaOf(LAYOUTS, STAGES);

/** The recipe's schema, with the layouts and settings of a game's own code. */
export const schemaWith = ({ layouts = [], passes = [] }: OwnCode): typeof recipeSchema =>
  layouts.length + passes.length ? schemaOf([...LAYOUTS, ...layouts], [...STAGES, ...passes]) : recipeSchema;

export type RecipeOptions = z.output<typeof recipeSchema>;

/** The JSON Schema of one file. Nothing is required there, since the rest may come from what it extends. */
export function jsonSchemaOf(schema: z.ZodType, title: string): Record<string, unknown> {
  const json = z.toJSONSchema(schema, {
    io: "input",
    target: "draft-7",
    override({ zodSchema, jsonSchema }) {
      delete jsonSchema.required;
      // zod leaves out the default of anything that is transformed, and a choice is.
      const fallback = zodSchema instanceof z.ZodDefault && zodSchema.def.defaultValue;
      if (typeof fallback === "string") jsonSchema.default = fallback;
    },
  });
  return { ...json, title };
}

export const recipeJsonSchema = () => jsonSchemaOf(recipeSchema, "Undercroft recipe");

/** The schema as a file for editors, in which any setting may also be `null`, to remove what it would inherit. */
export function recipeSchemaText(): string {
  const orNull = (key: string, value: unknown) => {
    if (isTable(value) && value.orText) {
      const { orText: _, description, ...form } = value;
      return { description, anyOf: [form, { type: "string" }] };
    }
    if (key === "type" && typeof value === "string" && value !== "null") return [value, "null"];
    if (key === "type" && Array.isArray(value) && !value.includes("null")) return [...value, "null"];
    return key === "enum" && Array.isArray(value) ? [...value, null] : value;
  };
  const schema = recipeJsonSchema();
  // A floor may hold any of the recipe's settings.
  Object.assign(valueAt(schema, ["properties", "floors", "anyOf", 1])!, { items: { $ref: "#" } });
  return JSON.stringify(schema, orNull, 2);
}

import { z } from "zod";
import { kindsShape } from "../content/kind-options.ts";
import { choice, fileOf, size } from "../core/schema.ts";
import { solidSchema } from "../drawing/solid-options.ts";
import { assembleShape } from "../layouts/assemble/options.ts";
import { digShape } from "../layouts/dig/options.ts";
import { floorplanShape } from "../layouts/floorplan/options.ts";
import { worldShape } from "../layouts/world/options.ts";
import { connectShape } from "../stages/connect/options.ts";
import { furnishShape } from "../stages/furnish/options.ts";
import { goalShape } from "../stages/goal/options.ts";
import { locksShape } from "../stages/locks/options.ts";
import { populateShape } from "../stages/populate/options.ts";
import { LAYOUT_NAMES } from "./recipe.ts";

export const SHAPE_BY_LAYOUT = { dig: digShape, floorplan: floorplanShape, assemble: assembleShape, world: worldShape };

export const recipeSchema = z.strictObject({
  $schema: z.string().optional().describe("Where an editor finds this schema."),
  $comment: z.string().optional().describe("A comment, since JSON has none. It has no effect."),
  version: z.literal(1).optional().describe("The version of the recipe format; 1 when left out."),
  description: z.string().default("").describe("What the recipe makes, in a line."),
  extends: z.string().optional().describe("A preset or a path to build on. Maps merge key by key; lists replace."),
  layout: choice(LAYOUT_NAMES).describe("What makes the space."),
  size: size.optional().describe("Width and height in cells, such as 80x50."),
  seed: z.union([z.string(), z.int()]).optional().describe("The seed to use when none is given."),
  theme: fileOf("theme").optional().describe("A theme file that maps cells, kinds and things to your own tiles."),
  solid: solidSchema.optional().describe("Overrides the conventions that say which drawn cells block the way."),
  ...digShape,
  ...floorplanShape,
  ...assembleShape,
  ...worldShape,
  ...connectShape,
  ...kindsShape,
  ...goalShape,
  ...locksShape,
  ...furnishShape,
  ...populateShape,
});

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
    if (key === "type" && typeof value === "string" && value !== "null") return [value, "null"];
    return key === "enum" && Array.isArray(value) ? [...value, null] : value;
  };
  return JSON.stringify(recipeJsonSchema(), orNull, 2);
}

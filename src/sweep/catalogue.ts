import { z } from "zod";
import { InputError } from "../core/input-error.ts";
import { GENERATOR_VERSION } from "../recipe/generate.ts";
import { validate } from "../recipe/validate.ts";
import { ASPECTS } from "./fingerprint.ts";

const FORMAT = "undercroft-catalogue";

const pinSchema = z.strictObject({
  /** A preset's name, or a path relative to the catalogue. */
  recipe: z.string(),
  set: z.array(z.string()).optional(),
  seed: z.union([z.string(), z.int().transform(String)]),
  hashes: z.partialRecord(z.enum(ASPECTS), z.string()),
});

const catalogueSchema = z.strictObject({
  format: z.literal(FORMAT),
  version: z.literal(1),
  generator: z.int(),
  pins: z.array(pinSchema),
});

export type Pin = z.output<typeof pinSchema>;
export type Catalogue = z.output<typeof catalogueSchema>;

export const emptyCatalogue = (): Catalogue => ({ format: FORMAT, version: 1, generator: GENERATOR_VERSION, pins: [] });

export function readCatalogue(json: unknown, file: string): Catalogue {
  const parsed = validate(catalogueSchema, json);
  if ("value" in parsed) return parsed.value;
  throw new InputError(...parsed.problems.slice(0, 10).map((problem) => ({ ...problem, file })));
}

/** One line to a seed, so that a diff shows which seeds changed. */
export function catalogueText({ pins, ...heading }: Catalogue): string {
  const lines = pins.map(({ recipe, set, seed, hashes }) => `  ${JSON.stringify({ recipe, set, seed, hashes })}`);
  return `${JSON.stringify(heading).slice(0, -1)},"pins":[\n${lines.join(",\n")}\n]}\n`;
}

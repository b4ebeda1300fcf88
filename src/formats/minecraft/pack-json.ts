// The two kinds of JSON file in a data pack that jigsaws use.
import { z } from "zod";
import { EMPTY, type PackStructure, type Pool, type PoolElement } from "../../content/block-rooms.ts";
import { textOf } from "../../core/files.ts";
import { InputError } from "../../core/input-error.ts";
import { parseCommentedJson } from "../../core/json.ts";
import { namespaced } from "../../level/blocks.ts";
import { validate } from "../../recipe/validate.ts";

const id = z.string().transform(namespaced);

const elementSchema = z.object({
  element_type: id,
  location: id.optional(),
  feature: z.unknown().optional(),
  processors: z.unknown().optional(),
  projection: z.string().optional(),
  get elements() {
    return z.array(elementSchema).optional();
  },
});

const poolSchema = z.object({
  fallback: id.default(EMPTY),
  elements: z.array(z.object({ weight: z.number().min(0).max(1_000_000).default(1), element: elementSchema })),
});

const structureSchema = z.object({
  start_pool: id.optional(),
  size: z.int().min(0).optional(),
  max_distance_from_center: z
    .union([z.int(), z.object({ horizontal: z.int() }).transform((each) => each.horizontal)])
    .optional(),
  start_jigsaw_name: z.unknown().optional(),
  use_expansion_hack: z.unknown().optional(),
  pool_aliases: z.unknown().optional(),
});

function read<T>(schema: z.ZodType<T>, bytes: Uint8Array, file: string): T {
  const parsed = validate(schema, parseCommentedJson(textOf(bytes, file), file));
  if ("value" in parsed) return parsed.value;
  throw new InputError({ file, ...parsed.problems[0]! });
}

export function readPool(bytes: Uint8Array, path: string): Pool {
  const { fallback, elements } = read(poolSchema, bytes, path);
  const unapplied = new Set<string>();
  const drawn = elements.map(({ weight, element }) => ({ weight, ...pieceOf(element, unapplied) }));
  return { path, fallback, elements: drawn, unapplied: [...unapplied] };
}

function pieceOf(element: z.output<typeof elementSchema>, unapplied: Set<string>): Omit<PoolElement, "weight"> {
  const { element_type: type, location, feature, processors, projection, elements = [] } = element;
  const named = (value: unknown) => (typeof value === "string" ? namespaced(value) : "written in the pool");
  const listed = Array.isArray(processors)
    ? processors
    : (processors as { processors?: unknown[] } | undefined)?.processors;
  if (listed ? listed.length > 0 : processors && named(processors) !== EMPTY)
    unapplied.add(`processors (${named(processors)})`);
  if (projection === "terrain_matching") unapplied.add("terrain matching");
  if (feature !== undefined) unapplied.add(`features (${named(feature)})`);
  if (elements.length > 1) unapplied.add("list elements after the first");
  if (elements[0]) return pieceOf(elements[0], unapplied);
  if (!type.startsWith("minecraft:")) unapplied.add(`what a mod adds to its elements (${type})`);
  return { piece: location ?? null, legacy: type === "minecraft:legacy_single_pool_element" };
}

/** Undefined for a structure that is not built from jigsaws. */
export function readPackStructure(bytes: Uint8Array, path: string): PackStructure | undefined {
  const {
    start_pool: startPool,
    size: depth,
    max_distance_from_center: reach,
    ...others
  } = read(structureSchema, bytes, path);
  if (startPool === undefined || depth === undefined) return undefined;
  const isSet = (value: unknown) => (Array.isArray(value) ? value.length > 0 : Boolean(value));
  return {
    startPool,
    depth,
    reach,
    unapplied: Object.entries(others).flatMap(([key, value]) => (isSet(value) ? key : [])),
  };
}

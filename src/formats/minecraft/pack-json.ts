// The JSON files of a data pack that say which pieces go where.

import { z } from "zod";
import {
  type AliasChoice,
  EMPTY,
  type Layer,
  type PackStructure,
  type PieceCounts,
  type Pool,
  type PoolElement,
} from "../../content/block-rooms.ts";
import { ALWAYS, NEVER } from "../../content/piece-condition.ts";
import { InputError } from "../../core/input-error.ts";
import { validate } from "../../recipe/validate.ts";
import { conditionOf, depthCondition, joined, limitsOf, modifierSchema, modifiersOf } from "./pack-conditions.ts";
import { heightSettings, reachOf } from "./pack-reach.ts";
import { id } from "./processor-schema.ts";
import { unappliedKeys } from "./unapplied-keys.ts";

const MAX_ALIAS_CHOICES = 1024;
const whole = z.int().min(0).max(1_000_000);
const weight = z.number().min(0).max(1_000_000).default(1);

export function parsed<T>(schema: z.ZodType<T>, value: unknown, file: string): T {
  const result = validate(schema, value);
  if ("value" in result) return result.value;
  throw new InputError({ file, ...result.problems[0]! });
}

/** One depth, a pair, or the two ends by name. An end that no structure reaches stands for none. */
const depthEnd = z.int().transform((depth) => (depth < 1_000_000 ? Math.max(0, depth) : undefined));
const depthRange = z.union([
  depthEnd.transform((only) => [only, only]),
  z.tuple([depthEnd, depthEnd]),
  z
    .object({ min_inclusive: depthEnd.optional(), max_inclusive: depthEnd.optional() })
    .transform((ends) => [ends.min_inclusive, ends.max_inclusive]),
]);

const elementSchema = z.looseObject({
  element_type: id,
  location: id.optional(),
  processors: z.unknown().optional(),
  projection: z.string().optional(),
  name: z.string().optional(),
  max_count: whole.optional(),
  min_required_depth: whole.optional(),
  max_possible_depth: whole.optional(),
  is_priority: z.boolean().optional(),
  ignore_bounds: z.boolean().optional(),
  deadend_pool: id.optional(),
  condition: z.unknown().optional(),
  modifiers: z.array(modifierSchema).optional(),
  /** Lithostitched's, on an element that wraps another: the most, and exactly so many. */
  limit: whole.optional().catch(undefined),
  count: whole.optional().catch(undefined),
  forced_count: whole.optional(),
  allowed_depth: depthRange.optional(),
  min_depth: whole.optional(),
  get elements() {
    return z.array(elementSchema).optional();
  },
  /** Some mods wrap one of the game's elements. */
  get delegate() {
    return elementSchema.optional();
  },
});
type Element = z.output<typeof elementSchema>;

const poolSchema = z.object({
  fallback: id.default(EMPTY),
  elements: z.array(z.looseObject({ weight, element: elementSchema })),
});

/** Each layer's `processors` are left as written, to be read only if the pool is used. */
export function readPool(json: unknown, path: string): Pool {
  const { fallback, elements } = parsed(poolSchema, json, path);
  const unapplied = new Set<string>();
  const drawn = elements.flatMap(({ weight, element, condition: written, ...others }): PoolElement[] => {
    for (const each of unappliedKeys(others, [])) unapplied.add(each);
    const own = new Set<string>();
    const condition = joined("all", [
      conditionOf(element.condition ?? written, own),
      depthCondition(element.min_required_depth, element.max_possible_depth),
      depthCondition(...(element.allowed_depth ?? [element.min_depth])),
    ]);
    if (condition === NEVER) return [];
    const depths = limitsOf(condition);
    for (const each of own) unapplied.add(each);
    const layers = layersOf(element, unapplied);
    const exactly = element.count ?? element.forced_count;
    const limits = {
      name: element.name,
      least: exactly,
      most: element.max_count ?? element.limit ?? exactly,
      ...depths,
      conditional: depths.conditional || own.size > 0,
      first: element.is_priority || exactly !== undefined,
    };
    const { ignore_bounds: ignoresBounds, deadend_pool: deadEnd } = element;
    const modifiers = modifiersOf(element.modifiers ?? [], unapplied);
    const rules = { ignoresBounds, deadEnd, ...(condition !== ALWAYS && { condition }) };
    return [{ weight, piece: layers[0]?.piece ?? null, layers, limits, modifiers, ...rules }];
  });
  return { path, fallback, elements: drawn, unapplied: [...unapplied] };
}

const additionSchema = z.object({ target_pool: id.optional(), name: id.optional() });

/** A file of Repurposed Structures adds elements to a pool. Before 1.21 its path or its `name` said to which. */
export function addToPool(json: unknown, path: string, named: string, pools: Map<string, Pool>): void {
  const { target_pool: target, name = named } = parsed(additionSchema, json, path);
  const pool = target ? pools.get(target) : (pools.get(named) ?? pools.get(name));
  const { elements, unapplied } = readPool(json, path);
  pool?.elements.push(...elements);
  pool?.unapplied.push(...unapplied);
}

function layersOf(element: Element, unapplied: Set<string>): Layer[] {
  const { element_type: type, location, processors, projection, elements, delegate } = element;
  if (projection === "terrain_matching") unapplied.add("terrain matching (such pieces lie flat)");
  for (const each of unappliedKeys(element, Object.keys(elementSchema.shape))) unapplied.add(each);
  if (location) return [{ piece: location, legacy: type.includes("legacy"), written: processors, processors: [] }];
  return (elements ?? (delegate ? [delegate] : [])).flatMap((member) => layersOf(member, unapplied));
}

export const aliasSchema = z.object({
  alias: id.optional(),
  target: id.optional(),
  targets: z.array(z.object({ weight, data: id })).optional(),
  get groups() {
    return z.array(z.object({ weight, data: z.array(aliasSchema) })).optional();
  },
});

const structureSchema = z.looseObject({
  start_pool: id,
  size: whole.optional(),
  max_depth: whole.optional(),
  max_distance_from_center: z
    .union([
      z.int().transform((both) => ({ horizontal: both, vertical: both })),
      z.object({ horizontal: z.int(), vertical: z.int().default(4064) }),
    ])
    .optional(),
  ...heightSettings,
  pools_that_ignore_boundaries: z.array(id).optional(),
  start_jigsaw_name: id.optional(),
  use_expansion_hack: z.boolean().optional(),
  use_bounding_box_hack: z.boolean().optional(),
  pool_aliases: z.array(aliasSchema).default([]),
});

/**
 * Undefined for a structure that is not built from jigsaws. Before 1.19 the settings lay under `config`, and
 * Lithostitched may wrap them as a `delegate`.
 */
export function readPackStructure(json: unknown, path: string): PackStructure | undefined {
  const { config, delegate } = Object(json);
  const settings = [json, config, delegate].find((each) => "start_pool" in Object(each));
  if (!settings) return undefined;
  const structure = parsed(structureSchema, settings, path);
  const { reach, applied, doubts } = reachOf(structure);
  const read = Object.keys(structureSchema.shape).filter((key) => !(key in heightSettings));
  return {
    startPool: structure.start_pool,
    depth: structure.size ?? structure.max_depth,
    reach,
    unboundedFallbacks: structure.pools_that_ignore_boundaries,
    startJigsaw: structure.start_jigsaw_name,
    expansionHack: structure.use_expansion_hack || structure.use_bounding_box_hack,
    aliases: aliasesOf(structure.pool_aliases, path),
    unapplied: [...unappliedKeys(structure, [...read, ...applied]), ...doubts],
  };
}

export const aliasesOf = (written: z.output<typeof aliasSchema>[], file: string): AliasChoice[][] =>
  written.map((alias) => choicesOf(alias, file)).filter(({ length }) => length > 0);

/** Every way in which one entry of `pool_aliases` can fall, with weights that come to 1. */
function choicesOf(
  { alias = EMPTY, target, targets = [], groups }: z.output<typeof aliasSchema>,
  file: string,
): AliasChoice[] {
  const together = (some: AliasChoice[], others: AliasChoice[]) => {
    if (some.length * others.length > MAX_ALIAS_CHOICES)
      throw new InputError({ file, message: `a group of pool aliases can fall in over ${MAX_ALIAS_CHOICES} ways` });
    return some.flatMap((a) => others.map((b) => ({ weight: a.weight * b.weight, pools: { ...a.pools, ...b.pools } })));
  };
  const choices =
    groups?.flatMap(({ weight, data }) =>
      data.map((each) => choicesOf(each, file)).reduce(together, [{ weight, pools: {} }]),
    ) ??
    (target ? [{ weight: 1, data: target }] : targets).map(({ weight, data }) => ({
      weight,
      pools: { [alias]: data },
    }));
  const total = choices.reduce((sum, each) => sum + each.weight, 0);
  return choices.filter(({ weight }) => weight > 0).map(({ weight, pools }) => ({ weight: weight / total, pools }));
}

const countsSchema = z.object({
  target_structure: id.optional(),
  pieces_spawn_counts: z.array(
    z.object({
      nbt_piece_name: id,
      always_spawn_this_many: whole.optional(),
      never_spawn_more_than_this_many: whole.optional(),
      minimum_distance_from_center_piece: whole.optional(),
      condition: z.string().optional(),
    }),
  ),
});

/** A file of Repurposed Structures, named after the structure that it is for. */
export function readPieceCounts(json: unknown, path: string, named: string): PieceCounts[] {
  const { target_structure: structure = named, pieces_spawn_counts: entries } = parsed(countsSchema, json, path);
  return entries
    .filter(({ condition }) => !condition?.endsWith("always_false"))
    .map((entry) => ({
      structure,
      piece: entry.nbt_piece_name,
      least: entry.always_spawn_this_many,
      most: entry.never_spawn_more_than_this_many,
      minDepth: entry.minimum_distance_from_center_piece,
    }));
}

const tagEntry = z.union([z.string(), z.object({ id: z.string() }).transform((entry) => entry.id)]);
export const tagSchema = z.object({ values: z.array(tagEntry) }).transform(({ values }) => values);

// A processor list, in the game's own spelling. What this schema gives, it also takes, so a level file can hold it.
import { parse } from "nbtify";
import { z } from "zod";
import { type Compound, namespaced } from "../../level/blocks.ts";
import { parseState, stateText } from "../../level/laying/states.ts";

export const id = z.string().transform(namespaced);

const properties = z.record(z.string(), z.coerce.string()).default({});
export const state = z.union([
  z.string().transform((written) => stateText(parseState(written))),
  z
    .object({ Name: id, Properties: properties })
    .transform((s) => stateText({ name: s.Name, properties: s.Properties })),
  z.object({ id, properties }).transform((s) => stateText({ name: s.id, properties: s.properties })),
]);

/** Block names, and tags that start with `#`. */
const blockSet = z.union([z.array(z.string()), z.string().transform((one) => [one])]);

const blockTest = z.object({
  predicate_type: id,
  block: id.optional(),
  block_state: state.optional(),
  tag: id.optional(),
  /** The members of `tag`, filled in when the pack is read. */
  blocks: blockSet.optional(),
  probability: z.number().optional(),
});

const positionTest = z.object({
  predicate_type: id,
  axis: z.enum(["x", "y", "z"]).optional(),
  min_chance: z.number().default(0),
  max_chance: z.number().default(0),
  min_dist: z.number().default(0),
  max_dist: z.number().default(0),
});

export const compoundOf = (written: string): Compound => parse(written) as Compound;

/** Kept as text, which holds each number's tag type. */
const compound = z
  .union([z.string(), z.record(z.string(), z.unknown()).transform((data) => JSON.stringify(data))])
  .refine((written) => {
    try {
      return Boolean(compoundOf(written));
    } catch {
      return false;
    }
  }, "expected the data of a block entity");

const rule = z.object({
  input_predicate: blockTest.optional(),
  location_predicate: blockTest.optional(),
  position_predicate: positionTest.optional(),
  output_state: state,
  output_nbt: compound.optional(),
  block_entity_modifier: z.object({ type: id, data: compound.optional(), loot_table: id.optional() }).optional(),
});

const ends = z.object({ min_inclusive: z.int(), max_inclusive: z.int() });
const exactly = z.int().transform((value) => ({ min_inclusive: value, max_inclusive: value }));
const limit = z.union([exactly, ends, z.object({ value: z.union([exactly, ends]) }).transform(({ value }) => value)]);

export const processorSchema = z.object({
  processor_type: id,
  rules: z.array(rule).optional(),
  integrity: z.number().optional(),
  rottable_blocks: blockSet.optional(),
  mossiness: z.number().optional(),
  blocks: z.array(state).optional(),
  value: blockSet.optional(),
  limit: limit.optional(),
  input_block: id.optional(),
  output_block: id.optional(),
  output_blocks: z.array(id).optional(),
  probability: z.number().optional(),
  threshold: z.number().optional(),
  xz_scale: z.number().optional(),
  y_scale: z.number().optional(),
  get delegate() {
    return processorSchema.optional();
  },
});

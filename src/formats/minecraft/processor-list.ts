// Reads a pack's processor list, with its tags spelt out, and names what cannot be applied.

import { z } from "zod";
import { FACINGS } from "../../core/geometry.ts";
import { namespaced } from "../../level/blocks.ts";
import { isGameTag } from "../../level/laying/block-tags.ts";
import {
  type BlockTest,
  type Processor,
  type Rule,
  SWAP_BY_CHANCE,
  SWAP_IN_PATCHES,
} from "../../level/laying/processor.ts";
import { id, processorSchema, state } from "./processor-schema.ts";

const ofGame = (names: string) => new Set(names.split(" ").map(namespaced));
const APPLIED = ofGame(
  `rule block_rot block_age block_ignore blackstone_replace protected_blocks lava_submerged_block capped ${SWAP_BY_CHANCE} ${SWAP_IN_PATCHES}`,
);
/** What these do is always done: jigsaws are replaced, air carves and structure void does not. */
const IDLE = ofGame(
  "nop jigsaw_replacement repurposed_structures:structure_void_processor repurposed_structures:air_processor",
);
const TESTS = ofGame(
  "always_true block_match blockstate_match tag_match random_block_match random_blockstate_match linear_pos axis_aligned_linear_pos",
);
const MODIFIERS = ofGame("passthrough clear append_static append_loot");

const FRAME = "minecraft:end_portal_frame";
const SPAWNER = "minecraft:spawner";
const WORLD = "the surrounding world (processors that look at it see the --surround block, or else air)";

const entry = z.looseObject({ processor_type: id });
export const listSchema = z.union([
  z.array(entry),
  z.object({ processors: z.array(entry) }).transform((all) => all.processors),
]);

/** Repurposed Structures marks where a pillar starts with a placeholder block. */
const pillarSchema = z.object({
  original_replaced_block: state.optional(),
  pillar_trigger_and_replacements: z.array(z.object({ trigger: state, replacement: state })),
});

/** It also runs some processors last, puts eyes in portal frames, and draws the mob of each spawner from a file. */
const lastSchema = z.object({ delegates: z.array(entry) });
const eyesSchema = z.object({
  processor_type: z.string().endsWith(":fill_end_portal_frame_processor"),
  probability_per_block: z.number(),
});
export const mobsSchema = z.object({ mobs: z.array(z.object({ name: id, weight: z.number().min(0) })) });
type Mobs = z.output<typeof mobsSchema>["mobs"];

/** Each frame has an eye by chance, and otherwise none. */
const eyeRules = (chance: number): Rule[] =>
  FACINGS.flatMap((facing) =>
    [true, false].map((eye) => ({
      input_predicate: {
        predicate_type: "minecraft:random_blockstate_match",
        block_state: `${FRAME}[facing=${facing}]`,
        probability: eye ? chance : 1,
      },
      output_state: `${FRAME}[eye=${eye},facing=${facing}]`,
    })),
  );

/** A rule is tried only if those before it failed, so each chance is a share of the weight that is left. */
function spawnerRules(mobs: Mobs): Rule[] {
  let left = mobs.reduce((sum, { weight }) => sum + weight, 0);
  return mobs.flatMap(({ name, weight }) => {
    if (weight === 0) return [];
    const probability = weight / left;
    left -= weight;
    // The game reads the outer id before 1.18, and the inner one since.
    const data = JSON.stringify({ SpawnData: { id: name, entity: { id: name } }, SpawnPotentials: [] });
    return {
      input_predicate: { predicate_type: "minecraft:random_block_match", block: SPAWNER, probability },
      output_state: SPAWNER,
      block_entity_modifier: { type: "minecraft:append_static", data },
    };
  });
}

export interface ListContext {
  parse<T>(schema: z.ZodType<T>, value: unknown): T;
  /** The entries of one of the pack's block tags. */
  tagOf(id: string): Promise<string[] | undefined>;
  /** Those of one of its files in `rs_spawners`. */
  mobsOf(id: string): Promise<Mobs | undefined>;
  unapplied: Set<string>;
}

export async function readProcessors(entries: z.output<typeof listSchema>, context: ListContext): Promise<Processor[]> {
  const [list, last]: [Processor[], Processor[]] = [[], []];
  for (const written of entries) {
    const type = written.processor_type;
    const pillar = pillarSchema.safeParse(written).data;
    const delegates = lastSchema.safeParse(written).data?.delegates;
    const mobFile = id.safeParse(written.rs_spawner_resourcelocation ?? written.rs_spawner_Identifier).data;
    const eyes = eyesSchema.safeParse(written).data?.probability_per_block;
    const mobs = mobFile && (await context.mobsOf(mobFile));
    if (delegates) last.push(...(await readProcessors(delegates, context)));
    else if (eyes !== undefined) list.push({ processor_type: "minecraft:rule", rules: eyeRules(eyes) });
    else if (mobs) list.push({ processor_type: "minecraft:rule", rules: spawnerRules(mobs) });
    else if (mobFile)
      context.unapplied.add(`the mobs of ${mobFile} (the file is not in the pack, so spawners stay as saved)`);
    else if (pillar) {
      const rules = pillar.pillar_trigger_and_replacements.map(({ trigger, replacement }) => ({
        input_predicate: { predicate_type: "minecraft:blockstate_match", block_state: trigger },
        output_state: pillar.original_replaced_block ?? replacement,
      }));
      list.push({ processor_type: "minecraft:rule", rules });
      context.unapplied.add(`the pillars of ${type} (they reach for the ground, so only their first block is set)`);
    } else if (APPLIED.has(type)) list.push(await spelt(context.parse(processorSchema, written), context));
    else nameProcessor(type, context);
  }
  return [...list, ...last];
}

function nameProcessor(type: string, { unapplied }: ListContext): void {
  if (type === "minecraft:gravity") unapplied.add("the gravity processor (blocks do not follow the ground)");
  else if (!IDLE.has(type) && !APPLIED.has(type))
    unapplied.add(`the processor ${type} (it is a mod's code, so the blocks that it would change stay as saved)`);
}

async function spelt(processor: Processor, context: ListContext): Promise<Processor> {
  const { rules = [], delegate, rottable_blocks: rottable, value } = processor;
  if (/protected_blocks|lava_submerged/.test(processor.processor_type)) context.unapplied.add(WORLD);
  if (rottable) processor.rottable_blocks = await membersOf(rottable, context);
  if (value) processor.value = await membersOf(value, context);
  if (delegate) nameProcessor((await spelt(delegate, context)).processor_type, context);
  for (const rule of rules) {
    for (const key of ["input_predicate", "location_predicate", "position_predicate"] as const) {
      const test: BlockTest | undefined = rule[key];
      if (!test || test.predicate_type === "minecraft:always_true") delete rule[key];
      else if (!TESTS.has(test.predicate_type))
        context.unapplied.add(`the predicate ${test.predicate_type} (it is a mod's code, so its rules never hold)`);
      else if (test.tag) test.blocks = await membersOf([`#${test.tag}`], context);
    }
    if (rule.location_predicate) context.unapplied.add(WORLD);
    const modifier = rule.block_entity_modifier?.type;
    if (modifier && !MODIFIERS.has(modifier))
      context.unapplied.add(`the modifier ${modifier} (it is a mod's code, so the block's data stays as saved)`);
  }
  return processor;
}

/** Block names, and those of the game's tags that we know. A pack's tag of the same name adds to the game's. */
async function membersOf(written: string[], context: ListContext): Promise<string[]> {
  const spell = (each: string) => (each.startsWith("#") ? `#${namespaced(each.slice(1))}` : namespaced(each));
  const members = new Set(written.map(spell));
  for (const member of members) {
    if (!member.startsWith("#")) continue;
    const own = await context.tagOf(member.slice(1));
    for (const each of own ?? []) members.add(spell(each));
    if (!own && !isGameTag(member))
      context.unapplied.add(`the block tag ${member} (it matches nothing until you copy its file into the pack)`);
  }
  return [...members].filter((member) => !member.startsWith("#") || isGameTag(member));
}

// All that a processor list could make of a state, wherever it lies and however chance falls.
import { AIR, blockName, UNSET } from "../blocks.ts";
import { isAmong, NOT_A_FULL_BLOCK } from "./block-tags.ts";
import type { Processor } from "./processor.ts";
import { LAVA, matches } from "./processors.ts";
import { swapsOf } from "./swaps.ts";
import { ageingOf, inBlackstone } from "./weathering.ts";

/** `overlaid` is for a piece that may lie over another, and so find blocks in its way. */
export function outcomesOf(saved: string, list: Processor[], overlaid: boolean): Set<string> {
  const states = new Set([saved]);
  const changesOf = (processor: Processor, state: string): string[] => {
    const { rules = [], rottable_blocks: rottable, blocks = [], delegate } = processor;
    const name = blockName(state);
    if (delegate) return changesOf(delegate, state);
    switch (processor.processor_type) {
      case "minecraft:rule":
        return rules
          .filter((rule) => matches(rule.input_predicate, state) && (overlaid || matches(rule.location_predicate, AIR)))
          .map((rule) => rule.output_state);
      case "minecraft:block_rot":
        return !rottable || isAmong(blockName(saved), rottable) ? [UNSET] : [];
      case "minecraft:block_ignore":
        return blocks.some((other) => blockName(other) === name) ? [UNSET] : [];
      case "minecraft:block_age":
        // A whole block may become stairs, and stairs a slab.
        return ageingOf(state, 0) && !/_slab$|_wall$|obsidian$/.test(name) ? ["minecraft:stone_slab"] : [];
      case "minecraft:blackstone_replace":
        return [inBlackstone(state, 0)];
      case "minecraft:protected_blocks":
        return overlaid || isAmong(AIR, processor.value ?? []) ? [UNSET] : [];
      case "minecraft:lava_submerged_block":
        return overlaid && NOT_A_FULL_BLOCK.test(name) ? [LAVA] : [];
      default:
        return swapsOf(state, processor);
    }
  };
  for (const processor of [...list.filter(({ delegate }) => !delegate), ...list.filter(({ delegate }) => delegate)])
    for (const state of [...states])
      for (const next of state === UNSET ? [] : changesOf(processor, state)) states.add(next);
  return states;
}

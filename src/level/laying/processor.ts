// A processor list, in the game's own spelling, with its states as text and its tags spelt out.

export interface BlockTest {
  predicate_type: string;
  block?: string;
  block_state?: string;
  tag?: string;
  /** The members of `tag`. */
  blocks?: string[];
  probability?: number;
}

export interface PositionTest {
  predicate_type: string;
  axis?: "x" | "y" | "z";
  min_chance: number;
  max_chance: number;
  min_dist: number;
  max_dist: number;
}

/** The data of block entities is kept as text, which holds each number's tag type. */
export interface Rule {
  input_predicate?: BlockTest;
  location_predicate?: BlockTest;
  position_predicate?: PositionTest;
  output_state: string;
  output_nbt?: string;
  block_entity_modifier?: { type: string; data?: string; loot_table?: string };
}

/** Repurposed Structures swaps one block for another of the same shape, by chance or in patches. */
export interface Swap {
  input_block?: string;
  output_block?: string;
  output_blocks?: string[];
  probability?: number;
  threshold?: number;
  xz_scale?: number;
  y_scale?: number;
}

export const SWAP_BY_CHANCE = "repurposed_structures:random_replace_with_properties_processor";
export const SWAP_IN_PATCHES = "repurposed_structures:noise_replace_with_properties_processor";

export interface Processor extends Swap {
  processor_type: string;
  rules?: Rule[];
  integrity?: number;
  rottable_blocks?: string[];
  mossiness?: number;
  blocks?: string[];
  value?: string[];
  limit?: { min_inclusive: number; max_inclusive: number };
  delegate?: Processor;
}

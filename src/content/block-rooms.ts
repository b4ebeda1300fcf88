// What the assembler is told of Minecraft files: sizes, jigsaws and pools, and never blocks.
import type { Xyz } from "../level/blocks.ts";

export const EMPTY = "minecraft:empty";

export interface Jigsaw {
  at: Xyz;
  /** `north`, `east`, `south`, `west`, `up` or `down`. */
  front: string;
  top: string;
  name: string;
  target: string;
  pool: string;
  /** Facing up or down: what is attached must have the same top. */
  aligned: boolean;
  /** It asks to be handled before or after others. */
  prioritised: boolean;
}

export interface BlockRoom {
  /** A file's name without its extension, or a data pack's id. */
  name: string;
  path: string;
  /** The hash of its file. */
  hash: string;
  size: Xyz;
  dataVersion: number;
  jigsaws: Jigsaw[];
}

export interface PoolElement {
  weight: number;
  /** Null where drawing it places nothing. */
  piece: string | null;
  /** Its air is not placed. */
  legacy?: boolean;
}

export interface Pool {
  path: string;
  elements: PoolElement[];
  fallback: string;
  /** What it asks for that we do not apply, such as `the processor list pack:mossy`. */
  unapplied: string[];
}

/** A `worldgen/structure` file that is built from jigsaws. */
export interface PackStructure {
  startPool: string;
  depth: number;
  reach?: number;
  unapplied: string[];
}

/** Each table is by id, and sorted. */
export interface Datapack {
  pieces: Map<string, BlockRoom>;
  pools: Map<string, Pool>;
  structures: Map<string, PackStructure>;
}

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

/** The depth limit, as the game counts it, of a pack that does not state one. */
export const USUAL_DEPTH = 7;

/** The ids of the pools and the pieces that a start pool leads to, and that the pack holds. */
export function reachedFrom(pack: Datapack, startPool: string): { pools: Set<string>; pieces: Set<string> } {
  const pools = new Set([startPool]);
  const pieces = new Set<string>();
  for (const id of pools) {
    const pool = pack.pools.get(id);
    if (!pool) continue;
    pools.add(pool.fallback);
    for (const { piece } of pool.elements) {
      const room = pack.pieces.get(piece ?? "");
      if (!room || pieces.has(room.name)) continue;
      pieces.add(room.name);
      for (const jigsaw of room.jigsaws) pools.add(jigsaw.pool);
    }
  }
  return { pools: new Set([...pools].filter((id) => pack.pools.has(id))), pieces };
}

// What the assembler is told of Minecraft files: sizes, jigsaws, pools and bare blocks.

import { type BareBlocks, namespaced, type Xyz } from "../level/blocks.ts";
import type { Processor } from "../level/laying/processor.ts";
import type { Modifier, PieceCondition } from "./piece-condition.ts";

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
  /** Higher goes first: among the jigsaws of its piece, and for the piece that it attaches among those that wait. */
  selection: number;
  placement: number;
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
  /** With its jigsaws in their final states. */
  blocks: BareBlocks;
  /** For each cell, what it is to someone who walks. */
  footing: Uint8Array;
  /** Where its structure blocks say that each may stand. */
  marks: Record<"chest" | "spawner", Xyz[]>;
}

/** One file of an element. A list element has several, laid one over another. */
export interface Layer {
  piece: string;
  /** Its air is not placed. */
  legacy: boolean;
  /** Its processors as the pool gives them: an id or a list. */
  written: unknown;
  /** Once they are read. Layers with the same processors share the one list. */
  processors: Processor[];
}

/** What a mod adds. Depths are those of the piece that is built from, counted from 0. */
export interface Limits {
  name?: string;
  most?: number;
  minDepth?: number;
  maxDepth?: number;
  /** It is tried before the rest of its pool. */
  first?: boolean;
  /** It asks for more than a depth, so it cannot be insisted on. */
  conditional?: boolean;
  /** So many are required. */
  least?: number;
}

export interface PieceCounts extends Pick<Limits, "least" | "most" | "minDepth"> {
  structure: string;
  piece: string;
}

export interface PoolElement {
  weight: number;
  /** The first layer, whose jigsaws it has. Null where drawing it places nothing. */
  piece: string | null;
  layers: Layer[];
  limits: Limits;
  /** It may overlap other pieces and pass the reach. */
  ignoresBounds?: boolean;
  /** The pool that replaces it where nothing is attached to it. */
  deadEnd?: string;
  /** With its own depths, if it has any. */
  condition?: PieceCondition;
  modifiers: Modifier<string>[];
}

export interface Pool {
  path: string;
  elements: PoolElement[];
  fallback: string;
  /** What it asks for that we do not apply, each with what that costs. */
  unapplied: string[];
}

/** One way in which some aliases fall together: the pool that each stands for. */
export interface AliasChoice {
  weight: number;
  pools: Record<string, string>;
}

/** How far pieces may lie from the centre. */
export interface Reach {
  across: number;
  below: number;
  above: number;
}

/** A `worldgen/structure` file that is built from jigsaws. */
export interface PackStructure {
  startPool: string;
  depth?: number;
  reach?: Reach;
  /** Pools whose pieces ignore bounds when they are drawn as fallbacks. */
  unboundedFallbacks?: string[];
  startJigsaw?: string;
  expansionHack?: boolean;
  /** One choice is drawn from each group. */
  aliases: AliasChoice[][];
  unapplied: string[];
}

/** Each table is by id. */
export interface Datapack {
  /** Those of `pieceIds` that were read. */
  pieces: Map<string, BlockRoom>;
  pieceIds: Set<string>;
  pools: Map<string, Pool>;
  structures: Map<string, PackStructure>;
  counts: PieceCounts[];
  unapplied: string[];
}

/** The depth limit, as the game counts it, of a pack that does not state one. */
export const USUAL_DEPTH = 7;
export const USUAL_REACH = 80;

export interface PackStart extends Pick<PackStructure, "startPool" | "aliases"> {
  /** The structure that starts there, and its id. */
  structure?: PackStructure;
  id?: string;
}

/** Undefined when no pool is given, and the pack's structures do not agree on one. */
export function startOf(
  pack: Datapack,
  given: { startPool?: string; aliases?: Record<string, string> },
): PackStart | undefined {
  const stated = new Set([...pack.structures.values()].map(({ startPool }) => startPool));
  if (given.startPool === undefined && stated.size !== 1) return undefined;
  const startPool = namespaced(given.startPool ?? [...stated][0]!);
  const [id, structure] = [...pack.structures].find(([, each]) => each.startPool === startPool) ?? [];
  const pools = Object.fromEntries(Object.entries(given.aliases ?? {}).map((pair) => pair.map(namespaced)));
  return {
    startPool,
    id,
    structure,
    aliases: [...(given.aliases ? [[{ weight: 1, pools }]] : []), ...(structure?.aliases ?? [])],
  };
}

/** The first group that gives an alias a meaning, or -1, and the pool that it stands for in each of its choices. */
export function aliasOf(
  { aliases }: PackStart,
  id: string,
): { group: number; targets: { id: string; weight: number }[] } {
  const group = aliases.findIndex((choices) => choices.some(({ pools }) => pools[id]));
  const targets = aliases[group]?.map(({ weight, pools }) => ({ id: pools[id] ?? id, weight }));
  return { group, targets: targets ?? [{ id, weight: 1 }] };
}

/**
 * The ids of the pools and the pieces that a start leads to, and that the pack holds. `named` has also those that are
 * missing or unread, and the later members of lists and what modifiers swap in. `drawnFrom` leaves out a pool that only the start comes from.
 */
export function reachedFrom(pack: Datapack, start: PackStart) {
  const targetsOf = (id: string) => aliasOf(start, id).targets.map((target) => target.id);
  const named = { pools: new Set(targetsOf(start.startPool)), pieces: new Set<string>() };
  const [pieces, drawnFrom] = [new Set<string>(), new Set<string>()];
  const draw = (id: string) => {
    named.pools.add(id);
    drawnFrom.add(id);
  };
  for (const id of named.pools) {
    const pool = pack.pools.get(id);
    if (!pool) continue;
    draw(pool.fallback);
    for (const { piece, layers, deadEnd, modifiers } of pool.elements) {
      for (const output of modifiers.flatMap(({ outputs }) => outputs)) named.pieces.add(output);
      if (deadEnd) draw(deadEnd);
      for (const layer of layers) named.pieces.add(layer.piece);
      const room = pack.pieces.get(piece ?? "");
      if (!room || pieces.has(room.name)) continue;
      pieces.add(room.name);
      for (const jigsaw of room.jigsaws) targetsOf(jigsaw.pool).forEach(draw);
    }
  }
  return { pools: new Set([...named.pools].filter((id) => pack.pools.has(id))), pieces, named, drawnFrom };
}

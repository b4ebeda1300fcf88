// The counts and depths that mods add to a pack, as our own rules.
import { type Range, UNLIMITED } from "../core/range.ts";
import { type Datapack, type Limits, type PackStart, reachedFrom } from "./block-rooms.ts";

export interface PieceRules {
  count?: Range;
  depth?: Range;
  /** Pieces whose elements have one name share its count. One of those that have priority is required. */
  shared?: { pieces: string[]; max: number; oneOf: string[] };
}

/** Mods test the depth of the piece that is built from, counted from 0. Ours is the new piece's, counted from 1. */
export const DEPTH_SHIFT = 2;

export function rulesOfPack(pack: Datapack, start: PackStart, depthLimit: number) {
  const { pools, pieces, drawnFrom } = reachedFrom(pack, start);
  const limitsByPiece = new Map<string, Limits[]>();
  // The start is placed whatever its element says.
  for (const id of pools)
    for (const { piece, limits } of drawnFrom.has(id) ? pack.pools.get(id)!.elements : [])
      if (piece && pieces.has(piece)) limitsByPiece.set(piece, [...(limitsByPiece.get(piece) ?? []), limits]);
  const sharing = (name: string | undefined) =>
    [...limitsByPiece].filter(([, all]) => name && all.every((each) => each.name === name && each.most !== undefined));
  const isInsistedOn = ({ first, conditional, minDepth = 0 }: Limits) => first && !conditional && minDepth < depthLimit;
  const counts = pack.counts.filter(({ structure }) => structure === start.id || !pack.structures.has(structure));

  const rulesByPiece = new Map<string, PieceRules>();
  const unapplied: string[] = [];
  for (const piece of pieces) {
    const all = limitsByPiece.get(piece) ?? [{}];
    const listed = counts.findLast((each) => each.piece === piece);
    const mosts = all.map(({ most = UNLIMITED }) => most);
    const max = Math.min(Math.max(...mosts), listed?.most ?? UNLIMITED);
    if (new Set(mosts).size > 1)
      unapplied.push(`the stricter count of ${piece} (its elements differ, and the loosest holds everywhere)`);
    const others = sharing(all[0]!.name).map(([id]) => id);
    const oneOf = others.filter((other) => max > 0 && limitsByPiece.get(other)!.some(isInsistedOn));
    const shared =
      others.length > 1 && others.includes(piece) ? { pieces: others, max: Math.max(...mosts), oneOf } : undefined;

    const least = Math.max(
      Math.min(...all.map(({ minDepth = 0 }) => minDepth)),
      Math.min(listed?.minDepth ?? 0, depthLimit - 1),
    );
    const deepest = Math.max(...all.map(({ maxDepth = UNLIMITED }) => maxDepth));
    const insisted = max < UNLIMITED && !shared && all.some(isInsistedOn);
    const forced = shared ? [] : all.filter(isInsistedOn).map((each) => each.least ?? 0);
    const min = Math.min(max, Math.max(listed?.least ?? 0, Number(insisted), ...forced));
    const rules: PieceRules = shared ? { shared } : {};
    if (min > 0 || max < UNLIMITED) rules.count = { min, max };
    if (least > 0 || deepest < UNLIMITED)
      rules.depth = {
        min: least && least + DEPTH_SHIFT,
        max: Math.min(Math.max(least, deepest) + DEPTH_SHIFT, UNLIMITED),
      };
    rulesByPiece.set(piece, rules);
  }
  return { rulesByPiece, unapplied };
}

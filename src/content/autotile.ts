import type { Tileset, WangSet } from "../drawing/drawing.ts";
import { type Variants, variantsOf, withoutLoneCorners } from "./theme.ts";

const EDGES = 0x55;
const CORNERS = 0xaa;
const SLOTS_BY_TYPE = { edge: EDGES, corner: CORNERS, mixed: EDGES | CORNERS };

const countBits = (mask: number) => mask.toString(2).replaceAll("0", "").length;

/**
 * For each mask of neighbours, the tiles of one Wang colour (counted from 1) that fit it best, weighted by their
 * probabilities. Undefined when no tile has the colour.
 */
export function autotiles(tileset: Tileset, set: WangSet, color: number): Variants<number>[] | undefined {
  const probabilityById = new Map(tileset.tiles.map(({ id, probability }) => [id, probability]));
  const candidates = set.tiles
    .map(({ tile, wangId }) => ({
      number: tileset.firstNumber + tile,
      weight: probabilityById.get(tile) ?? 1,
      mask: wangId.reduce((mask, slot, bit) => mask | (Number(slot === color) << bit), 0),
    }))
    .filter(({ mask }) => mask !== 0);
  if (!candidates.length) return undefined;
  // A mixed set may use one of its colours on edges alone, or on corners alone.
  const used = candidates.reduce((all, { mask }) => all | mask, 0);
  const slots = SLOTS_BY_TYPE[set.type] & ((used & EDGES ? EDGES : 0) | (used & CORNERS ? CORNERS : 0));
  const bestFor = (joined: number) => {
    // A set of corners has no tile for a line one cell thick, which is better solid than broken.
    const wanted = joined & slots || (slots === CORNERS ? CORNERS : 0);
    const misfit = (mask: number) =>
      2 * countBits((mask ^ wanted) & slots & EDGES) + countBits((mask ^ wanted) & slots);
    const least = candidates.reduce((best, { mask }) => Math.min(best, misfit(mask)), 99);
    const fitting = candidates.filter(({ mask }) => misfit(mask) === least);
    const likely = fitting.filter(({ weight }) => weight > 0);
    if (!likely.length) return variantsOf([fitting[0]!.number]);
    return variantsOf(
      likely.map(({ number }) => number),
      likely.map(({ weight }) => weight),
    );
  };
  const joinedMasks = Array.from({ length: 256 }, (_, mask) => withoutLoneCorners(mask));
  const byJoined = new Map([...new Set(joinedMasks)].map((joined) => [joined, bestFor(joined)]));
  return joinedMasks.map((joined) => byJoined.get(joined)!);
}

// Which element of its pool each piece of a data pack is: that decides its processors, and what is laid over it.
import type { Rng } from "../../../core/random.ts";
import type { Level, Piece } from "../../../level/level.ts";
import { NO_POOL, type Triple } from "../blueprint.ts";
import { orientCuboid } from "../compile/compile.ts";
import type { PackElement, PackElements } from "../plan.ts";
import type { Assembly } from "../search/assembly.ts";
import { holdsFor } from "../search/conditions.ts";
import { poolAt } from "../search/fit.ts";

/** The search gave each piece the space that it claims, and this gives it the box of its own blocks. */
export function dressPieces(assembly: Assembly, { start, byPool, claims }: PackElements, level: Level, rng: Rng) {
  const { pieces, model } = assembly;
  for (const { index, template, variant, from, pool, candidate } of pieces) {
    if (candidate?.ignoresBounds) level.pieces[index]!.ignoresBounds = true;
    const inPool = (each: number) => byPool[each]?.[template];
    const drawn =
      from && (pool === NO_POOL ? (inPool(poolAt(model, from, 0)) ?? inPool(poolAt(model, from, 1))) : inPool(pool));
    const elements = from ? drawn : start[template];
    if (!elements) continue;
    const { layers, modifiers } =
      elements[elements.length > 1 ? Math.max(0, rng.weighted(elements.map(({ weight }) => weight))) : 0]!;
    const piece = level.pieces[index]!;
    const claim = claims[template];
    piece.asset = layers[0]!.asset;
    if (layers[0]!.legacy) piece.legacy = true;
    if (!claim && modifiers.length === 0) continue;
    const corner = piece.min;
    const frame = claim ?? layers[0]!.size;
    const posed = (layer: PackElement["layers"][number], offset: Triple = [0, 0, 0]) => {
      const { min, size } = orientCuboid({ min: offset, size: layer.size }, frame, variant);
      return { ...layer, min: min.map((at, axis) => at + corner[axis]!) as Triple, size };
    };
    const [own, ...others] = layers.map((layer) => posed(layer));
    piece.min = own!.min;
    piece.size = own!.size;
    if (others.length) piece.layers = others;
    for (const { condition, outputs, offset, delays } of modifiers) {
      if (!holdsFor(condition, pieces[index]!, assembly)) continue;
      if (delays) piece.delayed = true;
      if (outputs.length === 0) continue;
      piece.layers = [posed(rng.pick(outputs), offset)];
      piece.replaced = true;
    }
  }
  if (level.pieces.some(({ replaced }) => replaced)) moveToOrigin(level.pieces);
}

/** What a modifier swaps in may reach past the corner of the whole. */
function moveToOrigin(pieces: Piece[]): void {
  const boxes = pieces.flatMap((piece) => [piece, ...(piece.layers ?? []), ...(piece.openings ?? [])]);
  const least = [0, 1, 2].map((axis) => boxes.reduce((most, { min }) => Math.min(most, min[axis]!), 0));
  const moved = (at: Triple) => at.map((value, axis) => value - least[axis]!) as Triple;
  for (const box of boxes) box.min = moved(box.min);
  const { spawn } = pieces[0]!;
  if (spawn) spawn.at = moved(spawn.at);
}

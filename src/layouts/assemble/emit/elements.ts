// Which element of its pool each piece of a data pack is: that decides its processors, and what is laid over it.
import type { Rng } from "../../../core/random.ts";
import type { Level } from "../../../level/level.ts";
import { NO_POOL, type Triple } from "../blueprint.ts";
import { orientCuboid } from "../compile/compile.ts";
import type { PackElements } from "../plan.ts";
import type { Assembly } from "../search/assembly.ts";
import { poolAt } from "../search/fit.ts";

/** The search gave each piece the space that it claims, and this gives it the box of its own blocks. */
export function dressPieces(
  { pieces, model }: Assembly,
  { start, byPool, claims }: PackElements,
  level: Level,
  rng: Rng,
) {
  for (const { index, template, variant, from, pool, candidate } of pieces) {
    if (candidate?.ignoresBounds) level.pieces[index]!.ignoresBounds = true;
    const inPool = (each: number) => byPool[each]?.[template];
    const drawn =
      from && (pool === NO_POOL ? (inPool(poolAt(model, from, 0)) ?? inPool(poolAt(model, from, 1))) : inPool(pool));
    const elements = from ? drawn : start[template];
    if (!elements) continue;
    const { layers } =
      elements[elements.length > 1 ? Math.max(0, rng.weighted(elements.map(({ weight }) => weight))) : 0]!;
    const piece = level.pieces[index]!;
    const claim = claims[template];
    piece.asset = layers[0]!.asset;
    if (layers[0]!.legacy) piece.legacy = true;
    if (!claim) continue;
    const [own, ...others] = layers.map((layer) => {
      const { min, size } = orientCuboid({ min: [0, 0, 0], size: layer.size }, claim, variant);
      return { ...layer, min: min.map((at, axis) => at + piece.min[axis]!) as Triple, size };
    });
    piece.min = own!.min;
    piece.size = own!.size;
    if (others.length) piece.layers = others;
  }
}

// Indoors: the edge of each terrain over the floor beside it, and over terrain of a lower rank.
import { maskAround } from "../../grid/neighbours.ts";
import type { CellSurvey } from "./cell-survey.ts";
import type { Brushes, CellPainter } from "./draw-land.ts";

/** Undefined where no terrain spills. */
export function terrainBlender(
  { frame, surfaces, ground, types, blended, bridge }: CellSurvey,
  { grounds }: Brushes,
): CellPainter | undefined {
  const rankOf = (index: number) => surfaces[index]?.rank ?? 0;
  const spilling = blended.filter((index) => surfaces[index]?.spill).sort((one, other) => rankOf(one) - rankOf(other));
  if (spilling.length === 0) return undefined;
  return (at, x, y) => {
    if (!ground[at]) return;
    for (const index of spilling) {
      const { spill, shift, isDefault } = surfaces[index]!;
      // The default art is not laid over a user's own tiles.
      if (rankOf(index) <= rankOf(ground[at]!) || (isDefault && !surfaces[ground[at]!]!.isDefault)) continue;
      // Ground stays dry where a bridge lands on it.
      const tile = spill![maskAround(ground, at, frame.width, index) & ~maskAround(types, at, frame.width, bridge)];
      if (tile) grounds.put(x, y, tile + shift);
    }
  };
}

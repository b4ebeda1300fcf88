// Rugged land rises in terraces. Their north slopes stay open, so that no cliff is a closed ring, and ramps cut the rest.
import { scramble } from "../../core/hash.ts";
import { type Atlas, BLOCK } from "./atlas.ts";
import { grainAt } from "./noise.ts";
import { CLIFF, RAMP, WATER } from "./plan.ts";
import { rangeUnder, spread } from "./spread.ts";
import type { Block } from "./terrain.ts";

const RAMP_EVERY = 29;
const RAMP_WIDTH = 3;
/** A block, a column to either side and a row below. */
export const CLIFF_SCRATCH = (BLOCK + 2) * (BLOCK + 1);

/** True when it drew any. */
export function drawCliffs(atlas: Atlas, block: Block, terraces: number, scratch: Float32Array[]): boolean {
  const own = { x: block.x, y: block.y, width: BLOCK, height: BLOCK };
  if (rangeUnder(atlas, atlas.rugged, own).max <= 0) return false;
  const [tiers, rugged] = scratch as [Float32Array, Float32Array];
  const margin = block.x === 0 ? 0 : 1;
  const width = margin + BLOCK + 1;
  const around = { x: block.x - margin, y: block.y, width, height: BLOCK + 1 };
  const { sway, detailHeight } = atlas;
  const { min, max } = rangeUnder(atlas, atlas.ground, around);
  if (Math.floor((min - detailHeight) * terraces) === Math.floor((max + detailHeight) * terraces)) return false;
  spread(atlas, atlas.rugged, own, rugged);
  spread(atlas, atlas.ground, around, tiers);
  const { x: first, y: north } = around;
  for (let y = north, at = 0; y <= north + BLOCK; y++)
    for (let x = first; x < first + width; x++, at++)
      tiers[at] = (tiers[at]! + grainAt(sway, x, y) * detailHeight) * terraces;

  let drew = false;
  for (let y = 0, cell = 0; y < BLOCK; y++) {
    for (let x = 0, at = y * width + margin; x < BLOCK; x++, at++, cell++) {
      if (rugged[cell]! <= 0) continue;
      const west = x + margin === 0 ? at : at - 1;
      const tier = tiers[at]! | 0;
      const isAtEdge =
        tiers[west]! < tier ||
        tiers[at + 1]! < tier ||
        tiers[west + width]! < tier ||
        tiers[at + width]! < tier ||
        tiers[at + width + 1]! < tier;
      if (!isAtEdge || tier < 1 || block.cells[cell] === WATER) continue;
      const fallSouth = 2 * (tiers[at]! - tiers[at + width]!);
      const fallAside = Math.abs(tiers[west]! - tiers[at + 1]!);
      if (fallSouth < -0.6 * fallAside) continue;
      const along = fallSouth >= fallAside ? block.x + x : block.y + y;
      block.cells[cell] = (along + (scramble(tier) >>> 16)) % RAMP_EVERY < RAMP_WIDTH ? RAMP : CLIFF;
      drew = true;
    }
  }
  return drew;
}

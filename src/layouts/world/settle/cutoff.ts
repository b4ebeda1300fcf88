// Whether a structure would part ground that is joined. If no structure does, all that was joined on bare land still is.

import { grown, shared } from "../../../core/boxes.ts";
import type { Box } from "../../../core/geometry.ts";
import type { CellBits } from "../../../grid/cell-bits.ts";
import { NO_REGION, Regions } from "../../../grid/regions.ts";
import { OPEN } from "../plan.ts";
import { HOLDS_CLIFF, HOLDS_WATER } from "../terrain/terrain.ts";
import type { Surroundings } from "./grounds.ts";
import { overlaps, type PrefabSite } from "./site.ts";

/** A way round a structure counts only if it stays this close to it, which keeps the question local. */
export const DETOUR_ROUND = 10;

/** Outer doors count as ground, so one that is boxed in, its own or a neighbour's, is found too. */
export function cutsOff(site: PrefabSite, builder: Surroundings): boolean {
  const { survey } = builder.grounds;
  if (!site.shape.outer.includes(0)) return false;
  const ring = grown(site, 1);
  const isInTheOpen =
    survey.isInside(ring) &&
    !builder.indexes.some((index) => index.some(ring, 0, (other) => overlaps(other, ring))) &&
    survey.terrain.flagsIn(ring, HOLDS_WATER | HOLDS_CLIFF) === 0;
  if (isInTheOpen) return false;

  const frame = shared(grown(site, DETOUR_ROUND), builder.ownGround);
  const open = survey.walkableIn(frame);
  for (const other of builder.sitesIn(frame)) stamp(open, frame, other);
  const before = new Regions(open);
  const after = new Regions(stamp(open.copy(), frame, site));
  const afterByBefore = new Int32Array(before.count).fill(NO_REGION);
  for (let y = ring.y - frame.y; y < ring.y - frame.y + ring.height; y++) {
    for (let x = ring.x - frame.x; x < ring.x - frame.x + ring.width; x++) {
      const now = after.at(x, y);
      const was = now === NO_REGION ? NO_REGION : before.at(x, y);
      if (was === NO_REGION) continue;
      if (afterByBefore[was] !== NO_REGION && afterByBefore[was] !== now) return true;
      afterByBefore[was] = now;
    }
  }
  return false;
}

function stamp(open: CellBits, frame: Box, site: PrefabSite): CellBits {
  const { x: west, y: north, width, height } = shared(site, frame);
  for (let y = north; y < north + height; y++) {
    for (let x = west; x < west + width; x++) {
      const outer = site.shape.outer[(y - site.y) * site.width + x - site.x];
      if (outer === OPEN) open.add(x - frame.x, y - frame.y);
      else if (outer === 0) open.remove(x - frame.x, y - frame.y);
    }
  }
  return open;
}

// Hands a part of a world, or all of it, to the stages.
import { boxOf, fillBox, gapBetween, grown, holds, shared } from "../../../core/boxes.ts";
import type { Box, Size } from "../../../core/geometry.ts";
import { SpatialHash } from "../../../grid/spatial-hash.ts";
import type { Level } from "../../../level/level.ts";
import { TOWN_REACH } from "../../../pipeline/country.ts";
import { type Draft, KEEP_CLEAR } from "../../../pipeline/pass.ts";
import type { PrefabSite } from "../settle/site.ts";
import type { World } from "../world.ts";

/** `level` is the world's `box`, and `size` the whole world's. */
export function layCountry(draft: Draft, world: World, size: Size, box: Box, level: Level): void {
  const { start, settlement } = world;
  draft.layLevel(level, [guardsOf(settlement.sitesIn(box), box)]);
  let towns: SpatialHash<Box> | undefined;
  draft.country = {
    start: start && { x: start.x - box.x, y: start.y - box.y },
    gapToTown(x, y) {
      towns ??= townsOf(settlement.sitesIn(shared(grown(box, TOWN_REACH), boxOf(size))), box);
      const cell = { x: box.x + x, y: box.y + y, width: 1, height: 1 };
      let gap = TOWN_REACH;
      towns.some(cell, (site) => {
        gap = Math.min(gap, gapBetween(site, cell));
        return false;
      });
      return Math.max(0, gap);
    },
  };
}

function townsOf(sites: PrefabSite[], box: Box): SpatialHash<Box> {
  const towns = new SpatialHash<Box>(6);
  for (const site of sites) if (site.town) towns.add(site, shared(grown(site, TOWN_REACH), box));
  return towns;
}

/** Stages put nothing on a structure but in the bare cells of its rooms. A crossing is left free to take a gate. */
function guardsOf(sites: PrefabSite[], box: Box): Uint8Array {
  const guards = new Uint8Array(box.width * box.height);
  for (const site of sites) {
    const { shape } = site;
    if (!site.prefab.span) fillBox(guards, box, site, KEEP_CLEAR);
    for (const spans of shape.rooms)
      for (const [y, first, last] of spans)
        for (let x = first; x <= last; x++)
          if (holds(box, site.x + x, site.y + y))
            guards[(site.y + y - box.y) * box.width + site.x + x - box.x] =
              shape.guards[y * shape.width + x]! & KEEP_CLEAR;
  }
  return guards;
}

// Hands a part of a world, or all of it, to the stages.
import { boxOf, fillBox, grown, holds, shared, spanning } from "../../../core/boxes.ts";
import type { Box, Size } from "../../../core/geometry.ts";
import { append } from "../../../core/lists.ts";
import { SpatialHash } from "../../../grid/spatial-hash.ts";
import type { Level } from "../../../level/level.ts";
import { TOWN_REACH } from "../../../pipeline/country.ts";
import type { Draft } from "../../../pipeline/draft.ts";
import { KEEP_CLEAR } from "../../../pipeline/guards.ts";
import type { PrefabSite } from "../settle/site.ts";
import type { World } from "../world.ts";

/** `level` is the world's `box`, and `size` the whole world's. */
export function layCountry(draft: Draft, world: World, size: Size, box: Box, level: Level): void {
  const { start, settlement } = world;
  draft.layLevel(level, [guardsOf(settlement.sitesIn(box), box)]);
  let towns: SpatialHash<Int32Array> | undefined;
  draft.country = {
    start: start && { x: start.x - box.x, y: start.y - box.y },
    gapToTown(x, y) {
      towns ??= townsOf(settlement.sitesIn(shared(grown(box, TOWN_REACH), boxOf(size))), box);
      let gap = TOWN_REACH;
      towns.some({ x, y, width: 1, height: 1 }, (edges) => {
        gap = Math.min(gap, gapToNearest(edges, x, y));
        return false;
      });
      return Math.max(0, gap);
    },
  };
}

/** Each town as the west, north, east and south cells of its structures in turn, counted from the corner of `box`. */
function townsOf(sites: PrefabSite[], box: Box): SpatialHash<Int32Array> {
  const partsByTown = new Map<string, Box[]>();
  for (const { town, x, y, width, height } of sites)
    if (town) append(partsByTown, town.id, { x: x - box.x, y: y - box.y, width, height });
  const towns = new SpatialHash<Int32Array>(5);
  for (const parts of partsByTown.values()) {
    const edges = new Int32Array(4 * parts.length);
    for (const [i, { x, y, width, height }] of parts.entries()) edges.set([x, y, x + width - 1, y + height - 1], 4 * i);
    towns.add(edges, shared(grown(parts.reduce(spanning), TOWN_REACH), boxOf(box)));
  }
  return towns;
}

function gapToNearest(edges: Int32Array, x: number, y: number): number {
  let steps = TOWN_REACH + 1;
  for (let i = 0; i < edges.length; i += 4)
    steps = Math.min(steps, Math.max(edges[i]! - x, edges[i + 1]! - y, x - edges[i + 2]!, y - edges[i + 3]!));
  return steps - 1;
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

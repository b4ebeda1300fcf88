// Structures that are on a map and are not in the world's plan: those of another version, recipe or seed.
import { gapBetween } from "../../core/boxes.ts";
import type { Box } from "../../core/geometry.ts";
import { allObjects, valuesOf } from "../../drawing/drawing.ts";
import type { WorldPlan } from "../../layouts/world/plan.ts";
import { idOf, type PrefabSite } from "../../layouts/world/settle/site.ts";
import type { World } from "../../layouts/world/world.ts";
import type { Canvas } from "./canvas.ts";

/** Leaves a doorstep, and a way to it. */
const LEAST_GAP = 2;

export interface Strangers {
  /** Whether a site would be nearer to one than the spacing of either allows. */
  crowd(site: PrefabSite): boolean;
  /** Whether a box lies in the clearing of one. */
  clear(box: Box): boolean;
}

/** Those near `frame`. Boxes are in the world's cells. */
export function strangersOn(canvas: Canvas, frame: Box, world: World, { prefabs }: WorldPlan): Strangers {
  const { layers, tileWidth, tileHeight } = canvas.map;
  const corner = canvas.onMap({ x: 0, y: 0, width: 0, height: 0 });
  const strangers = allObjects(layers).flatMap((object) => {
    if (object.class !== "structure") return [];
    const box = {
      x: Math.round(object.x / tileWidth) - corner.x,
      y: Math.round(object.y / tileHeight) - corner.y,
      width: Math.round(object.width / tileWidth),
      height: Math.round(object.height / tileHeight),
    };
    const { spacing = 0, clearing = 0 } = prefabs.find(({ id }) => id === valuesOf(object.properties).prefab) ?? {};
    if (gapBetween(box, frame) > Math.max(spacing, clearing, ...prefabs.map((prefab) => prefab.spacing))) return [];
    const isPlanned = world.settlement.sitesIn(box).some((site) => idOf(site) === object.name);
    return isPlanned ? [] : [{ box, spacing: Math.max(spacing, LEAST_GAP), clearing: Math.max(clearing, 1) }];
  });
  return {
    crowd: (site) =>
      strangers.some(({ box, spacing }) => gapBetween(site, box) < Math.max(spacing, site.prefab.spacing)),
    clear: (thing) => strangers.some(({ box, clearing }) => gapBetween(thing, box) < clearing),
  };
}

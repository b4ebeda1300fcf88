// Two doors are joined when no third is nearer to both, and so are two towns. That is decided locally, and links all
// that are within reach.

import { grown, shared, spanning } from "../../../core/boxes.ts";
import type { Box, Point } from "../../../core/geometry.ts";
import { cellOf, distanceSquared, type PartOf } from "../settle/site.ts";

/** How far a road may stray outside the box of its ends. */
export const DETOUR = 14;
export const ROADS_KEPT = 32768;
/** A road that matters is searched for this many times as hard as the cells between its ends. */
export const LONG_PATIENCE = 160;

export const withWays: PartOf = (site) => (site.extent ? spanning(site, site.extent) : site);
export const isBefore = (a: Point, b: Point): boolean => (b.y - a.y || b.x - a.x) > 0;

export function corridorOf(from: Point, to: Point, map: Box, detour = DETOUR): Box {
  const x = Math.max(0, Math.min(from.x, to.x) - detour);
  const y = Math.max(0, Math.min(from.y, to.y) - detour);
  const east = Math.min(map.width, Math.max(from.x, to.x) + detour + 1);
  return { x, y, width: east - x, height: Math.min(map.height, Math.max(from.y, to.y) + detour + 1) - y };
}

export const keyOf = (from: Point, to: Point, map: Box): number =>
  (from.y * map.width + from.x) * 0x400000 + (to.y - from.y) * 0x800 + to.x - from.x + 0x400;

/** Holds every point that is nearer to both than they are to each other. */
export function lensOf(from: Point, to: Point): Box {
  const length = Math.ceil(Math.sqrt(distanceSquared(from, to))) + 1;
  const middle = { x: (from.x + to.x) >> 1, y: (from.y + to.y) >> 1 };
  // A lens is the square root of 3 times as long as it is wide.
  const round = grown(cellOf(middle), Math.ceil(0.87 * length) + 1);
  return shared(shared(grown(cellOf(from), length), grown(cellOf(to), length)), round);
}

export function isAnyBetween(others: Point[], from: Point, to: Point): boolean {
  const length = distanceSquared(from, to);
  for (const other of others)
    if (distanceSquared(other, from) < length && distanceSquared(other, to) < length) return true;
  return false;
}

/** Pairs of x and y. */
export function packed(way: Point[]): Uint16Array {
  const cells = new Uint16Array(2 * way.length);
  for (let i = 0; i < way.length; i++) {
    cells[2 * i] = way[i]!.x;
    cells[2 * i + 1] = way[i]!.y;
  }
  return cells;
}

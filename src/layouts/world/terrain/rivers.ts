// Draws the rivers of the atlas on a block. Each node's stretch is a curve, bent by noise into meanders.
import type { Point } from "../../../core/geometry.ts";
import { grainAt } from "../../../grid/noise.ts";
import { RIVER, TOP, WATER } from "../plan.ts";
import { type Atlas, BLOCK } from "./atlas.ts";
import { NOWHERE } from "./drainage.ts";

/** A block's cells, and the level of each that is river. */
export interface Bed extends Point {
  cells: Uint8Array;
  levels: Uint8Array;
}

/** A band of half this width has no diagonal gap to walk through. */
const NARROWEST = 0.85;
const WIDEST = 4.5;
const MEANDER = 7;
const WAVELENGTH = 23;
/** Bending makes a river at most this many times as long. */
const MOST_STRETCH = 4;
const SAMPLES_A_RADIUS = 2.8;
const HALF_BLOCK = BLOCK / 2;

/** True when a river runs over the block. */
export function drawRivers(atlas: Atlas, block: Bed): boolean {
  const { step, flow, downstream, springFlow, drained } = atlas;
  const margin = 1.5 * step + MEANDER + WIDEST;
  const first = (cell: number) => Math.max(0, Math.ceil((cell - margin) / step));
  const last = (cell: number, nodes: number) => Math.min(nodes - 1, Math.floor((cell + BLOCK + margin) / step));
  let drew = false;
  for (let y = first(block.y), lastY = last(block.y, drained.height); y <= lastY; y++) {
    for (let x = first(block.x), lastX = last(block.x, drained.width); x <= lastX; x++) {
      const node = y * drained.width + x;
      if (flow[node]! >= springFlow && downstream[node]! >= 0) drew = drawStretch(atlas, block, node) || drew;
    }
  }
  return drew;
}

/** From halfway to the next node until halfway to the one after, where every tributary's stretch ends too. */
function drawStretch(atlas: Atlas, block: Bed, node: number): boolean {
  const { downstream, levels, sway, step } = atlas;
  const next = downstream[node]!;
  const atMouth = downstream[next] === NOWHERE;
  const after = atMouth ? next : downstream[next]!;
  const bend = placeOf(atlas, next);
  const margin = step / 2 + MEANDER + radiusOf(atlas, atMouth ? node : next) + 1;
  if (distanceTo(block, bend.x, bend.y) > margin) return false;
  const source = placeOf(atlas, node);
  const end = placeOf(atlas, after);
  const fromLevel = Math.max(0, levels[node]!);
  const toLevel = Math.max(0, levels[next]!);
  const fromRadius = radiusOf(atlas, node);
  const toRadius = atMouth ? fromRadius : radiusOf(atlas, next);
  const reach = MEANDER + toRadius + 1;
  const length = step * (atMouth ? 2 : 1) * (source.x === bend.x || source.y === bend.y ? 1.2 : 1.42);
  const samples = Math.ceil((length * SAMPLES_A_RADIUS) / fromRadius);
  const eastRim = (atlas.drained.width - 1) * step;
  const southRim = (atlas.drained.height - 1) * step;
  const isNearRim = Math.min(bend.x, bend.y, eastRim - bend.x, southRim - bend.y) < step + MEANDER;
  let drew = false;
  const samplesACell = samples / length;
  for (let i = 0; i <= samples; i++) {
    const t = i / samples;
    const early = 0.5 * (1 - t) * (1 - t);
    const late = 0.5 * t * t;
    const x = bend.x + (source.x - bend.x) * early + (end.x - bend.x) * late;
    const y = bend.y + (source.y - bend.y) * early + (end.y - bend.y) * late;
    const beyond = distanceTo(block, x, y) - reach;
    if (beyond > 0) {
      i += (beyond * samplesACell) | 0;
      continue;
    }
    // It straightens to end on the mouth's own node, which is sure to be open water, and to stay on the map.
    const inland = isNearRim ? Math.min(MEANDER, x, y, eastRim - x, southRim - y) : MEANDER;
    const meander = atMouth ? inland * (1 - t) : inland;
    const bentX = x + meander * swing(swayBetween(sway, x, y), y);
    const bentY = y + meander * swing(swayBetween(sway, x + 101, y + 57), x);
    const clear = distanceTo(block, bentX, bentY) - toRadius;
    if (clear > 0) {
      i += ((clear * samplesACell) / MOST_STRETCH) | 0;
      continue;
    }
    const level = Math.round((fromLevel + (toLevel - fromLevel) * t) * TOP) | 0;
    wet(block, bentX - block.x, bentY - block.y, fromRadius + (toRadius - fromRadius) * t * t, level);
    drew = true;
  }
  return drew;
}

function distanceTo(block: Point, x: number, y: number): number {
  const across = Math.abs(x - block.x - HALF_BLOCK);
  const down = Math.abs(y - block.y - HALF_BLOCK);
  return Math.max(across, down) - HALF_BLOCK;
}

function placeOf({ drained, step }: Atlas, node: number): Point {
  return { x: (node % drained.width) * step, y: Math.floor(node / drained.width) * step };
}

function radiusOf({ flow, springFlow }: Atlas, node: number): number {
  return Math.min(WIDEST, NARROWEST + 0.55 * (Math.sqrt(flow[node]! / springFlow) - 1));
}

/** From -1 to 1: noise, and a wave that keeps a river bending where the noise happens to be level. */
function swing(noise: number, along: number): number {
  const turns = along / WAVELENGTH + 0.4 * noise;
  const phase = 2 * (turns - Math.floor(turns)) - 1;
  return 0.75 * noise + phase * (1 - Math.abs(phase));
}

function swayBetween(sway: Float32Array, x: number, y: number): number {
  const west = x | 0;
  const north = y | 0;
  const here = grainAt(sway, west, north);
  return (
    here + (grainAt(sway, west + 1, north) - here) * (x - west) + (grainAt(sway, west, north + 1) - here) * (y - north)
  );
}

function wet({ cells, levels }: Bed, centreX: number, centreY: number, radius: number, level: number): void {
  const [river, water] = [RIVER, WATER];
  const south = Math.min(BLOCK - 1, Math.floor(centreY + radius) | 0);
  for (let y = Math.max(0, Math.ceil(centreY - radius) | 0); y <= south; y++) {
    const halfSquared = radius * radius - (y - centreY) * (y - centreY);
    const half = halfSquared > 0 ? Math.sqrt(halfSquared) : 0;
    const last = y * BLOCK + Math.min(BLOCK - 1, Math.floor(centreX + half) | 0);
    for (let at = y * BLOCK + Math.max(0, Math.ceil(centreX - half) | 0); at <= last; at++) {
      const cell = cells[at];
      if (cell === river ? level >= levels[at]! : cell === water) continue;
      levels[at] = level;
      cells[at] = river;
    }
  }
}

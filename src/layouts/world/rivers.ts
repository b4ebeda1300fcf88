// Draws the rivers of the atlas on a block. Each node's stretch is a curve, bent by noise into meanders.
import type { Point } from "../../core/geometry.ts";
import { type Atlas, BLOCK } from "./atlas.ts";
import { NOWHERE } from "./drainage.ts";
import { grainAt } from "./noise.ts";
import { RIVER, TOP, WATER } from "./plan.ts";
import type { Block } from "./terrain.ts";

/** A band of half this width has no diagonal gap to walk through. */
const NARROWEST = 0.85;
const WIDEST = 4;
const MEANDER = 6;
const SAMPLES_A_CELL = 2.5;

export function drawRivers(atlas: Atlas, block: Block): void {
  const { step, flow, downstream, springFlow, drained } = atlas;
  const margin = 1.5 * step + MEANDER + WIDEST;
  const first = (cell: number) => Math.max(0, Math.ceil((cell - margin) / step));
  const last = (cell: number, nodes: number) => Math.min(nodes - 1, Math.floor((cell + BLOCK + margin) / step));
  for (let y = first(block.y), lastY = last(block.y, drained.height); y <= lastY; y++) {
    for (let x = first(block.x), lastX = last(block.x, drained.width); x <= lastX; x++) {
      const node = y * drained.width + x;
      if (flow[node]! >= springFlow && downstream[node]! >= 0) drawStretch(atlas, block, node);
    }
  }
}

/** From halfway to the next node until halfway to the one after, where every tributary's stretch ends too. */
function drawStretch(atlas: Atlas, block: Block, node: number): void {
  const { downstream, levels, sway, step } = atlas;
  const next = downstream[node]!;
  const atMouth = downstream[next] === NOWHERE;
  const after = atMouth ? next : downstream[next]!;
  const [source, bend, end] = [placeOf(atlas, node), placeOf(atlas, next), placeOf(atlas, after)];
  const fromLevel = Math.max(0, levels[node]!);
  const toLevel = Math.max(0, levels[next]!);
  const fromRadius = radiusOf(atlas, node);
  const toRadius = atMouth ? fromRadius : radiusOf(atlas, next);
  const reach = MEANDER + toRadius + 1;
  const samples = Math.ceil(step * SAMPLES_A_CELL * (atMouth ? 3 : 1.6));
  for (let i = 0; i <= samples; i++) {
    const t = i / samples;
    const early = 0.5 * (1 - t) * (1 - t);
    const late = 0.5 * t * t;
    const x = bend.x + (source.x - bend.x) * early + (end.x - bend.x) * late;
    const y = bend.y + (source.y - bend.y) * early + (end.y - bend.y) * late;
    if (x < block.x - reach || y < block.y - reach || x > block.x + BLOCK + reach || y > block.y + BLOCK + reach)
      continue;
    // It straightens to end on the mouth's own node, which is sure to be open water, and to stay on the map.
    const inland = Math.min(x, y, (atlas.drained.width - 1) * step - x, (atlas.drained.height - 1) * step - y);
    const meander = Math.min(MEANDER, inland) * (atMouth ? 1 - t : 1);
    const bentX = x + meander * swayBetween(sway, x, y);
    const bentY = y + meander * swayBetween(sway, x + 101, y + 57);
    const level = Math.round((fromLevel + (toLevel - fromLevel) * t) * TOP);
    wet(block, bentX - block.x, bentY - block.y, fromRadius + (toRadius - fromRadius) * t * t, level);
  }
}

function placeOf({ drained, step }: Atlas, node: number): Point {
  return { x: (node % drained.width) * step, y: Math.floor(node / drained.width) * step };
}

function radiusOf({ flow, springFlow }: Atlas, node: number): number {
  return Math.min(WIDEST, NARROWEST + 0.42 * (Math.sqrt(flow[node]! / springFlow) - 1));
}

function swayBetween(sway: Float32Array, x: number, y: number): number {
  const west = x | 0;
  const north = y | 0;
  const here = grainAt(sway, west, north);
  return (
    here + (grainAt(sway, west + 1, north) - here) * (x - west) + (grainAt(sway, west, north + 1) - here) * (y - north)
  );
}

function wet({ cells, elevation }: Block, centreX: number, centreY: number, radius: number, level: number): void {
  const east = Math.min(BLOCK - 1, Math.floor(centreX + radius));
  const south = Math.min(BLOCK - 1, Math.floor(centreY + radius));
  for (let y = Math.max(0, Math.ceil(centreY - radius)); y <= south; y++) {
    for (let x = Math.max(0, Math.ceil(centreX - radius)); x <= east; x++) {
      const at = y * BLOCK + x;
      if (cells[at] === WATER || (x - centreX) * (x - centreX) + (y - centreY) * (y - centreY) > radius * radius)
        continue;
      if (cells[at] !== RIVER || level < elevation[at]!) elevation[at] = level;
      cells[at] = RIVER;
    }
  }
}

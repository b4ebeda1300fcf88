// What is worked out once for the whole map, on a coarse grid. Any block of cells follows from it alone.
import type { Box, Size } from "../../../core/geometry.ts";
import { streamFor } from "../../../core/random.ts";
import { grainOf } from "../../../grid/noise.ts";
import type { TerrainPlan, WorldPlan } from "../plan.ts";
import { type Drainage, drain } from "./drainage.ts";
import { type Climate, climateOf, type Grid, heightsOf, ruggednessOf } from "./relief.ts";

/** Terrain is made in square blocks of this side. Every step of the grid divides it. */
export const BLOCK_BITS = 5;
export const BLOCK = 1 << BLOCK_BITS;

/** A box, cut where blocks meet, or squares of a smaller `side`. */
export function partsOf({ x: west, y: north, width, height }: Box, side = BLOCK): Box[] {
  const parts: Box[] = [];
  const next = (cell: number, end: number) => Math.min(end, (cell & -side) + side);
  for (let y = north; y < north + height; y = next(y, north + height))
    for (let x = west; x < west + width; x = next(x, west + width))
      parts.push({ x, y, width: next(x, west + width) - x, height: next(y, north + height) - y });
  return parts;
}

export interface Atlas extends Grid, Climate, Drainage {
  /** The nodes that lie on the map. The drainage covers these alone, and every other field the whole grid. */
  drained: Size;
  /** The surface: of the land, of a lake, or of a valley that a river has cut. */
  ground: Float32Array;
  /** Height above the nearest standing water, and below 0 under it. */
  dryness: Float32Array;
  rugged: Float32Array;
  /** Fine noise, and how much height it stands for. */
  detail: Float32Array;
  detailHeight: number;
  /** Smooth noise, which bends rivers, cliffs and roads. */
  sway: Float32Array;
  /** The flow at which a river rises. */
  springFlow: number;
}

function gridFor({ width, height }: Size): Grid {
  const side = Math.sqrt(width * height);
  const step = side <= 1024 ? 4 : side <= 4096 ? 8 : 16;
  // Whole blocks, and a node beyond, so that every cell and its neighbours lie between nodes.
  const nodes = (cells: number) => (Math.ceil(cells / BLOCK) * BLOCK) / step + 2;
  return { width: nodes(width), height: nodes(height), step };
}

export function atlasOf(plan: WorldPlan, seed: string): Atlas {
  const { terrain } = plan;
  const grid = gridFor(plan);
  const onMap = { width: Math.ceil(plan.width / grid.step), height: Math.ceil(plan.height / grid.step) };
  const land = { ...grid, width: Math.max(2, onMap.width), height: Math.max(2, onMap.height) };
  const heights = heightsOf(land, terrain, seed);
  const climate = climateOf(land, heights, terrain, seed);
  const rugged = ruggednessOf(land, heights, terrain, seed);

  const detailHeight = Math.min(0.03, 2.6 / terrain.scale);
  const outlet = -1.05 * detailHeight;
  if (terrain.sea === 0) liftOutOfSea(heights, outlet, terrain);
  else sinkLowest(heights, outlet);
  const drainage = drain(land, heights, climate.moisture, {
    outlet,
    deepestLake: terrain.lakes * terrain.lakes * 0.13,
    wander: (0.9 * grid.step) / terrain.scale,
    salt: streamFor(seed, "world", "drainage").word(),
  });
  const springFlow = springFlowOf(terrain, grid.step);
  const { ground, dryness } = settleWater(land, heights, drainage, springFlow, detailHeight);
  const padded = (values: Float32Array) => pad(values, land, grid);
  return {
    ...grid,
    ...drainage,
    drained: land,
    ground: padded(ground),
    dryness: padded(dryness),
    moisture: padded(climate.moisture),
    temperature: padded(climate.temperature),
    rugged: padded(rugged),
    detail: grainOf({ wavelength: 32, count: 4, roughness: 0.6 }, streamFor(seed, "world", "detail")),
    sway: grainOf({ wavelength: 32, count: 2, roughness: 0.7 }, streamFor(seed, "world", "sway")),
    detailHeight,
    springFlow,
  };
}

/** In nodes' worth of rain. */
function springFlowOf({ rivers, scale }: TerrainPlan, step: number): number {
  return rivers === 0 ? Infinity : Math.max(3, (1.6 * Math.min(scale, 240)) / (rivers * rivers * step * step));
}

/** With no sea, one pond is left for rivers and lakes to drain to. */
function liftOutOfSea(heights: Float32Array, outlet: number, { rivers, lakes }: TerrainPlan): void {
  for (let node = 0; node < heights.length; node++) heights[node] = heights[node]! * (1 + outlet) - outlet;
  if (rivers > 0 || lakes > 0) sinkLowest(heights, 4 * outlet);
}

function sinkLowest(heights: Float32Array, depth: number): void {
  let lowest = 0;
  for (let node = 1; node < heights.length; node++) if (heights[node]! < heights[lowest]!) lowest = node;
  heights[lowest] = Math.min(heights[lowest]!, 1.01 * depth);
}

function settleWater(size: Size, heights: Float32Array, drainage: Drainage, springFlow: number, shallows: number) {
  const { width, height } = size;
  const { levels, flow } = drainage;
  const ground = heights.slice();
  const dryness = heights.slice();
  for (let node = 0; node < heights.length; node++) {
    const level = levels[node]!;
    if (heights[node]! <= 0) continue;
    if (level > heights[node]! || flow[node]! >= springFlow) ground[node] = Math.max(0, level);
    // A hollow too shallow to hold a shoreline is a flat meadow.
    if (level - heights[node]! < 0.5 * shallows) continue;
    const lakeY = Math.floor(node / width);
    const lakeX = node - lakeY * width;
    for (let y = Math.max(0, lakeY - 2); y <= lakeY + 2 && y < height; y++) {
      for (let x = Math.max(0, lakeX - 2); x <= lakeX + 2 && x < width; x++) {
        const near = y * width + x;
        const bank = levels[near]! < level ? shallows : heights[near]! - level + 0.5 * shallows;
        dryness[near] = Math.min(dryness[near]!, bank);
      }
    }
  }
  return { ground, dryness };
}

/** Repeats the last column and row. */
function pad(values: Float32Array, from: Size, to: Size): Float32Array {
  const padded = new Float32Array(to.width * to.height);
  for (let y = 0; y < to.height; y++) {
    const first = Math.min(y, from.height - 1) * from.width;
    padded.set(values.subarray(first, first + from.width), y * to.width);
    padded.fill(values[first + from.width - 1]!, y * to.width + from.width, (y + 1) * to.width);
  }
  return padded;
}

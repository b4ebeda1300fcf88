// The lie of the land and its climate, on the coarse grid of the atlas.
import type { Size } from "../../../core/geometry.ts";
import { streamFor } from "../../../core/random.ts";
import { type Field, noiseField, quantile, sample } from "../../../grid/noise.ts";
import type { TerrainPlan } from "../plan.ts";

/** Nodes `step` cells apart, the first of them on cell 0, 0. */
export interface Grid extends Size {
  step: number;
}

const WIDEST_CONTINENT = 8;

/** Noise from `wavelength` cells down to what the grid can hold, or to `most` octaves. */
function noiseOn(grid: Grid, seed: string, name: string, wavelength: number, most: number, roughness = 0.5): Field {
  const first = Math.max(2, wavelength / grid.step);
  const count = Math.min(most, 31 - Math.clz32(first));
  return noiseField(grid, { wavelength: first, count, roughness }, streamFor(seed, "world", name));
}

/** 0 at sea level and 1 at the highest peak. */
export function heightsOf(grid: Grid, plan: TerrainPlan, seed: string): Float32Array {
  const { width, height, step } = grid;
  const { scale, island } = plan;
  const widest = Math.max(scale, Math.min(WIDEST_CONTINENT * scale, (Math.max(width, height) * step) / 3));
  const land = noiseOn(grid, seed, "land", widest, 8, 0.56);
  const ridges = noiseOn(grid, seed, "ridges", scale * 0.8, 3).values;
  const driftX = noiseOn(grid, seed, "drift east", scale * 0.6, 2).values;
  const driftY = noiseOn(grid, seed, "drift south", scale * 0.6, 2).values;
  const drift = (0.13 * scale) / step;
  const heights = new Float32Array(width * height);
  for (let y = 0, node = 0; y < height; y++) {
    const south = (2 * y) / (height - 1) - 1;
    for (let x = 0; x < width; x++, node++) {
      const east = (2 * x) / (width - 1) - 1;
      const outward = 1 - (1 - east * east) * (1 - south * south);
      const bent = sample(land, x + driftX[node]! * drift, y + driftY[node]! * drift);
      heights[node] = bent - island * (1.2 * outward + 1.8 * outward * outward * outward * outward);
    }
  }
  raiseFromSea(heights, ridges, plan.sea);
  return heights;
}

/** Gives wide lowlands, and ridges that grow with height. */
function raiseFromSea(heights: Float32Array, ridges: Float32Array, sea: number): void {
  let lowest = heights[0]!;
  let highest = lowest;
  for (let node = 0; node < heights.length; node++) {
    lowest = Math.min(lowest, heights[node]!);
    highest = Math.max(highest, heights[node]!);
  }
  if (sea === 1) return void heights.fill(-1);
  const seaLevel = sea === 0 ? lowest : quantile(heights, sea);
  const perUnit = 1 / Math.max(highest - seaLevel, 1e-6);
  let peak = 1e-6;
  for (let node = 0; node < heights.length; node++) {
    const rise = (heights[node]! - seaLevel) * perUnit;
    const crest = Math.max(0, 1 - 1.6 * Math.abs(ridges[node]!));
    heights[node] = rise * 0.45 + (rise > 0 ? rise * rise * (0.25 + 0.5 * crest * crest) : 0);
    peak = Math.max(peak, heights[node]!);
  }
  for (let node = 0; node < heights.length; node++) heights[node] = Math.max(-1, heights[node]! / peak);
}

export interface Climate {
  moisture: Float32Array;
  temperature: Float32Array;
}

/** Both from 0 to 1, more or less. Lowlands are wetter; heights and the north are colder. */
export function climateOf(grid: Grid, heights: Float32Array, plan: TerrainPlan, seed: string): Climate {
  const moisture = noiseOn(grid, seed, "moisture", plan.scale * 0.9, 4, 0.6).values;
  const temperature = noiseOn(grid, seed, "temperature", plan.scale * 2, 3).values;
  // A small map is one valley, and a large one has latitudes.
  const latitudes = Math.min(0.5, (grid.height * grid.step) / 2400);
  for (let y = 0, node = 0; y < grid.height; y++) {
    const warmth = plan.temperature + 0.1 + latitudes * (y / grid.height - 0.5);
    for (let x = 0; x < grid.width; x++, node++) {
      const rise = Math.max(0, heights[node]!);
      moisture[node] = plan.moisture + 0.02 + 0.36 * moisture[node]! - 0.08 * rise;
      temperature[node] = warmth + 0.2 * temperature[node]! - 0.42 * rise;
    }
  }
  return { moisture, temperature };
}

/** Above 0 where terraces end in cliffs: the steepest `cliffs` share of the land, roughly. */
export function ruggednessOf(grid: Grid, heights: Float32Array, plan: TerrainPlan, seed: string): Float32Array {
  const { width, height } = grid;
  if (plan.cliffs === 0 || plan.cliffs === 1) return new Float32Array(width * height).fill(plan.cliffs - 0.5);
  const rugged = noiseOn(grid, seed, "crags", plan.scale * 0.3, 2).values;
  for (let node = 0; node < rugged.length; node++) rugged[node] = 0.3 * rugged[node]! + Math.max(0, heights[node]!);
  const threshold = quantile(rugged, 1 - plan.cliffs * (1 - plan.sea));
  for (let node = 0; node < rugged.length; node++) rugged[node]! -= threshold;
  return rugged;
}

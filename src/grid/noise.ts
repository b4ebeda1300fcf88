import type { Size } from "../core/geometry.ts";
import { hashPlace } from "../core/hash.ts";
import type { Rng } from "../core/random.ts";

export interface Field extends Size {
  values: Float32Array;
}

export interface Octaves {
  /** Of the first octave, in samples. Each one after it has half the wavelength. */
  wavelength: number;
  count: number;
  /** How much of its strength each octave passes to the next. */
  roughness: number;
  /** The field repeats. Its sides must be multiples of every wavelength. */
  tiled?: boolean;
}

export const fade = (t: number) => t * t * t * (t * (t * 6 - 15) + 10);

/** Fractal gradient noise, mostly between -1 and 1. */
export function noiseField({ width, height }: Size, octaves: Octaves, rng: Rng): Field {
  const field = { width, height, values: new Float32Array(width * height) };
  let strength = 1.6;
  for (let octave = 0, { wavelength } = octaves; octave < octaves.count; octave++) {
    addOctave(field, wavelength, strength, octaves.tiled ? width / wavelength : 0, rng);
    wavelength /= 2;
    strength *= octaves.roughness;
  }
  return field;
}

/** Works along rows: between two lattice columns a row is a blend of two straight lines, found once. */
function addOctave({ width, height, values }: Field, wavelength: number, strength: number, period: number, rng: Rng) {
  const salt = rng.word();
  const [shiftX, shiftY] = [rng.fraction(), rng.fraction()];
  const columns = Math.floor(width / wavelength) + 3;
  const columnByX = new Int32Array(width);
  const endByColumn = new Int32Array(columns);
  const offsetByX = new Float64Array(width);
  const fadeByX = new Float64Array(width);
  for (let x = 0; x < width; x++) {
    columnByX[x] = x / wavelength + shiftX;
    endByColumn[columnByX[x]!] = x + 1;
    offsetByX[x] = x / wavelength + shiftX - columnByX[x]!;
    fadeByX[x] = fade(offsetByX[x]!);
  }
  const gradientsOf = (row: number) => {
    const gradients = new Float64Array(2 * columns);
    for (let column = 0; column < columns; column++) {
      const bits = period ? hashPlace(salt, column % period, row % period) : hashPlace(salt, column, row);
      gradients[2 * column] = ((bits >> 16) / 32768) * strength;
      gradients[2 * column + 1] = (((bits << 16) >> 16) / 32768) * strength;
    }
    return gradients;
  };
  const slopes = new Float64Array(columns);
  const levels = new Float64Array(columns);
  let above = gradientsOf(0);
  let below = gradientsOf(1);
  for (let y = 0, row = 0; y < height; y++) {
    while (y / wavelength + shiftY >= row + 1) [above, below] = [below, gradientsOf(++row + 1)];
    const down = y / wavelength + shiftY - row;
    const blend = fade(down);
    for (let column = 0; column < columns; column++) {
      slopes[column] = above[2 * column]! * (1 - blend) + below[2 * column]! * blend;
      levels[column] = above[2 * column + 1]! * down * (1 - blend) + below[2 * column + 1]! * (down - 1) * blend;
    }
    for (let x = 0, at = y * width; x < width; ) {
      const column = columnByX[x]!;
      const slope = slopes[column]!;
      const level = levels[column]!;
      const slopeChange = slopes[column + 1]! - slope;
      const levelChange = levels[column + 1]! - slopes[column + 1]! - level;
      for (const end = endByColumn[column]!; x < end; x++, at++) {
        const along = offsetByX[x]!;
        values[at]! += slope * along + level + (slopeChange * along + levelChange) * fadeByX[x]!;
      }
    }
  }
}

/** The value between samples. Beyond the field, that of its border. */
export function sample({ width, height, values }: Field, atX: number, atY: number): number {
  const x = Math.max(0, Math.min(width - 1.001, atX));
  const y = Math.max(0, Math.min(height - 1.001, atY));
  const at = (y | 0) * width + (x | 0);
  const along = x - (x | 0);
  const upper = values[at]! + (values[at + 1]! - values[at]!) * along;
  const lower = values[at + width]! + (values[at + width + 1]! - values[at + width]!) * along;
  return upper + (lower - upper) * (y - (y | 0));
}

const GRAIN_BITS = 8;
export const GRAIN_SIDE = 1 << GRAIN_BITS;

/** Noise that repeats, from -1 to 1: the detail that is too fine for the atlas. Read it with `grainAt`. */
export function grainOf(octaves: Octaves, rng: Rng): Float32Array {
  const { values } = noiseField({ width: GRAIN_SIDE, height: GRAIN_SIDE }, { ...octaves, tiled: true }, rng);
  for (let at = 0; at < values.length; at++) values[at] = Math.max(-1, Math.min(1, values[at]!));
  return values;
}

export const grainIndex = (x: number, y: number): number =>
  ((y & (GRAIN_SIDE - 1)) << GRAIN_BITS) | (x & (GRAIN_SIDE - 1));

export const grainAt = (grain: Float32Array, x: number, y: number): number => grain[grainIndex(x, y)]!;

/** The value below which `share` of the values lie, judged from a few thousand of them. */
export function quantile(values: Float32Array, share: number): number {
  const count = Math.min(values.length, 4099);
  const picked = new Float32Array(count);
  for (let i = 0; i < count; i++) picked[i] = values[Math.floor((i * values.length) / count)]!;
  return picked.sort()[Math.min(count - 1, Math.floor(share * count))]!;
}

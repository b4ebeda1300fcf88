// The Perlin filter of a rule. The slopes are our own, so the patches have the size of LDtk's but lie elsewhere.
import { hashPlace } from "../../core/hash.ts";
import { fade } from "../../grid/noise.ts";

function noiseAt(seed: number, x: number, y: number): number {
  const west = Math.floor(x);
  const north = Math.floor(y);
  let sum = 0;
  for (let corner = 0; corner < 4; corner++) {
    const column = west + (corner & 1);
    const row = north + (corner >> 1);
    const slope = hashPlace(seed, column, row);
    const height = ((slope << 16) >> 16) * (x - column) + (slope >> 16) * (y - row);
    sum += height * fade(1 - Math.abs(x - column)) * fade(1 - Math.abs(y - row));
  }
  return sum;
}

/** True of about half of all places. Each octave is twice as fine as the last, and half as strong. */
export function isInPatch(seed: number, x: number, y: number, octaves: number): boolean {
  let sum = 0;
  for (let octave = 0, fineness = 1; octave < octaves; octave++, fineness *= 2)
    sum += noiseAt(seed + octave, x * fineness, y * fineness) / fineness;
  return sum >= 0;
}

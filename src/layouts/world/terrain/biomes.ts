import type { Box } from "../../../core/geometry.ts";
import { GRAIN_SIDE, grainIndex } from "../../../grid/noise.ts";
import { type BiomePlan, FIRST_BIOME, TOP } from "../plan.ts";
import { type Atlas, BLOCK, partsOf } from "./atlas.ts";
import { rangeUnder, spread } from "./spread.ts";

const CLIMATE_DETAIL = 0.045;
/** Tables of a measure run this many steps beyond 0 and 1, which saves clamping it. */
const SLACK = 512;
/** Biomes are painted in squares of this side. Over most of them, at least one measure of the climate decides nothing. */
const SQUARE = BLOCK / 2;

/** For each step of one measure, a bit for each biome that allows it. The last biome takes what no other does. */
function biomesByStep(biomes: BiomePlan[], measure: "elevation" | "moisture" | "temperature"): Int32Array {
  const masks = new Int32Array(TOP + 2 * SLACK).fill(1 << (32 - biomes.length));
  for (const [index, biome] of biomes.entries())
    for (let step = biome[measure].min; step <= biome[measure].max; step++) masks[SLACK + step]! |= 1 << (31 - index);
  return masks.fill(masks[SLACK]!, 0, SLACK).fill(masks[SLACK + TOP]!, SLACK + TOP);
}

const stepOf = (value: number) => (value * TOP + (SLACK + 0.5)) | 0;

/** Moisture or temperature. Each reads the fine noise from a place of its own, `east` and `south` of the cell. */
interface Measure {
  field: Float32Array;
  masks: Int32Array;
  east: number;
  south: number;
}

/** Tells biomes by climate. It is apart from the terrain because most cells that placement looks at need none. */
export class Biomes {
  private readonly atlas: Atlas;
  private readonly byElevation: Int32Array;
  private readonly moisture: Measure;
  private readonly temperature: Measure;
  /** For each cell of the square in hand: one measure, and the biomes that its climate allows. */
  private readonly values = new Float32Array(SQUARE * SQUARE);
  private readonly suited = new Int32Array(SQUARE * SQUARE);

  constructor(biomes: BiomePlan[], atlas: Atlas) {
    this.atlas = atlas;
    this.byElevation = biomesByStep(biomes, "elevation");
    this.moisture = { field: atlas.moisture, masks: biomesByStep(biomes, "moisture"), east: 83, south: 139 };
    this.temperature = { field: atlas.temperature, masks: biomesByStep(biomes, "temperature"), east: 167, south: 61 };
  }

  /** The index of a cell's biome, under water and cliffs too. */
  at(x: number, y: number, elevation: number): number {
    const cell = { x, y, width: 1, height: 1 };
    this.suited[0] = this.byElevation[SLACK + elevation]!;
    this.narrow(cell, this.moisture);
    this.narrow(cell, this.temperature);
    return Math.clz32(this.suited[0]);
  }

  /** Gives the plain land of a box, which is `FIRST_BIOME` so far, its biomes. `hasLand` spares the open sea. */
  paint(cells: Uint8Array, elevation: Uint8Array, box: Box, hasLand: (square: Box) => boolean): void {
    for (const square of partsOf(box, SQUARE))
      if (hasLand(square))
        this.paintSquare(cells, elevation, square, (square.y - box.y) * box.width + square.x - box.x, box.width);
  }

  private paintSquare(cells: Uint8Array, elevation: Uint8Array, square: Box, first: number, stride: number): void {
    const { byElevation, suited, moisture, temperature } = this;
    const damp = this.biomesOver(square, moisture);
    const warm = this.biomesOver(square, temperature);
    const possible = damp.somewhere & warm.somewhere;
    suited.fill(possible);
    if (possible & ~damp.everywhere) this.narrow(square, moisture);
    if (possible & ~warm.everywhere) this.narrow(square, temperature);
    const { width, height } = square;
    const plain = FIRST_BIOME;
    for (let row = 0, own = 0; row < height; row++)
      for (let at = first + row * stride, end = at + width; at < end; at++, own++)
        if (cells[at] === plain) cells[at] = plain + Math.clz32(suited[own]! & byElevation[SLACK + elevation[at]!]!);
  }

  /** The biomes that one measure may allow somewhere in a square, and those that it is sure to allow all over it. */
  private biomesOver(square: Box, { field, masks }: Measure): { somewhere: number; everywhere: number } {
    const { min, max } = rangeUnder(this.atlas, field, square);
    let somewhere = 0;
    let everywhere = -1;
    // A step more each way allows for rounding.
    for (let step = stepOf(min - CLIMATE_DETAIL) - 1, last = stepOf(max + CLIMATE_DETAIL) + 1; step <= last; step++) {
      somewhere |= masks[step]!;
      everywhere &= masks[step]!;
    }
    return { somewhere, everywhere };
  }

  /** Takes from `suited` the biomes that one measure rules out. */
  private narrow(square: Box, { field, masks, east, south }: Measure): void {
    const { atlas, values, suited } = this;
    const { detail } = atlas;
    spread(atlas, field, square, values);
    for (let y = square.y, at = 0; y < square.y + square.height; y++) {
      const grain = grainIndex(0, y + south);
      for (let x = square.x + east, end = x + square.width; x < end; x++, at++) {
        const value = values[at]! + detail[grain | (x & (GRAIN_SIDE - 1))]! * CLIMATE_DETAIL;
        suited[at]! &= masks[(value * TOP + (SLACK + 0.5)) | 0]!;
      }
    }
  }
}

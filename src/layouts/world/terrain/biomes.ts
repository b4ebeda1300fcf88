import type { Box } from "../../../core/geometry.ts";
import { grainAt } from "../../../grid/noise.ts";
import { type BiomePlan, FIRST_BIOME, TOP } from "../plan.ts";
import type { Atlas } from "./atlas.ts";
import { spread } from "./spread.ts";

const CLIMATE_DETAIL = 0.045;
/** Tables of a measure run this many steps beyond 0 and 1, which saves clamping it. */
const SLACK = 512;

/** For each step of one measure, a bit for each biome that allows it. The last biome takes what no other does. */
function biomesByStep(biomes: BiomePlan[], measure: "elevation" | "moisture" | "temperature"): Int32Array {
  const masks = new Int32Array(TOP + 2 * SLACK).fill(1 << (32 - biomes.length));
  for (const [index, biome] of biomes.entries())
    for (let step = biome[measure].min; step <= biome[measure].max; step++) masks[SLACK + step]! |= 1 << (31 - index);
  return masks.fill(masks[SLACK]!, 0, SLACK).fill(masks[SLACK + TOP]!, SLACK + TOP);
}

/** Tells biomes by climate. It is apart from the terrain because most cells that placement looks at need none. */
export class Biomes {
  private readonly atlas: Atlas;
  private readonly byElevation: Int32Array;
  private readonly byMoisture: Int32Array;
  private readonly byTemperature: Int32Array;
  private readonly moisture: Float32Array;
  private readonly temperature: Float32Array;

  constructor(biomes: BiomePlan[], atlas: Atlas) {
    this.atlas = atlas;
    this.byElevation = biomesByStep(biomes, "elevation");
    this.byMoisture = biomesByStep(biomes, "moisture");
    this.byTemperature = biomesByStep(biomes, "temperature");
    this.moisture = new Float32Array(atlas.width * atlas.step);
    this.temperature = new Float32Array(atlas.width * atlas.step);
  }

  /** The index of a cell's biome, under water and cliffs too. */
  at(x: number, y: number, elevation: number): number {
    const cell = Uint8Array.of(FIRST_BIOME);
    this.paint(cell, Uint8Array.of(elevation), { x, y, width: 1, height: 1 });
    return cell[0]! - FIRST_BIOME;
  }

  /** Gives the plain land of a box, which is `FIRST_BIOME` so far, its biomes. */
  paint(cells: Uint8Array, elevation: Uint8Array, box: Box): void {
    const { atlas, byElevation, byMoisture, byTemperature, moisture, temperature } = this;
    const { detail } = atlas;
    const { x: west, width } = box;
    for (let y = box.y, at = 0; y < box.y + box.height; y++) {
      const row = { x: west, y, width, height: 1 };
      spread(atlas, atlas.moisture, row, moisture);
      spread(atlas, atlas.temperature, row, temperature);
      for (let column = 0; column < width; column++, at++) {
        if (cells[at] !== FIRST_BIOME) continue;
        const damp = moisture[column]! + grainAt(detail, west + column + 83, y + 139) * CLIMATE_DETAIL;
        const warmth = temperature[column]! + grainAt(detail, west + column + 167, y + 61) * CLIMATE_DETAIL;
        const suited =
          byMoisture[(damp * TOP + (SLACK + 0.5)) | 0]! & byTemperature[(warmth * TOP + (SLACK + 0.5)) | 0]!;
        cells[at] = FIRST_BIOME + Math.clz32(suited & byElevation[SLACK + elevation[at]!]!);
      }
    }
  }
}

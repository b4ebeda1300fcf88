import type { Box, Point } from "../../core/geometry.ts";
import { type Atlas, BLOCK, BLOCK_BITS } from "./atlas.ts";
import { Cache } from "./cache.ts";
import { CLIFF_SCRATCH, drawCliffs } from "./cliffs.ts";
import { grainAt } from "./noise.ts";
import { type BiomePlan, FIRST_BIOME, isWater, TOP, WATER, type WorldPlan } from "./plan.ts";
import { drawRivers } from "./rivers.ts";
import { spread } from "./spread.ts";

export interface Block extends Point {
  cells: Uint8Array;
  elevation: Uint8Array;
  /** The biome of each cell, under water and cliffs too. */
  biomes: Uint8Array;
  hasWater: boolean;
}

export type BlockLayer = "cells" | "elevation" | "biomes";

const AREA = BLOCK * BLOCK;
/** As many as the largest whole map has. */
const BLOCKS_KEPT = 16384;
const CLIMATE_DETAIL = 0.045;

const stepOf = (share: number) => (share <= 0 ? 0 : share >= 1 ? TOP : (share * TOP + 0.5) | 0);

/** For each step of one measure, a bit for each biome that allows it. The last biome takes what no other does. */
function biomesByStep(biomes: BiomePlan[], measure: "elevation" | "moisture" | "temperature"): Int32Array {
  const masks = new Int32Array(TOP + 1).fill(1 << (32 - biomes.length));
  for (const [index, biome] of biomes.entries())
    for (let step = biome[measure].min; step <= biome[measure].max; step++) masks[step]! |= 1 << (31 - index);
  return masks;
}

/** The land before anything is built on it, made block by block as it is asked for. Cells must lie on the map. */
export class Terrain {
  readonly atlas: Atlas;
  private readonly terraces: number;
  private readonly blocks = new Cache<Block>(BLOCKS_KEPT);
  private readonly scratch = Array.from({ length: 4 }, () => new Float32Array(CLIFF_SCRATCH));
  private readonly byElevation: Int32Array;
  private readonly byMoisture: Int32Array;
  private readonly byTemperature: Int32Array;
  private latest: Block;

  constructor({ biomes, terrain }: WorldPlan, atlas: Atlas) {
    this.atlas = atlas;
    this.terraces = terrain.terraces;
    this.byElevation = biomesByStep(biomes, "elevation");
    this.byMoisture = biomesByStep(biomes, "moisture");
    this.byTemperature = biomesByStep(biomes, "temperature");
    this.latest = this.blocks.set(0, this.make(0, 0));
  }

  blockAt(x: number, y: number): Block {
    const west = x & -BLOCK;
    const north = y & -BLOCK;
    if (this.latest.x === west && this.latest.y === north) return this.latest;
    const key = (north << 10) | (x >> BLOCK_BITS);
    this.latest = this.blocks.get(key) ?? this.blocks.set(key, this.make(west, north));
    return this.latest;
  }

  cellAt(x: number, y: number): number {
    return this.blockAt(x, y).cells[indexInBlock(x, y)]!;
  }

  biomeAt(x: number, y: number): number {
    return this.blockAt(x, y).biomes[indexInBlock(x, y)]!;
  }

  /** Copies a box of one layer, row by row. */
  read(layer: BlockLayer, box: Box, into: Uint8Array = new Uint8Array(box.width * box.height)): Uint8Array {
    const east = box.x + box.width;
    const south = box.y + box.height;
    for (let north = box.y; north < south; north = (north & -BLOCK) + BLOCK) {
      for (let west = box.x; west < east; west = (west & -BLOCK) + BLOCK) {
        const block = this.blockAt(west, north);
        const values = block[layer];
        const columns = Math.min(east, block.x + BLOCK) - west;
        for (let y = north, end = Math.min(south, block.y + BLOCK); y < end; y++) {
          const from = indexInBlock(west, y);
          const to = (y - box.y) * box.width + west - box.x;
          for (let column = 0; column < columns; column++) into[to + column] = values[from + column]!;
        }
      }
    }
    return into;
  }

  hasWater(box: Box): boolean {
    const east = box.x + box.width;
    const south = box.y + box.height;
    for (let north = box.y; north < south; north = (north & -BLOCK) + BLOCK) {
      for (let west = box.x; west < east; west = (west & -BLOCK) + BLOCK) {
        const block = this.blockAt(west, north);
        if (!block.hasWater) continue;
        for (let y = north; y < south && y < block.y + BLOCK; y++)
          for (let x = west; x < east && x < block.x + BLOCK; x++)
            if (isWater(block.cells[indexInBlock(x, y)]!)) return true;
      }
    }
    return false;
  }

  private make(x: number, y: number): Block {
    const bytes = new Uint8Array(3 * AREA);
    const [cells, elevation, biomes] = [
      bytes.subarray(0, AREA),
      bytes.subarray(AREA, 2 * AREA),
      bytes.subarray(2 * AREA),
    ];
    const block = { x, y, cells, elevation, biomes, hasWater: false };
    this.drawGround(block);
    drawCliffs(this.atlas, block, this.terraces, this.scratch);
    drawRivers(this.atlas, block);
    for (let cell = 0; cell < AREA && !block.hasWater; cell++) block.hasWater = isWater(cells[cell]!);
    return block;
  }

  private drawGround({ x: west, y: north, cells, elevation, biomes }: Block): void {
    const { atlas, byElevation, byMoisture, byTemperature } = this;
    const { detail, detailHeight } = atlas;
    const box = { x: west, y: north, width: BLOCK, height: BLOCK };
    const [ground, dryness, moisture, temperature] = this.scratch as [
      Float32Array,
      Float32Array,
      Float32Array,
      Float32Array,
    ];
    spread(atlas, atlas.ground, box, ground);
    spread(atlas, atlas.dryness, box, dryness);
    spread(atlas, atlas.moisture, box, moisture);
    spread(atlas, atlas.temperature, box, temperature);
    for (let y = north, at = 0; y < north + BLOCK; y++) {
      for (let x = west; x < west + BLOCK; x++, at++) {
        const bump = grainAt(detail, x, y) * detailHeight;
        const isDry = dryness[at]! + bump > 0;
        const height = stepOf(isDry ? ground[at]! + bump : ground[at]! > detailHeight ? ground[at]! : 0);
        const damp = stepOf(moisture[at]! + grainAt(detail, x + 83, y + 139) * CLIMATE_DETAIL);
        const warmth = stepOf(temperature[at]! + grainAt(detail, x + 167, y + 61) * CLIMATE_DETAIL);
        const biome = Math.clz32(byElevation[height]! & byMoisture[damp]! & byTemperature[warmth]!);
        elevation[at] = height;
        biomes[at] = biome;
        cells[at] = isDry ? FIRST_BIOME + biome : WATER;
      }
    }
  }
}

const indexInBlock = (x: number, y: number) => ((y & (BLOCK - 1)) << BLOCK_BITS) | (x & (BLOCK - 1));

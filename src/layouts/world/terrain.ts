import type { Box, Point } from "../../core/geometry.ts";
import { MAX_CELLS } from "../../core/limits.ts";
import { type Atlas, BLOCK, BLOCK_BITS } from "./atlas.ts";
import { Biomes } from "./biomes.ts";
import { Cache } from "./cache.ts";
import { Cliffs } from "./cliffs.ts";
import { grainIndex } from "./noise.ts";
import { CLIFF, FIRST_BIOME, isWater, RAMP, TOP, WATER, type WorldPlan } from "./plan.ts";
import { drawRivers } from "./rivers.ts";
import { rangeUnder, spread } from "./spread.ts";

export interface Block extends Point {
  /** All plain land is `FIRST_BIOME` here. */
  cells: Uint8Array;
  elevation: Uint8Array;
  /** The `HOLDS_` flags of all its cells. */
  holds: number;
}

type BlockLayer = "cells" | "elevation";

export const HOLDS_WATER = 1;
export const HOLDS_LAND = 2;
/** A ramp counts, since building on one would shut the way up. */
export const HOLDS_CLIFF = 4;
const FLAGS_BY_CELL = new Uint8Array(FIRST_BIOME + 1).map((_, cell) =>
  isWater(cell) ? HOLDS_WATER : cell === CLIFF || cell === RAMP ? HOLDS_LAND | HOLDS_CLIFF : HOLDS_LAND,
);

const AREA = BLOCK * BLOCK;
/** A map that can be made whole keeps all its blocks, and a larger one this many. */
const BLOCKS_STREAMED = 4096;
/** Buffers are slow to make, so blocks share them; only a few do, since one block keeps the whole buffer alive. */
const BLOCKS_A_BUFFER = 4;

/** The land before anything is built on it, made block by block as it is asked for. Cells must lie on the map. */
export class Terrain {
  readonly atlas: Atlas;
  private readonly cliffs: Cliffs;
  private readonly blocks: Cache<Block>;
  private readonly scratch = Array.from({ length: 2 }, () => new Float32Array(AREA));
  private readonly biomes: Biomes;
  private latest: Block;
  private spare = new Uint8Array(0);

  constructor({ biomes, terrain, width, height }: WorldPlan, atlas: Atlas) {
    this.blocks = new Cache(width * height <= MAX_CELLS ? MAX_CELLS / AREA : BLOCKS_STREAMED);
    this.atlas = atlas;
    this.cliffs = new Cliffs(atlas, terrain.terraces);
    this.biomes = new Biomes(biomes, atlas);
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
    return this.biomes.at(x, y, this.blockAt(x, y).elevation[indexInBlock(x, y)]!);
  }

  /** The cells of a box with their biomes, and its elevation. */
  landOf(box: Box): { cells: Uint8Array; elevation: Uint8Array } {
    const cells = this.read("cells", box);
    const elevation = this.read("elevation", box);
    this.biomes.paint(cells, elevation, box);
    return { cells, elevation };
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

  /** Which of the `wanted` flags the cells of a box have. */
  flagsIn(box: Box, wanted: number): number {
    const east = box.x + box.width;
    const south = box.y + box.height;
    let missing = wanted;
    for (let north = box.y; north < south && missing; north = (north & -BLOCK) + BLOCK) {
      for (let west = box.x; west < east && missing; west = (west & -BLOCK) + BLOCK) {
        const { x, y, cells, holds } = this.blockAt(west, north);
        const columns = Math.min(east, x + BLOCK) - west;
        const rows = Math.min(south, y + BLOCK) - north;
        if (columns * rows === AREA) missing &= ~holds;
        for (let row = 0; row < rows && holds & missing; row++)
          for (let at = indexInBlock(west, north + row), end = at + columns; at < end; at++)
            missing &= ~FLAGS_BY_CELL[cells[at]!]!;
      }
    }
    return wanted & ~missing;
  }

  private make(x: number, y: number): Block {
    if (this.spare.length === 0) this.spare = new Uint8Array(2 * AREA * BLOCKS_A_BUFFER);
    const block = {
      x,
      y,
      cells: this.spare.subarray(0, AREA),
      elevation: this.spare.subarray(AREA, 2 * AREA),
      holds: 0,
    };
    this.spare = this.spare.subarray(2 * AREA);
    const wet = this.drawGround(block);
    block.holds = (wet > 0 ? HOLDS_WATER : 0) | (wet < AREA ? HOLDS_LAND : 0);
    if (wet === AREA) return block;
    const isRugged = this.cliffs.draw(block);
    if (!drawRivers(this.atlas, block)) block.holds |= isRugged ? HOLDS_CLIFF : 0;
    else block.holds = flagsOf(block.cells);
    return block;
  }

  /** Gives the number of cells under water. */
  private drawGround({ x, y: north, cells, elevation }: Block): number {
    const { atlas } = this;
    const { detail, detailHeight } = atlas;
    const box = { x, y: north, width: BLOCK, height: BLOCK };
    const [ground, dryness] = this.scratch as [Float32Array, Float32Array];
    if (rangeUnder(atlas, atlas.ground, box).max < -detailHeight) {
      cells.fill(WATER);
      return AREA;
    }
    spread(atlas, atlas.ground, box, ground);
    if (rangeUnder(atlas, atlas.dryness, box).min > detailHeight) dryness.fill(1);
    else spread(atlas, atlas.dryness, box, dryness);
    cells.fill(FIRST_BIOME);
    let wet = 0;
    for (let y = north, at = 0; y < north + BLOCK; y++) {
      const grainRow = grainIndex(x, y) - at;
      for (const end = at + BLOCK; at < end; at++) {
        const bump = detail[grainRow + at]! * detailHeight;
        let surface = ground[at]! + bump;
        if (dryness[at]! + bump <= 0) {
          cells[at] = WATER;
          surface = ground[at]! > detailHeight ? ground[at]! : 0;
          wet++;
        }
        const height = (surface * TOP + 0.5) | 0;
        elevation[at] = Math.max(0, Math.min(TOP, height));
      }
    }
    return wet;
  }
}

const indexInBlock = (x: number, y: number) => ((y & (BLOCK - 1)) << BLOCK_BITS) | (x & (BLOCK - 1));

function flagsOf(cells: Uint8Array): number {
  let flags = 0;
  for (let at = 0; at < AREA; at++) flags |= FLAGS_BY_CELL[cells[at]!]!;
  return flags;
}

import { shared } from "../../../core/boxes.ts";
import type { Box, Point } from "../../../core/geometry.ts";
import { MAX_CELLS } from "../../../core/limits.ts";
import { grainIndex } from "../../../grid/noise.ts";
import { Cache } from "../cache.ts";
import { CLIFF, FIRST_BIOME, isWater, RAMP, RIVER, TOP, WATER, type WorldPlan } from "../plan.ts";
import { type Atlas, BLOCK, BLOCK_BITS } from "./atlas.ts";
import { Biomes } from "./biomes.ts";
import { Cliffs } from "./cliffs.ts";
import { type Bed, drawRivers } from "./rivers.ts";
import { rangeUnder, spread } from "./spread.ts";

interface Block extends Point {
  /** All plain land is `FIRST_BIOME` here. */
  cells: Uint8Array;
  /** The elevation of each cell of river, if it has any. */
  riverLevels: Uint8Array | undefined;
  /** The `HOLDS_` flags of all its cells. */
  holds: number;
  /** Many blocks are only searched for water, so cliffs wait until they are asked for. */
  awaitsCliffs: boolean;
}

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
const LAYERS_A_BUFFER = 8;

/** The land before anything is built on it, made block by block as it is asked for. Cells must lie on the map. */
export class Terrain {
  readonly atlas: Atlas;
  private readonly cliffs: Cliffs;
  private readonly blocks: Cache<Block>;
  private readonly field = new Float32Array(AREA);
  /** A block is drawn here first, since most turn out to be like one of the two below and need no cells of their own. */
  private readonly bed: Bed = { x: 0, y: 0, cells: new Uint8Array(AREA), levels: new Uint8Array(AREA) };
  private readonly allLand = new Uint8Array(AREA).fill(FIRST_BIOME);
  private readonly allWater = new Uint8Array(AREA).fill(WATER);
  private readonly oneHeight = new Uint8Array(1);
  private readonly biomes: Biomes;
  private latest: Block;
  private buffer = new ArrayBuffer(AREA * LAYERS_A_BUFFER);
  private layersUsed = 0;

  constructor({ biomes, terrain, width, height }: WorldPlan, atlas: Atlas) {
    this.blocks = new Cache(width * height <= MAX_CELLS ? MAX_CELLS / AREA : BLOCKS_STREAMED);
    this.atlas = atlas;
    this.cliffs = new Cliffs(atlas, terrain.terraces);
    this.biomes = new Biomes(biomes, atlas);
    this.latest = this.blocks.set(0, this.make(0, 0));
  }

  cellAt(x: number, y: number): number {
    return this.blockUnder({ x, y, width: 1, height: 1 }).cells[indexInBlock(x, y)]!;
  }

  isWet(x: number, y: number): boolean {
    return isWater(this.watersAt(x, y).cells[indexInBlock(x, y)]!);
  }

  biomeAt(x: number, y: number): number {
    return this.biomes.at(x, y, this.elevationOf({ x, y, width: 1, height: 1 }, this.oneHeight)[0]!);
  }

  /** The cells of a box with their biomes, and its elevation. */
  landOf(box: Box): { cells: Uint8Array; elevation: Uint8Array } {
    const cells = this.cellsOf(box, new Uint8Array(box.width * box.height));
    const elevation = this.elevationOf(box, new Uint8Array(cells.length));
    this.biomes.paint(cells, elevation, box);
    return { cells, elevation };
  }

  /** Copies the cells of a box, row by row. */
  cellsOf(box: Box, into: Uint8Array): Uint8Array {
    for (const { x: west, y: north, width, height } of partsOf(box)) {
      const { cells } = this.blockAt(west, north);
      const isUniform = cells === this.allLand || cells === this.allWater;
      for (let y = north; y < north + height; y++) {
        const from = indexInBlock(west, y);
        const to = (y - box.y) * box.width + west - box.x;
        if (isUniform) into.fill(cells[0]!, to, to + width);
        else for (let column = 0; column < width; column++) into[to + column] = cells[from + column]!;
      }
    }
    return into;
  }

  /** Works out the elevation of a box, row by row. Blocks do not keep it, since little of most is ever asked for. */
  elevationOf(box: Box, into: Uint8Array): Uint8Array {
    const { atlas, field: ground } = this;
    const { detail, detailHeight } = atlas;
    for (const part of partsOf(box)) {
      const { x: west, y: north, width, height } = part;
      const { cells, riverLevels } = this.watersAt(west, north);
      spread(atlas, atlas.ground, part, ground);
      for (let y = north, at = 0; y < north + height; y++) {
        const from = indexInBlock(west, y);
        const to = (y - box.y) * box.width + west - box.x;
        const grain = grainIndex(west, y);
        for (let column = 0; column < width; column++, at++) {
          const cell = cells[from + column];
          const level = ground[at]!;
          if (cell === RIVER) into[to + column] = riverLevels![from + column]!;
          else if (cell === WATER) into[to + column] = level > detailHeight ? elevationAt(level) : 0;
          else into[to + column] = elevationAt(level + detail[grain + column]! * detailHeight);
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
        const columns = Math.min(east, (west & -BLOCK) + BLOCK) - west;
        const rows = Math.min(south, (north & -BLOCK) + BLOCK) - north;
        const { cells, holds } =
          missing & HOLDS_CLIFF
            ? this.blockUnder({ x: west, y: north, width: columns, height: rows })
            : this.watersAt(west, north);
        if (columns * rows === AREA) missing &= ~holds;
        for (let row = 0; row < rows && holds & missing; row++)
          for (let at = indexInBlock(west, north + row), end = at + columns; at < end; at++)
            missing &= ~FLAGS_BY_CELL[cells[at]!]!;
      }
    }
    return wanted & ~missing;
  }

  private blockAt(x: number, y: number): Block {
    const block = this.watersAt(x, y);
    if (!block.awaitsCliffs) return block;
    block.awaitsCliffs = false;
    const { bed } = this;
    bed.cells.set(block.cells);
    if (this.cliffs.draw(block, bed.cells)) {
      block.cells = this.kept(bed.cells);
      block.holds |= HOLDS_CLIFF;
    }
    return block;
  }

  /** The block that holds a box, with its cliffs if any may lie in the box. */
  private blockUnder(box: Box): Block {
    const block = this.watersAt(box.x, box.y);
    return block.awaitsCliffs && this.cliffs.mayCross(box) ? this.blockAt(box.x, box.y) : block;
  }

  /** A block that may not have its cliffs yet. */
  private watersAt(x: number, y: number): Block {
    const west = x & -BLOCK;
    const north = y & -BLOCK;
    if (this.latest.x === west && this.latest.y === north) return this.latest;
    const key = (north << 10) | (x >> BLOCK_BITS);
    this.latest = this.blocks.get(key) ?? this.blocks.set(key, this.make(west, north));
    return this.latest;
  }

  private make(x: number, y: number): Block {
    const { bed } = this;
    bed.x = x;
    bed.y = y;
    const wet = this.drawStandingWater(bed);
    if (wet === AREA)
      return { x, y, cells: this.allWater, riverLevels: undefined, holds: HOLDS_WATER, awaitsCliffs: false };
    const hasRiver = drawRivers(this.atlas, bed) && bed.cells.includes(RIVER);
    if (wet === 0 && !hasRiver)
      return { x, y, cells: this.allLand, riverLevels: undefined, holds: HOLDS_LAND, awaitsCliffs: true };
    const riverLevels = hasRiver ? this.kept(bed.levels) : undefined;
    const holds = bed.cells.includes(FIRST_BIOME) ? HOLDS_WATER | HOLDS_LAND : HOLDS_WATER;
    return { x, y, cells: this.kept(bed.cells), riverLevels, holds, awaitsCliffs: true };
  }

  private kept(layer: Uint8Array): Uint8Array {
    if (this.layersUsed === LAYERS_A_BUFFER) {
      this.buffer = new ArrayBuffer(AREA * LAYERS_A_BUFFER);
      this.layersUsed = 0;
    }
    const copy = new Uint8Array(this.buffer, AREA * this.layersUsed++, AREA);
    copy.set(layer);
    return copy;
  }

  /** Gives the number of cells under water. */
  private drawStandingWater({ x, y: north, cells }: Bed): number {
    const { atlas, field: dryness } = this;
    const { detail, detailHeight } = atlas;
    const box = { x, y: north, width: BLOCK, height: BLOCK };
    if (rangeUnder(atlas, atlas.ground, box).max < -detailHeight) return AREA;
    cells.fill(FIRST_BIOME);
    if (rangeUnder(atlas, atlas.dryness, box).min > detailHeight) return 0;
    spread(atlas, atlas.dryness, box, dryness);
    let wet = 0;
    for (let y = north, at = 0; y < north + BLOCK; y++) {
      const grainRow = grainIndex(x, y) - at;
      for (const end = at + BLOCK; at < end; at++) {
        if (dryness[at]! + detail[grainRow + at]! * detailHeight > 0) continue;
        cells[at] = WATER;
        wet++;
      }
    }
    return wet;
  }
}

const elevationAt = (surface: number) => Math.max(0, Math.min(TOP, (surface * TOP + 0.5) | 0));

const indexInBlock = (x: number, y: number) => ((y & (BLOCK - 1)) << BLOCK_BITS) | (x & (BLOCK - 1));

/** A box, cut where blocks meet. */
function partsOf(box: Box): Box[] {
  const parts: Box[] = [];
  for (let y = box.y & -BLOCK; y < box.y + box.height; y += BLOCK)
    for (let x = box.x & -BLOCK; x < box.x + box.width; x += BLOCK)
      parts.push(shared({ x, y, width: BLOCK, height: BLOCK }, box));
  return parts;
}

import type { Box, Point } from "../../../core/geometry.ts";
import { MAX_CELLS } from "../../../core/limits.ts";
import { grainIndex } from "../../../grid/noise.ts";
import { CLIFF, FIRST_BIOME, isWater, RAMP, RIVER, TOP, WATER, type WorldPlan } from "../plan.ts";
import { type Atlas, BLOCK, BLOCK_BITS, partsOf } from "./atlas.ts";
import { Biomes } from "./biomes.ts";
import { Cliffs } from "./cliffs.ts";
import { type Bed, drawRivers } from "./rivers.ts";
import { rangeUnder, spread } from "./spread.ts";

interface Block extends Point {
  /** All plain land is `FIRST_BIOME` here. */
  cells: Uint8Array;
  /** The same cells, to be copied four at a time. */
  words: DataView;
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
/** A map that can be made whole keeps all its blocks, and a larger one a square with this many bits to its side. */
const STREAMED_BITS = 6;
/** Buffers are slow to make, so blocks share them; only a few do, since one block keeps the whole buffer alive. */
const LAYERS_A_BUFFER = 8;

/** The land before anything is built on it, made block by block as it is asked for. Cells must lie on the map. */
export class Terrain {
  readonly atlas: Atlas;
  private readonly cliffs: Cliffs;
  /** A table that tiles the map. A block takes the slot of any that lies a whole table away. */
  private readonly blocks: (Block | undefined)[];
  private readonly columnBits: number;
  private readonly rowBits: number;
  private readonly field = new Float32Array(AREA);
  /** A block is drawn here first, since most turn out to be like one of the two below and need no cells of their own. */
  private readonly bed: Bed = { x: 0, y: 0, cells: new Uint8Array(AREA), levels: new Uint8Array(AREA) };
  private readonly allLand = new Uint8Array(AREA).fill(FIRST_BIOME);
  private readonly allWater = new Uint8Array(AREA).fill(WATER);
  private readonly oneHeight = new Uint8Array(1);
  private readonly biomes: Biomes;
  private buffer = new ArrayBuffer(AREA * LAYERS_A_BUFFER);
  private layersUsed = 0;

  constructor({ biomes, terrain, width, height }: WorldPlan, atlas: Atlas) {
    const mostBits = width * height <= MAX_CELLS ? Infinity : STREAMED_BITS;
    const bitsFor = (cells: number) => Math.min(mostBits, 32 - Math.clz32((cells - 1) >> BLOCK_BITS));
    this.columnBits = bitsFor(width);
    this.rowBits = bitsFor(height);
    this.blocks = new Array(1 << (this.columnBits + this.rowBits)).fill(undefined);
    this.atlas = atlas;
    this.cliffs = new Cliffs(atlas, terrain.terraces);
    this.biomes = new Biomes(biomes, atlas);
  }

  cellAt(x: number, y: number): number {
    return this.blockUnder({ x, y, width: 1, height: 1 }).cells[indexInBlock(x, y)]!;
  }

  isWet(x: number, y: number): boolean {
    return isWater(this.watersAt(x, y).cells[indexInBlock(x, y)]!);
  }

  biomeAt(x: number, y: number): number {
    this.raise({ x, y, width: 1, height: 1 }, this.oneHeight, 0, 1);
    return this.biomes.at(x, y, this.oneHeight[0]!);
  }

  /** The cells of a box with their biomes, and its elevation. */
  landOf(box: Box): { cells: Uint8Array; elevation: Uint8Array } {
    const cells = this.cellsOf(box, new Uint8Array(box.width * box.height));
    const elevation = this.elevationOf(box, new Uint8Array(cells.length));
    this.biomes.paint(cells, elevation, box, ({ x, y }) => (this.watersAt(x, y).holds & HOLDS_LAND) !== 0);
    return { cells, elevation };
  }

  /** Copies the cells of a box, row by row. */
  cellsOf(box: Box, into: Uint8Array): Uint8Array {
    const words = wordsOf(into);
    for (const part of partsOf(box))
      copyRows(this.blockAt(part.x, part.y), part, words, (part.y - box.y) * box.width + part.x - box.x, box.width);
    return into;
  }

  /** Works out the elevation of a box, row by row. Blocks do not keep it, since little of most is ever asked for. */
  elevationOf(box: Box, into: Uint8Array): Uint8Array {
    for (const part of partsOf(box)) this.raise(part, into, (part.y - box.y) * box.width + part.x - box.x, box.width);
    return into;
  }

  /** The elevation of a box within one block, from `first` on, in rows that lie `stride` apart. */
  private raise(part: Box, into: Uint8Array, first: number, stride: number): void {
    const { atlas, field: ground } = this;
    const { detail, detailHeight } = atlas;
    const { x: west, y: north, width, height } = part;
    const { cells, riverLevels, holds } = this.watersAt(west, north);
    const [river, water] = [RIVER, WATER];
    const [dryWidth, wetWidth] = [holds & HOLDS_LAND ? width : 0, holds & HOLDS_WATER ? width : 0];
    if (holds === HOLDS_WATER && !riverLevels && rangeUnder(atlas, atlas.ground, part).max < 0) {
      for (let row = 0; row < height; row++) into.fill(0, first + row * stride, first + row * stride + width);
      return;
    }
    spread(atlas, atlas.ground, part, ground);
    for (let y = north, at = 0, to = first; y < north + height; y++, to += stride, at += width) {
      const grain = grainIndex(west, y);
      for (let column = 0; column < dryWidth; column++) {
        const level = ((ground[at + column]! + detail[grain + column]! * detailHeight) * TOP + 0.5) | 0;
        into[to + column] = Math.max(0, Math.min(TOP, level));
      }
      for (let column = 0, from = indexInBlock(west, y); column < wetWidth; column++) {
        const cell = cells[from + column];
        if (cell === river) into[to + column] = riverLevels![from + column]!;
        else if (cell === water) {
          const level = ground[at + column]!;
          into[to + column] = level > detailHeight ? Math.min(TOP, (level * TOP + 0.5) | 0) : 0;
        }
      }
    }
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
      block.words = wordsOf(block.cells);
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
    const { blocks, columnBits, rowBits } = this;
    const row = (y >> BLOCK_BITS) & ((1 << rowBits) - 1);
    const slot = (row << columnBits) | ((x >> BLOCK_BITS) & ((1 << columnBits) - 1));
    const block = blocks[slot];
    if (block !== undefined && block.x === west && block.y === north) return block;
    blocks[slot] = this.make(west, north);
    return blocks[slot];
  }

  private make(x: number, y: number): Block {
    const { bed } = this;
    const blockOf = (cells: Uint8Array, holds: number, riverLevels?: Uint8Array): Block => {
      const awaitsCliffs = cells !== this.allWater;
      return { x, y, cells, words: wordsOf(cells), riverLevels, holds, awaitsCliffs };
    };
    bed.x = x;
    bed.y = y;
    const wet = this.drawStandingWater(bed);
    if (wet === AREA) return blockOf(this.allWater, HOLDS_WATER);
    const hasRiver = drawRivers(this.atlas, bed) && bed.cells.includes(RIVER);
    if (wet === 0 && !hasRiver) return blockOf(this.allLand, HOLDS_LAND);
    const holds = bed.cells.includes(FIRST_BIOME) ? HOLDS_WATER | HOLDS_LAND : HOLDS_WATER;
    return blockOf(this.kept(bed.cells), holds, hasRiver ? this.kept(bed.levels) : undefined);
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
    const water = WATER;
    let wet = 0;
    for (let y = north, at = 0; y < north + BLOCK; y++) {
      const grainRow = grainIndex(x, y) - at;
      for (const end = at + BLOCK; at < end; at++) {
        if (dryness[at]! + detail[grainRow + at]! * detailHeight > 0) continue;
        cells[at] = water;
        wet++;
      }
    }
    return wet;
  }
}

const wordsOf = (cells: Uint8Array) => new DataView(cells.buffer, cells.byteOffset, cells.length);

/** Copies a part of a block to `first` and on, in rows that lie `stride` apart. */
function copyRows({ words }: Block, { x, y, width, height }: Box, into: DataView, first: number, stride: number): void {
  for (let row = 0, from = indexInBlock(x, y), to = first; row < height; row++, from += BLOCK, to += stride) {
    let column = 0;
    for (; column + 4 <= width; column += 4) into.setInt32(to + column, words.getInt32(from + column, true), true);
    for (; column < width; column++) into.setUint8(to + column, words.getUint8(from + column));
  }
}

const indexInBlock = (x: number, y: number) => ((y & (BLOCK - 1)) << BLOCK_BITS) | (x & (BLOCK - 1));

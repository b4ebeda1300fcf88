// Rugged land rises in terraces. Their north slopes stay open, so that no cliff is a closed ring, and ramps cut the rest.

import { grown, shared } from "../../../core/boxes.ts";
import type { Box, Point } from "../../../core/geometry.ts";
import { scramble } from "../../../core/hash.ts";
import { flood } from "../../../grid/flood.ts";
import { GRAIN_SIDE, grainIndex } from "../../../grid/noise.ts";
import { CLIFF, isWater, RAMP } from "../plan.ts";
import { type Atlas, BLOCK } from "./atlas.ts";
import { rangeUnder, spread } from "./spread.ts";

const RAMP_EVERY = 29;
const RAMP_WIDTH = 3;
/** A cliff of fewer cells would look like a stray rock, and is left as a slope. */
const SHORTEST_CLIFF = 6;
/** Whether a cell of a block is cliff or ramp depends on no terrace edge farther off than this. */
const MARGIN = RAMP_WIDTH + SHORTEST_CLIFF;

/** What a cell on the edge of a terrace is, or may yet become. */
const [UNJUDGED, SOUND, STUB, RAMP_SOUTH, RAMP_ASIDE] = [1, 2, 3, 4, 5];

export class Cliffs {
  private readonly atlas: Atlas;
  private readonly terraces: number;
  /** The cells of `frame`, which is the block in hand and its margin. */
  private readonly tiers = new Float32Array((BLOCK + 2 * MARGIN) * (BLOCK + 2 * MARGIN));
  /** The whole part of each. */
  private readonly floors = new Int16Array(this.tiers.length);
  private readonly edges = new Uint8Array(this.tiers.length);
  private readonly judged = new Uint8Array(this.tiers.length);
  private readonly rugged = new Float32Array(1);
  private readonly grid: Box;
  private frame: Box = { x: 0, y: 0, width: 0, height: 0 };

  constructor(atlas: Atlas, terraces: number) {
    this.atlas = atlas;
    this.terraces = terraces;
    // The last nodes only close the grid.
    this.grid = { x: 0, y: 0, width: (atlas.width - 1) * atlas.step - 1, height: (atlas.height - 1) * atlas.step - 1 };
  }

  /** Draws on the cells of the block at a point. True when it drew any. */
  draw({ x: west, y: north }: Point, cells: Uint8Array): boolean {
    const { edges } = this;
    const own = { x: west, y: north, width: BLOCK, height: BLOCK };
    if (this.isSmooth(own)) return false;
    this.findEdges(grown(own, MARGIN));
    this.judged.fill(0);

    const { frame } = this;
    let drew = false;
    for (let y = 0, cell = 0; y < BLOCK; y++) {
      for (let x = 0, at = (north + y - frame.y) * frame.width + west - frame.x; x < BLOCK; x++, at++, cell++) {
        if (edges[at] === 0 || isWater(cells[cell]!)) continue;
        const isRamp = edges[at]! >= RAMP_SOUTH;
        if (!(isRamp ? this.cutsCliff(at) : this.isSound(at))) continue;
        cells[cell] = isRamp ? RAMP : CLIFF;
        drew = true;
      }
    }
    return drew;
  }

  /** False when a box within one block surely has no cliff or ramp. It spares a small box the work of its whole block. */
  mayCross(box: Box): boolean {
    return !this.isSmooth(box) && this.findEdges(grown(box, 1));
  }

  private isSmooth(box: Box): boolean {
    const { atlas, terraces } = this;
    if (rangeUnder(atlas, atlas.rugged, box).max <= 0) return true;
    const { min, max } = rangeUnder(atlas, atlas.ground, shared(grown(box, 1), this.grid));
    return Math.floor((min - atlas.detailHeight) * terraces) === Math.floor((max + atlas.detailHeight) * terraces);
  }

  /** The rim of the frame is left empty, so that a cell's neighbours need no check. True when it found any. */
  private findEdges(box: Box): boolean {
    this.frame = shared(box, this.grid);
    const { atlas, frame, tiers, floors, edges, terraces } = this;
    const { sway, detailHeight } = atlas;
    const { x: west, y: north, width, height } = frame;
    spread(atlas, atlas.ground, frame, tiers);
    edges.fill(0, 0, width * height);
    let found = 0;
    // A row is judged once the one below it is known, and only if the two are not all one tier.
    for (let row = 0, at = 0, lowestAbove = 0, highestAbove = 0; row < height; row++) {
      let lowest = 0x7fff;
      let highest = 0;
      for (let x = west, grain = grainIndex(0, north + row); x < west + width; x++, at++) {
        const tier = Math.fround((tiers[at]! + sway[grain | (x & (GRAIN_SIDE - 1))]! * detailHeight) * terraces);
        const floor = tier | 0;
        tiers[at] = tier;
        floors[at] = floor;
        if (floor < lowest) lowest = floor;
        if (floor > highest) highest = floor;
      }
      if (row > 1 && highestAbove > Math.min(lowest, lowestAbove)) found |= this.findEdgesInRow(row - 1);
      lowestAbove = lowest;
      highestAbove = highest;
    }
    return found !== 0;
  }

  private findEdgesInRow(row: number): number {
    const { floors, edges } = this;
    const { x: west, y: north, width } = this.frame;
    let found = 0;
    // The lowest tier of a cell and the one below it, for three columns in turn.
    let before = Math.min(floors[row * width]!, floors[(row + 1) * width]!);
    let here = Math.min(floors[row * width + 1]!, floors[(row + 1) * width + 1]!);
    for (let x = 1, at = row * width + 1; x < width - 1; x++, at++) {
      const after = Math.min(floors[at + 1]!, floors[at + width + 1]!);
      const tier = floors[at]!;
      if ((before < tier || here < tier || after < tier) && tier > 0) {
        edges[at] = this.edgeAt(west + x, north + row, at);
        found |= edges[at]!;
      }
      before = here;
      here = after;
    }
    return found;
  }

  /** What a cell with a lower tier beside or below it is: 0 for a plain slope. */
  private edgeAt(x: number, y: number, at: number): number {
    const { atlas, tiers, rugged } = this;
    const fallSouth = 2 * (tiers[at]! - tiers[at + this.frame.width]!);
    const fallAside = Math.abs(tiers[at - 1]! - tiers[at + 1]!);
    if (fallSouth < -0.6 * fallAside) return 0;
    spread(atlas, atlas.rugged, { x, y, width: 1, height: 1 }, rugged);
    if (rugged[0]! <= 0) return 0;
    const facesSouth = fallSouth >= fallAside;
    const isRamp = ((facesSouth ? x : y) + (scramble(tiers[at]! | 0) >>> 16)) % RAMP_EVERY < RAMP_WIDTH;
    return isRamp ? (facesSouth ? RAMP_SOUTH : RAMP_ASIDE) : UNJUDGED;
  }

  /** Whether a cell belongs to a cliff that is long enough. */
  private isSound(first: number): boolean {
    const { edges, frame, judged } = this;
    if (edges[first] === UNJUDGED) {
      const cliff = flood(frame, [first], (at) => edges[at] === UNJUDGED, { seen: judged, diagonal: true });
      for (const at of cliff) edges[at] = cliff.length < SHORTEST_CLIFF ? STUB : SOUND;
    }
    return edges[first] === SOUND;
  }

  /** A ramp with no cliff on one side leads nowhere that one could not walk to anyway. */
  private cutsCliff(at: number): boolean {
    const { width, height } = this.frame;
    const [x, y] = [at % width, Math.floor(at / width)];
    const facesSouth = this.edges[at] === RAMP_SOUTH;
    const hasCliff = (way: number) => {
      for (let along = 1; along <= RAMP_WIDTH; along++) {
        for (let across = -along; across <= along; across++) {
          const column = x + (facesSouth ? way * along : across);
          const row = y + (facesSouth ? across : way * along);
          if (column > 0 && row > 0 && column < width && row < height && this.isSound(row * width + column))
            return true;
        }
      }
      return false;
    };
    return hasCliff(-1) && hasCliff(1);
  }
}

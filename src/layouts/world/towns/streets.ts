// The streets that a town could have, grown from its centre along the ground. Only those that lead to a door are paved.

import { fillBox, holds } from "../../../core/boxes.ts";
import { type Box, DX_BY_SIDE, DY_BY_SIDE, type Point } from "../../../core/geometry.ts";
import type { Rng } from "../../../core/random.ts";
import { FIRST_BIOME, RAMP, RIVER, WATER } from "../plan.ts";
import type { Terrain } from "../terrain/terrain.ts";
import { Plots } from "./plots.ts";

/** One cell of a street. */
export interface Paver extends Point {
  /** The next one towards the centre. Those round the centre have none. */
  from: Paver | undefined;
  isPaved: boolean;
  /** A main street is never built over. */
  isMain: boolean;
}

/** What a cell of the town's ground can be, besides the terrain's. */
const [BUILT, STREET] = [0, 1];
const LONGEST_BRIDGE = 5;
/** A street runs straight for this many cells, enough for a house, before it may step aside. */
const STRAIGHT = { min: 7, max: 12 };
/** How far a street strays from its line for the sake of level ground, and to get round something. */
const [DRIFT, SWERVE] = [1, 3];
const LOOK_AHEAD = 6;

export class Streets {
  readonly pavers: Paver[] = [];
  /** The four main streets, each from the centre outwards. */
  readonly arms: Paver[][] = [];
  private readonly frame: Box;
  private readonly terrain: Terrain;
  private readonly rng: Rng;
  private readonly cells: Uint8Array;
  /** For a cell of street, its place in `pavers`. */
  private readonly paverByCell: Int32Array;

  /** `taken` are the footprints that stand in the frame. */
  constructor(frame: Box, terrain: Terrain, taken: Box[], rng: Rng) {
    this.frame = frame;
    this.terrain = terrain;
    this.rng = rng;
    this.cells = terrain.cellsOf(frame, new Uint8Array(frame.width * frame.height));
    this.paverByCell = new Int32Array(this.cells.length);
    for (const box of taken) this.build(box);
  }

  /**
   * A street all round the centre; a high street along its `facing` side; a lane each way across that; and a side street
   * off the lanes for every `block` cells. False when there is no room round the centre.
   */
  growFrom(centre: Box, facing: number, block: number): boolean {
    const { rng } = this;
    for (let y = centre.y - 1; y <= centre.y + centre.height; y++) {
      for (let x = centre.x - 1; x <= centre.x + centre.width; x++) {
        if (holds(centre, x, y)) continue;
        if (this.cellAt(x, y) !== FIRST_BIOME) return false;
        this.lay(x, y, undefined, true).isPaved = true;
      }
    }
    const ahead = ({ x, y }: Point) => x * DX_BY_SIDE[facing]! + y * DY_BY_SIDE[facing]!;
    const foremost = Math.max(...this.pavers.map(ahead));
    const front = this.pavers.filter((paver) => ahead(paver) === foremost);
    const middle = front[front.length >> 1]!;
    const across = [(facing + 1) & 3, (facing + 3) & 3];
    for (const side of across) this.arms.push(this.grow(middle, side, true));
    const corner = rng.chance(0.5) ? front[0]! : front.at(-1)!;
    const lanes = [this.grow(rng.pick(front), facing, true), this.grow(corner, facing ^ 2, true)];
    this.arms.push(...lanes);
    for (const lane of lanes) {
      for (const side of across) {
        let next = block + rng.below(2);
        for (const paver of lane) {
          const out = Math.abs(ahead(paver) - foremost);
          if (out < next || this.terrain.isWet(paver.x, paver.y)) continue;
          this.grow(paver, side, false);
          next = out + block + rng.below(2);
        }
      }
    }
    return true;
  }

  /** What each cell offers to a footprint, once the streets are grown. */
  plots(): Plots {
    const plots = new Plots(this.frame, this.cells);
    for (const { x, y, isMain } of this.pavers) if (!isMain) plots.allowCovering(x, y);
    return plots;
  }

  /** Whether the street from the centre to a paver is still there, and would be with `box` built on. */
  leadsTo(paver: Paver, box: Box): boolean {
    for (let at: Paver | undefined = paver; at && !at.isPaved; at = at.from)
      if (this.cellAt(at.x, at.y) === BUILT || holds(box, at.x, at.y)) return false;
    return true;
  }

  isLand(x: number, y: number): boolean {
    return this.cellAt(x, y) === FIRST_BIOME;
  }

  build(box: Box): void {
    fillBox(this.cells, this.frame, box, BUILT);
  }

  /** Paves the way from the centre to a paver and then, if it is set back, on to a doorstep beside it. */
  pave(paver: Paver, doorstep: Point, plots: Plots): void {
    const last =
      paver.x === doorstep.x && paver.y === doorstep.y ? paver : this.lay(doorstep.x, doorstep.y, paver, false);
    for (let at: Paver | undefined = last; at && !at.isPaved; at = at.from) {
      at.isPaved = true;
      plots.reserve(at.x, at.y);
    }
  }

  /** What is paved, as straight stretches. */
  ways(): Box[] {
    const ways: Box[] = [];
    for (const { x, y, isPaved } of this.pavers) {
      if (!isPaved) continue;
      const last = ways.at(-1);
      if (last?.height === 1 && last.y === y && (x === last.x - 1 || x === last.x + last.width)) {
        last.x = Math.min(last.x, x);
        last.width++;
      } else if (last?.width === 1 && last.x === x && (y === last.y - 1 || y === last.y + last.height)) {
        last.y = Math.min(last.y, y);
        last.height++;
      } else ways.push({ x, y, width: 1, height: 1 });
    }
    return ways;
  }

  /** Runs on until the ground stops it. It bridges a narrow river, swerves round the rest, and keeps to its height. */
  private grow(start: Paver, side: number, isMain: boolean): Paver[] {
    const [dx, dy] = [DX_BY_SIDE[side]!, DY_BY_SIDE[side]!];
    const street = [start];
    let at = start;
    const step = (x: number, y: number) => {
      at =
        this.cellAt(x, y) === STREET ? this.pavers[this.paverByCell[this.indexOf(x, y)]!]! : this.lay(x, y, at, isMain);
      street.push(at);
    };
    const canStepAside = (way: number) =>
      this.isOpen(at.x + dy * way, at.y + dx * way) && this.isOpen(at.x + dx + dy * way, at.y + dy + dx * way);
    for (let drift = 0, straight = this.rng.within(STRAIGHT); ; straight--) {
      let water = 0;
      while (water <= LONGEST_BRIDGE && this.cellAt(at.x + dx * (water + 1), at.y + dy * (water + 1)) === RIVER)
        water++;
      const isClear = water <= LONGEST_BRIDGE && this.isOpen(at.x + dx * (water + 1), at.y + dy * (water + 1));
      let aside = 0;
      if (!isClear) {
        aside = [1, -1].find((way) => Math.abs(drift + way) <= SWERVE && canStepAside(way)) ?? 0;
        if (aside === 0) return street;
      } else if (straight <= 0 && water === 0 && at.from) {
        const way = this.levelWay(at, dx, dy);
        if (Math.abs(drift + way) <= DRIFT && canStepAside(way)) aside = way;
        straight = this.rng.within(STRAIGHT);
      }
      if (aside !== 0) step(at.x + dy * aside, at.y + dx * aside);
      drift += aside;
      for (let cells = aside === 0 ? water : 0; cells >= 0; cells--) step(at.x + dx, at.y + dy);
    }
  }

  /** The side on which the ground ahead is nearer to the height here. */
  private levelWay({ x, y }: Point, dx: number, dy: number): number {
    const { ground, width, height, step } = this.terrain.atlas;
    const nodeOf = (cell: number, nodes: number) => Math.max(0, Math.min(nodes - 1, (cell / step + 0.5) | 0));
    const heightAt = (east: number, south: number) =>
      ground[nodeOf(y + south, height) * width + nodeOf(x + east, width)]!;
    const climb = (way: number) =>
      Math.abs(heightAt(dx * LOOK_AHEAD + dy * way * step, dy * LOOK_AHEAD + dx * way * step) - heightAt(0, 0));
    return climb(1) < climb(-1) ? 1 : -1;
  }

  private isOpen(x: number, y: number): boolean {
    const cell = this.cellAt(x, y);
    return cell === FIRST_BIOME || cell === RAMP || (cell === STREET && !this.terrain.isWet(x, y));
  }

  private lay(x: number, y: number, from: Paver | undefined, isMain: boolean): Paver {
    const paver = { x: x | 0, y: y | 0, from, isPaved: false, isMain };
    this.cells[this.indexOf(x, y)] = STREET;
    this.paverByCell[this.indexOf(x, y)] = this.pavers.length;
    this.pavers.push(paver);
    return paver;
  }

  private cellAt(x: number, y: number): number {
    const { frame } = this;
    const isInside = x >= frame.x && y >= frame.y && x < frame.x + frame.width && y < frame.y + frame.height;
    return isInside ? this.cells[this.indexOf(x, y)]! : WATER;
  }

  private indexOf(x: number, y: number): number {
    return ((y - this.frame.y) * this.frame.width + x - this.frame.x) | 0;
  }
}

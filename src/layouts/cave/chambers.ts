// Hollows out chambers, the largest first, each in the thickest rock that a few tries can find.
import type { Rng } from "../../core/random.ts";
import { Blobs, lobesAround } from "../../grid/blobs.ts";
import { FLOOR } from "../../level/cells.ts";
import type { CavePlan } from "./plan.ts";
import { type Chamber, type Rock, SOLID } from "./rock.ts";

/** The part of a square that a chamber as wide as it fills. */
const FULLNESS = 0.7;
const LEAST_AREA = 9;
const SITES_TRIED = 6;
/** It gives up once this many chambers in a row have found no space. */
const MOST_MISSES = 40;
/** The rock between two chambers, which is thinner in a cave that is more open than `CROWDED`. */
const [WALL_THICKNESS, THIN_WALL, CROWDED] = [2, 1, 0.45];
/** The cells that a passage opens for each cell of the gap that it crosses. */
const PASSAGE_BREADTH = 1.75;
const CELLS_PER_PILLAR = 30;
/** One more cell could make a ring. */
const LARGEST_PILLAR = 6;
/** Chambers stop short of the rim by up to this many cells, or the map would give them straight walls. */
const RAGGED_RIM = 3;

export class Hollower {
  private readonly rock: Rock;
  private readonly plan: CavePlan;
  private readonly random: Rng;
  private readonly blobs: Blobs;
  /** 1 on the rim, and in and near every chamber. */
  private readonly isKept: Uint8Array;

  constructor(rock: Rock, plan: CavePlan, random: Rng) {
    const { width, height } = rock;
    this.rock = rock;
    this.plan = plan;
    this.random = random;
    this.blobs = new Blobs(rock, random);
    this.isKept = new Uint8Array(width * height).fill(1, 0, width).fill(1, width * (height - 1));
    for (let row = width; row < width * height; row += width) this.isKept[row - 1] = this.isKept[row] = 1;
    if (Math.min(width, height) > 8 * RAGGED_RIM && plan.open <= CROWDED) this.frayRim();
  }

  private frayRim(): void {
    const { width, height } = this.rock;
    const fray = (edge: number, inwards: number) => {
      const depth = Math.min(RAGGED_RIM, 1.3 + 2.5 * this.blobs.noiseAt(edge));
      for (let step = 1; step <= depth; step++) this.isKept[edge + step * inwards] = 1;
    };
    for (let x = 0; x < width; x++) {
      fray(x, width);
      fray(width * height - 1 - x, -width);
    }
    for (let y = 0; y < height; y++) {
      fray(y * width, 1);
      fray(y * width + width - 1, -1);
    }
  }

  hollowAll(): void {
    const areas = this.drawAreas();
    for (const area of areas) if (this.wanted() >= area / 2) this.hollow(area);
    const least = areaOf(this.plan.chambers.min);
    for (let misses = 0; misses < MOST_MISSES && (this.wanted() >= least || this.rock.chambers.length === 0); )
      misses = this.hollow(Math.max(least, Math.min(this.wanted(), this.random.pick(areas)))) ? 0 : misses + 1;
  }

  /** How many more cells the chambers may open, with enough left over for the passages between them. */
  private wanted(count = this.rock.chambers.length, opened = this.rock.openCount): number {
    const { width, height, open, loops, winding } = this.plan;
    if (count < 2) return open * width * height - opened;
    const gap = Math.max(2, 0.9 * Math.sqrt((width * height) / count) - 1.15 * Math.sqrt(opened / count));
    const passages = count - 1 + 1.6 * Math.min(loops, (count - 1) >> 1);
    return open * width * height - opened - passages * gap * PASSAGE_BREADTH * (0.8 + 0.5 * winding);
  }

  /** Small chambers are common and vast ones rare, which makes those landmarks. */
  private drawAreas(): number[] {
    const { min, max } = this.plan.chambers;
    const areas: number[] = [];
    const phase = this.random.fraction();
    for (let opened = 0; areas.length === 0 || this.wanted(areas.length, opened) > 0; opened += areas.at(-1)!) {
      // Steps of the golden ratio cover the range evenly however few they are, so every cave has some of each size.
      const rank = areas.length === 0 ? 0.9 + 0.1 * phase : (phase + areas.length * 0.618034) % 1;
      const area = areaOf(min + (max - min) * rank * rank);
      areas.push(Math.max(LEAST_AREA, Math.min(area, Math.floor(this.wanted(areas.length, opened)))));
    }
    return areas.sort((one, other) => other - one);
  }

  private hollow(area: number): boolean {
    const { rock, random, isKept, plan } = this;
    const radius = Math.sqrt(area / 3);
    const first = this.findSite(radius);
    if (first < 0) return false;
    const centre = { x: first % rock.width, y: (first / rock.width) | 0 };
    const ragged = plan.rough * Math.min(7, 2 + 0.7 * radius);
    const cells = this.blobs.grow(first, lobesAround(centre, area, random), area, ragged, (cell) => !isKept[cell]);
    if (
      cells.length < Math.min(area, Math.max(LEAST_AREA, 0.7 * areaOf(plan.chambers.min))) &&
      rock.chambers.length > 0
    )
      return false;
    const chamber = { x: centre.x, y: centre.y, hollow: rock.joined.add(), radius, cells };
    for (const cell of cells) rock.open(cell, chamber.hollow, FLOOR);
    rock.chambers.push(chamber);
    this.keepRockRound(chamber);
    this.raisePillars(chamber);
    return true;
  }

  /** Of a few free cells, the one that is farthest from anything kept. -1 if none is free. */
  private findSite(radius: number): number {
    const { rock, random, isKept } = this;
    const reach = Math.ceil(2 * radius) + 4;
    let best = -1;
    let most = -1;
    for (let tries = 0, found = 0; tries < 8 * SITES_TRIED && found < SITES_TRIED; tries++) {
      const cell = random.below(isKept.length);
      if (isKept[cell]) continue;
      found++;
      let clear = reach;
      for (let side = 0; side < 8 && clear > most; side++) {
        const step = rock.around[side]!;
        let free = 1;
        while (free < clear && !isKept[cell + free * step]) free++;
        // The rim counts as farther off than it is, or the edges of the map would go unused.
        if (free < clear) clear = rock.isInside(cell + free * step, 1 + RAGGED_RIM) ? free : Math.min(clear, 2 * free);
      }
      if (clear > most) {
        best = cell;
        most = clear;
      }
    }
    return best;
  }

  private keepRockRound({ cells }: Chamber): void {
    const { isKept } = this;
    const { width, height, hollowByCell } = this.rock;
    const thickness = this.plan.open > CROWDED ? THIN_WALL : WALL_THICKNESS;
    for (const cell of cells) {
      isKept[cell] = 1;
      if (hollowByCell[cell - 1] && hollowByCell[cell + 1] && hollowByCell[cell - width] && hollowByCell[cell + width])
        continue;
      const y = (cell / width) | 0;
      // A step past the end of a row lands on the rim, which is kept anyway.
      const last = cell + Math.min(thickness, height - 2 - y) * width;
      for (let middle = cell - Math.min(thickness, y - 1) * width; middle <= last; middle += width)
        for (let at = middle - thickness; at <= middle + thickness; at++) isKept[at] = 1;
    }
  }

  /** Each stands clear of the walls and of the others, so that none shuts anything in. */
  private raisePillars(chamber: Chamber): void {
    const { rock, random } = this;
    const { width, hollowByCell, around } = rock;
    const heart = chamber.y * width + chamber.x;
    const isClear = (cell: number) => {
      for (let side = 0; side < 8; side++) if (hollowByCell[cell + around[side]!] === SOLID) return false;
      return cell !== heart;
    };
    for (
      let tries = Math.floor((3 * this.plan.pillars * chamber.cells.length) / CELLS_PER_PILLAR);
      tries > 0;
      tries--
    ) {
      const cell = random.pick(chamber.cells);
      if (!isClear(cell)) continue;
      const pillar = [cell];
      for (let more = random.below(Math.min(LARGEST_PILLAR, chamber.radius)); more > 0; more--)
        pillar.push(random.pick(pillar) + around[random.below(4)]!);
      if (pillar.every((part) => hollowByCell[part] !== SOLID && isClear(part)))
        for (const part of pillar) rock.fill(part);
    }
  }
}

const areaOf = (across: number) => Math.max(LEAST_AREA, Math.round(FULLNESS * across * across));

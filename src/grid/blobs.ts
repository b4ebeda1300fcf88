// Natural shapes: a few overlapping discs, grown cell by cell through noise.
import type { Point, Size } from "../core/geometry.ts";
import { Rng } from "../core/random.ts";
import { BucketQueue } from "./bucket-queue.ts";
import { noiseField } from "./noise.ts";

export interface Lobe extends Point {
  radius: number;
}

const MOST_LOBES = 6;
const CELLS_PER_LOBE = 28;
/** Priorities count thirds of a cell, to either side of a lobe's edge. */
const GRAIN = 3;
const PRIORITIES = 256;

/** One patch of noise that repeats, which each user reads from a place of their own. Making a field would cost more than the shapes. */
const NOISE_BITS = 6;
const NOISE_SIDE = 1 << NOISE_BITS;
const NOISE = /* @__PURE__ */ noiseField(
  { width: NOISE_SIDE, height: NOISE_SIDE },
  { wavelength: NOISE_SIDE / 12, count: 2, roughness: 0.7, tiled: true },
  /* @__PURE__ */ new Rng(1, 2),
);

/** A step of length 1 in any direction. */
export function anyHeading(random: Rng): Point {
  for (;;) {
    const x = 2 * random.fraction() - 1;
    const y = 2 * random.fraction() - 1;
    const length = Math.sqrt(x * x + y * y);
    if (length > 0.1 && length <= 1) return { x: x / length, y: y / length };
  }
}

/** A bent chain of discs of about this area, which runs both ways from a point. */
export function lobesAround(centre: Point, area: number, random: Rng): Lobe[] {
  const count = Math.min(MOST_LOBES, 1 + random.below(2) + Math.floor(area / CELLS_PER_LOBE));
  const usual = Math.sqrt(area / (2.6 * count));
  const first = { x: centre.x, y: centre.y, radius: usual * (1 + 0.4 * random.fraction()) };
  const lobes = [first];
  const axis = anyHeading(random);
  for (let at = 1; at < count; at++) {
    const parent = lobes[Math.max(0, at - 2)]!;
    const radius = usual * (0.6 + 0.6 * random.fraction());
    const bend = anyHeading(random);
    const way = at & 1 ? 1 : -1;
    const x = way * axis.x + 0.9 * bend.x;
    const y = way * axis.y + 0.9 * bend.y;
    const reach = (0.8 * (parent.radius + radius)) / Math.sqrt(x * x + y * y);
    lobes.push({ x: parent.x + x * reach, y: parent.y + y * reach, radius });
  }
  return lobes;
}

/** Grows shapes on one grid. A cell is `y * width + x`. */
export class Blobs {
  private readonly shift: Point;
  private readonly width: number;
  private readonly isSeen: Uint8Array;
  private readonly seen: number[] = [];
  private readonly queue = new BucketQueue(PRIORITIES);

  constructor(size: Size, random: Rng) {
    this.width = size.width;
    this.shift = { x: random.below(NOISE_SIDE), y: random.below(NOISE_SIDE) };
    this.isSeen = new Uint8Array(size.width * size.height);
  }

  /** Mostly from -1 to 1, and alike over two or three cells. */
  noiseAt(cell: number): number {
    const y = (cell / this.width) | 0;
    return this.noiseOn(cell - y * this.width, y);
  }

  private noiseOn(x: number, y: number): number {
    const mask = NOISE_SIDE - 1;
    return NOISE.values[(((y + this.shift.y) & mask) << NOISE_BITS) | ((x + this.shift.x) & mask)]!;
  }

  /**
   * Spreads from a cell, into the lobes first, until `take` has accepted `area` cells or none is left beside them. They
   * are in one piece, and come in the order taken. `take` must refuse the grid's outermost cells. Noise moves the outline by up to
   * `ragged` cells.
   */
  grow(first: number, lobes: readonly Lobe[], area: number, ragged: number, take: (cell: number) => boolean): number[] {
    const { queue, isSeen, seen, width } = this;
    let seenCount = 0;
    const offer = (cell: number, x: number, y: number) => {
      isSeen[cell] = 1;
      seen[seenCount++] = cell;
      let outside = PRIORITIES;
      for (let at = 0; at < lobes.length; at++) {
        const lobe = lobes[at]!;
        const dx = x - lobe.x;
        const dy = y - lobe.y;
        outside = Math.min(outside, Math.sqrt(dx * dx + dy * dy) - lobe.radius);
      }
      const priority = (PRIORITIES / 4 + GRAIN * (outside + ragged * this.noiseOn(x, y))) | 0;
      queue.push(cell, Math.max(0, Math.min(PRIORITIES - 1, priority)));
    };
    const taken: number[] = [];
    queue.restart(PRIORITIES - 1);
    offer(first, first % width, (first / width) | 0);
    while (queue.size > 0 && taken.length < area) {
      const cell = queue.pop();
      if (!take(cell)) continue;
      taken.push(cell);
      const y = (cell / width) | 0;
      const x = cell - y * width;
      if (!isSeen[cell - width]) offer(cell - width, x, y - 1);
      if (!isSeen[cell + 1]) offer(cell + 1, x + 1, y);
      if (!isSeen[cell + width]) offer(cell + width, x, y + 1);
      if (!isSeen[cell - 1]) offer(cell - 1, x - 1, y);
    }
    for (let at = 0; at < seenCount; at++) isSeen[seen[at]!] = 0;
    return taken;
  }
}

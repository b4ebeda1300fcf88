// Lays lakes, rifts and streams, with no thought for what they cut off.
import type { Point } from "../../core/geometry.ts";
import type { Rng } from "../../core/random.ts";
import { anyHeading, type Blobs, type Lobe, lobesAround } from "../../grid/blobs.ts";
import { meander } from "../../grid/meander.ts";
import type { Cover } from "./plan.ts";
import { GROUND, type TerrainSite } from "./site.ts";

/** The cells that one body covers, unless less is wanted or less is there. */
const [SMALL_BODY, LARGE_BODY] = [70, 220];
/** A smaller one is a puddle, which shapes no route. */
const LEAST_BODY = 8;
const SITES_TRIED = 5;
const MOST_MISSES = 30;
/** Lobes are made this much larger than a body, since rock fills some of them. */
const SPREAD = 1.25;
const RIFT_LOBES = 9;
const STREAM_SWING = 4;

export class Flooder {
  private readonly site: TerrainSite;
  private readonly random: Rng;
  private readonly cover: Cover;
  private readonly blobs: Blobs;
  private readonly type: number;
  private readonly shore: number;
  /** The cells that the present body may still cover. */
  private left = 0;

  constructor(site: TerrainSite, cover: Cover, blobs: Blobs, random: Rng) {
    this.site = site;
    this.cover = cover;
    this.blobs = blobs;
    this.random = random;
    this.type = site.typeOf(cover.cell);
    this.shore = cover.shore ? site.typeOf(cover.shore) : this.type;
  }

  /** Covers about this many cells, and tells `laid` of each body. Gives how many it covered. */
  flood(wanted: number, laid: (cells: number[]) => void): number {
    let done = 0;
    for (let misses = 0; misses < MOST_MISSES && wanted - done >= Math.min(LEAST_BODY, wanted); ) {
      const drawn = this.random.between(SMALL_BODY, LARGE_BODY);
      const area = wanted - done < drawn + SMALL_BODY / 2 ? wanted - done : drawn;
      const first = this.findSite();
      this.left = area;
      if (first >= 0) laid(this.lay(first, area));
      done += area - this.left;
      misses = area - this.left >= Math.min(LEAST_BODY, area) ? 0 : misses + 1;
    }
    return done;
  }

  private lay(first: number, area: number): number[] {
    const { site, random, blobs, cover } = this;
    const centre = { x: first % site.floor.width, y: (first / site.floor.width) | 0 };
    if (cover.shape === "stream") return this.layStream(centre, area);
    const isRift = cover.shape === "rift";
    const lobes = isRift ? riftThrough(centre, SPREAD * area, random) : lobesAround(centre, SPREAD * area, random);
    const cells = blobs.grow(
      first,
      lobes,
      area,
      isRift ? 1.2 : 2,
      (cell) => this.isNearGround(cell) && this.take(cell),
    );
    if (this.shore !== this.type) this.layShore(cells);
    return cells;
  }

  private take(cell: number): boolean {
    const { site } = this;
    if (this.left <= 0 || !site.mayCover(cell, this.type, this.shore)) return false;
    site.cover(cell, this.type);
    this.left--;
    return true;
  }

  /** A lake or a rift breaks through thin rock, and leaves the thick, so that it lies where a player can see it. */
  private isNearGround(cell: number): boolean {
    const { site } = this;
    if (site.sortOf(cell) === GROUND) return true;
    const noise = this.blobs.noiseAt(cell);
    const reach = noise > 0.1 ? 3 : noise > -0.5 ? 2 : 0;
    const { width, height } = site.floor;
    const x = cell % width;
    const y = (cell / width) | 0;
    // The edge of the map would give it a straight shore.
    if (Math.min(x, y, width - 1 - x, height - 1 - y) < 6 - reach) return false;
    for (let away = 1; away <= reach; away++)
      for (let side = 0; side < 4; side++) if (site.isGround(cell + away * site.around[side]!)) return true;
    return false;
  }

  /** Most of the edge is shallow, in stretches, and here and there the bank drops straight into deep water. */
  private layShore(cells: number[]): void {
    const { site, blobs } = this;
    const isBank = (cell: number) => !site.isCovered(cell) && site.isWalkable(cell);
    for (const cell of cells) {
      if (site.sortOf(cell) !== GROUND) continue;
      const noise = blobs.noiseAt(cell);
      const sides = noise > 0.1 ? 8 : noise > -0.45 ? 4 : 0;
      for (let side = 0; side < sides; side++) if (isBank(cell + site.around[side]!)) site.cover(cell, this.shore);
    }
  }

  /** It runs both ways from a point, through rock as well, and ends where it meets what it may not cover. */
  private layStream(centre: Point, area: number): number[] {
    const { site, random, blobs } = this;
    const { width, height } = site.floor;
    const heading = this.headingFrom(centre, area >> 2);
    const cells: number[] = [];
    const wet = (cell: number) => (this.take(cell) ? cells.push(cell) > 0 : site.floor.cells[cell] === this.type);
    const arms = [1, -1].map((way) => {
      const x = Math.max(1, Math.min(width - 2, Math.round(centre.x + way * heading.x * area)));
      const y = Math.max(1, Math.min(height - 2, Math.round(centre.y + way * heading.y * area)));
      return meander(site.floor, centre, { x, y }, STREAM_SWING, random);
    });
    for (let along = 0; this.left > 0 && arms.some((arm) => along < arm.length); along++) {
      for (const arm of arms) {
        const cell = arm[along];
        if (cell === undefined) continue;
        if (!wet(cell)) arm.length = 0;
        else if (blobs.noiseAt(cell) > 0) for (const step of [1, width]) wet(cell + step);
      }
    }
    return cells;
  }

  /** Of a few headings, the one that has the most open ground along it, both ways. */
  private headingFrom({ x, y }: Point, reach: number): Point {
    const { width, height } = this.site.floor;
    let best = { x: 1, y: 0 };
    let most = -1;
    for (let tries = 0; tries < SITES_TRIED; tries++) {
      const heading = anyHeading(this.random);
      let open = 0;
      for (let step = -reach; step <= reach; step += 3) {
        const column = Math.round(x + step * heading.x);
        const row = Math.round(y + step * heading.y);
        if (
          column > 0 &&
          row > 0 &&
          column < width &&
          row < height &&
          this.site.sortOf(row * width + column) === GROUND
        )
          open++;
      }
      if (open > most) {
        best = heading;
        most = open;
      }
    }
    return best;
  }

  /** Of a few cells of free ground, the one with the most free ground about it. -1 if it finds none. */
  private findSite(): number {
    const { site, random } = this;
    const area = site.before.length;
    const isFree = (cell: number) => site.isGround(cell) && !site.isCovered(cell);
    let best = -1;
    let most = -1;
    for (let tries = 0, found = 0; tries < 40 * SITES_TRIED && found < SITES_TRIED; tries++) {
      const cell = random.below(area);
      if (!isFree(cell) || !site.mayCover(cell, this.type, this.shore)) continue;
      found++;
      let free = 0;
      for (const step of site.around) for (let away = 2; away <= 6; away += 2) if (isFree(cell + away * step)) free++;
      if (free > most) {
        best = cell;
        most = free;
      }
    }
    return best;
  }
}

/** A crooked line of discs that tapers to both ends. */
function riftThrough(centre: Point, area: number, random: Rng): Lobe[] {
  const widest = Math.sqrt(area) / 4.2;
  const axis = anyHeading(random);
  const middle = RIFT_LOBES >> 1;
  const lobes = [{ ...centre, radius: widest }];
  for (let at = 1; at < RIFT_LOBES; at++) {
    const { x, y } = lobes[Math.max(0, at - 2)]!;
    const bend = anyHeading(random);
    const way = at & 1 ? 1 : -1;
    const radius = widest * (1 - (0.6 * ((at + 1) >> 1)) / middle);
    const step = 1.7 * radius;
    lobes.push({ x: x + step * (way * axis.x + 0.5 * bend.x), y: y + step * (way * axis.y + 0.5 * bend.y), radius });
  }
  return lobes;
}

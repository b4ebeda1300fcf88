// Straight bridges. One joins only ground that was in one piece without a door, so none leads round a lock.
import { flood, NO_CELL } from "../../grid/flood.ts";
import { NO_REGION, type Regions } from "../../grid/regions.ts";
import { UnionFind } from "../../grid/union-find.ts";
import { terrainCell } from "../../level/terrain-cells.ts";
import type { TerrainSite } from "./site.ts";

const LONGEST_BRIDGE = 10;
/** Once a crossing has been judged, no other that begins within this many cells of it is. */
const JUDGED_REACH = 3;

/** `length` cells of terrain that begin one `step` from the bank. */
interface Crossing {
  bank: number;
  step: number;
  length: number;
  /** Shorter is better, and so is open terrain to both sides. */
  cost: number;
}

export class Bridger {
  /** The cells of each bridge. */
  readonly built: number[][] = [];
  private readonly site: TerrainSite;
  private readonly original: Regions;
  private readonly crossings: Crossing[] = [];

  constructor(site: TerrainSite, original: Regions) {
    this.site = site;
    this.original = original;
    for (const cell of site.covered) {
      if (!this.isGap(cell)) continue;
      if (site.isWalkable(cell - 1)) this.survey(cell - 1, 1);
      if (site.isWalkable(cell - site.floor.width)) this.survey(cell - site.floor.width, site.floor.width);
    }
    this.crossings.sort((one, other) => one.cost - other.cost);
  }

  /** Joins the pieces that the terrain has left, where a bridge can. Gives how many joins it made. */
  joinPieces(pieces: Regions): number {
    const joined = new UnionFind(pieces.count);
    let joins = 0;
    for (const crossing of this.crossings) {
      const from = this.regionAt(pieces, crossing.bank);
      const to = this.regionAt(pieces, farBankOf(crossing));
      if (
        from === NO_REGION ||
        to === NO_REGION ||
        joined.rootOf(from) === joined.rootOf(to) ||
        !this.isClear(crossing)
      )
        continue;
      joined.join(from, to);
      this.build(crossing);
      joins++;
    }
    return joins;
  }

  /** Builds those that save at least this many steps. */
  shortenWalks(saves: number): void {
    if (this.crossings.length === 0) return;
    const { width, cells } = this.site.floor;
    const memory = new Uint8Array(3 * cells.length);
    const [seen, steps, isJudged] = [0, 1, 2].map((part) =>
      memory.subarray(part * cells.length, (part + 1) * cells.length),
    );
    for (const crossing of this.crossings) {
      const { bank, length, cost } = crossing;
      if (isJudged![bank] || cost > length + 1 || !this.isClear(crossing)) continue;
      for (let row = bank - JUDGED_REACH * width; row <= bank + JUDGED_REACH * width; row += width)
        if (row >= JUDGED_REACH) isJudged!.fill(1, row - JUDGED_REACH, row + JUDGED_REACH + 1);
      if (!this.isWithin(bank, farBankOf(crossing), length + saves, seen!, steps!)) this.build(crossing);
    }
  }

  /** Whether a walk of at most this many steps joins two cells. It looks only where such a walk could pass. */
  private isWithin(start: number, end: number, most: number, seen: Uint8Array, steps: Uint8Array): boolean {
    const { site } = this;
    const { width } = site.floor;
    const endX = end % width;
    const endY = (end / width) | 0;
    let isFound = false;
    const passes = (cell: number, from: number) => {
      if (isFound || !site.isWalkable(cell)) return false;
      const y = (cell / width) | 0;
      steps[cell] = from === NO_CELL ? 0 : steps[from]! + 1;
      isFound = cell === end;
      return steps[cell]! + Math.abs(cell - y * width - endX) + Math.abs(y - endY) <= most;
    };
    for (const cell of flood(site.floor, [start], passes, { seen })) seen[cell] = 0;
    return isFound;
  }

  private isGap(cell: number): boolean {
    return this.site.isCovered(cell) && !this.site.isWalkable(cell);
  }

  private regionAt(regions: Regions, cell: number): number {
    const { width } = this.site.floor;
    return regions.at(cell % width, (cell / width) | 0);
  }

  private survey(bank: number, step: number): void {
    const { site } = this;
    const aside = site.floor.width + 1 - step;
    let length = 0;
    let walled = 0;
    for (let cell = bank + step; this.isGap(cell); cell += step) {
      if (++length > LONGEST_BRIDGE || site.isWalkable(cell - aside) || site.isWalkable(cell + aside)) return;
      if (!this.isGap(cell - aside) || !this.isGap(cell + aside)) walled++;
    }
    const crossing = { bank, step, length, cost: length + (3 * walled) / length };
    if (site.isWalkable(farBankOf(crossing))) this.crossings.push(crossing);
  }

  /** Nothing walkable lies on it or beside it, and it touches no ground that was behind a door. */
  private isClear(crossing: Crossing): boolean {
    const { site, original } = this;
    const { bank, step } = crossing;
    const aside = site.floor.width + 1 - step;
    const own = this.regionAt(original, bank);
    const end = farBankOf(crossing);
    if (own === NO_REGION || this.regionAt(original, end) !== own) return false;
    for (let middle = bank + step; middle < end; middle += step) {
      for (let cell = middle - aside; cell <= middle + aside; cell += aside) {
        const region = this.regionAt(original, cell);
        if (site.isWalkable(cell) || (region !== own && region !== NO_REGION)) return false;
      }
    }
    return true;
  }

  private build({ bank, step, length }: Crossing): void {
    const type = this.site.typeOf(terrainCell("bridge"));
    const cells = Array.from({ length }, (_, along) => bank + (along + 1) * step);
    for (const cell of cells) this.site.cover(cell, type);
    this.built.push(cells);
  }
}

const farBankOf = ({ bank, step, length }: Crossing) => bank + (length + 1) * step;

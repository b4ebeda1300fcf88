// Open country, where danger follows the distance from towns and roads. Nothing here looks farther than a region can.
import { hashPlace } from "../../core/hash.ts";
import { Rng, streamFor } from "../../core/random.ts";
import { UNLIMITED } from "../../core/range.ts";
import type { Floor, Room } from "../../level/level.ts";
import type { ThingIds } from "../../level/thing-ids.ts";
import type { Clearance } from "../../pipeline/clearance.ts";
import { type Country, TOWN_REACH } from "../../pipeline/country.ts";
import { lastPeakOf, type Pace } from "./pace.ts";
import type { SharesPlan, Table } from "./plan.ts";
import type { Settler, Tally } from "./settler.ts";

/** A road that lies farther off than this has no bearing on a place. */
export const ROAD_REACH = 5;
/** Nothing hostile stands this near a road. */
const VERGE = 2;
/** Each square of this side has one spot. Its last row and column never do, so no two spots touch. */
const SQUARE = 4;
/** Hostile things are at their thickest from this share of `TOWN_REACH` on. */
const OUTSKIRTS = 0.5;
/** What a lock adds to the effort of reaching a room. */
const LOCKED = 0.25;

export interface WildOrder {
  table: Table;
  tally: Tally;
  ids: ThingIds;
  /** The most that may be placed. */
  left: number;
}

/** It stands in for the walk from the start, which a region cannot make. A cell is one of the clearance's. */
export class Wilds {
  readonly legs = [];
  private readonly floor: Floor;
  private readonly space: Clearance;
  private readonly country: Country;
  private readonly farthest: number;
  private readonly isRoad: boolean[];
  /** Placing one thing asks about its cell several times. */
  private readonly last = { cell: -1, steps: 0 };

  constructor(floor: Floor, space: Clearance, country: Country, { peaks }: SharesPlan) {
    this.floor = floor;
    this.space = space;
    this.country = country;
    this.farthest = lastPeakOf(peaks);
    this.isRoad = floor.legend.map(({ name }) => name === "road" || name === "bridge");
  }

  /** From the start or the nearest town, as the crow flies. */
  stepsTo(cell: number): number {
    const { last } = this;
    if (cell !== last.cell) last.steps = this.measure(cell);
    last.cell = cell;
    return last.steps;
  }

  private measure(cell: number): number {
    const { start } = this.country;
    const [x, y] = [this.space.xOf(cell), this.space.yOf(cell)];
    const fromStart = start ? Math.max(Math.abs(x - start.x), Math.abs(y - start.y)) : UNLIMITED;
    const fromTown = this.country.gapToTown(x, y);
    return fromTown < TOWN_REACH ? Math.min(fromTown, fromStart) : fromStart;
  }

  progressAt(_floor: number, cell: number): number {
    return this.farthest * Math.min(1, this.stepsTo(cell) / TOWN_REACH);
  }

  at(floor: number, cell: number, room: Room | undefined): number {
    return (1 - LOCKED) * this.progressAt(floor, cell) + (room?.gates || room?.lock ? LOCKED : 0);
  }

  /** Multiplies the number of hostile things: 0 in a town, and 1 beyond its outskirts. */
  wildnessAt(cell: number): number {
    return Math.min(1, this.stepsTo(cell) / (OUTSKIRTS * TOWN_REACH));
  }

  /** Places one table's things over the open country, each by the luck of its own square. Gives how many. */
  settle({ table, tally, ids, left }: WildOrder, settler: Settler, pace: Pace, seed: string): number {
    const { floor, space } = this;
    const { width, height, cells, legend } = floor;
    const { origin } = floor.outdoors!;
    const byBiome = new Map(table.wilds);
    const allowanceByType = legend.map(({ name }) => byBiome.get(name));
    const spotSalt = streamFor(seed, "populate", "spots").word();
    const salt = streamFor(seed, "populate", "wilds", table.type).word();
    const thickest = table.hostile ? pace.thickest : 1;
    const rng = new Rng(0, 0);
    let placed = 0;
    space.enterCountry();
    for (let north = origin.y - (origin.y % SQUARE); north < origin.y + height; north += SQUARE) {
      for (let west = origin.x - (origin.x % SQUARE); west < origin.x + width && placed < left; west += SQUARE) {
        const spot = hashPlace(spotSalt, west, north);
        const x = west + ((spot & 0xffff) % (SQUARE - 1)) - origin.x;
        const y = north + ((spot >>> 16) % (SQUARE - 1)) - origin.y;
        const allowance = x >= 0 && y >= 0 && x < width && y < height && allowanceByType[cells[y * width + x]!];
        if (!allowance) continue;
        const word = hashPlace(salt, west, north);
        const needed = (word >>> 8) / (1 << 24) / (SQUARE * SQUARE * allowance.rate);
        if (needed >= thickest) continue;
        const cell = space.cellAt(x, y);
        if (table.hostile && needed >= this.thicknessAt(cell, x, y, pace)) continue;
        rng.restart(salt, word);
        const owner = `wilds-${origin.x + x}-${origin.y + y}`;
        tally.asked++;
        if (
          settler.settleOn({ table, allowance, tally, ids, rng, owner, room: undefined, count: 1, tierBonus: 0 }, cell)
        )
          placed++;
      }
    }
    tally.placed += placed;
    return placed;
  }

  private thicknessAt(cell: number, x: number, y: number, pace: Pace): number {
    const offRoad = Math.max(0, this.gapToRoad(x, y) - VERGE) / (ROAD_REACH + 1 - VERGE);
    return offRoad && offRoad * this.wildnessAt(cell) * pace.thicknessAt(this.progressAt(0, cell));
  }

  private gapToRoad(x: number, y: number): number {
    const { width, height, cells } = this.floor;
    const [west, east] = [Math.max(0, x - ROAD_REACH), Math.min(width - 1, x + ROAD_REACH)];
    let gap = ROAD_REACH + 1;
    for (let row = Math.max(0, y - ROAD_REACH); row <= y + ROAD_REACH && row < height; row++)
      for (let column = west; column <= east; column++)
        if (this.isRoad[cells[row * width + column]!])
          gap = Math.min(gap, Math.max(Math.abs(column - x), Math.abs(row - y)));
    return gap;
  }
}

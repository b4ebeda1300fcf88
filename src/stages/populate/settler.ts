import { weightAt } from "../../content/tiers.ts";
import { FACINGS, type Point } from "../../core/geometry.ts";
import { leapThrough } from "../../core/leap.ts";
import type { Rng } from "../../core/random.ts";
import type { Trace } from "../../core/trace.ts";
import { type Distances, UNREACHED } from "../../grid/distances.ts";
import type { Room, Thing } from "../../level/level.ts";
import { placingOf } from "../../level/new-thing.ts";
import { ThingIds } from "../../level/thing-ids.ts";
import { BACKING, type Clearance, corridorsOf, FITS, OUTSIDE, REFUSALS } from "../../pipeline/clearance.ts";
import type { Effort } from "../../pipeline/effort.ts";
import { Glare } from "./glare.ts";
import type { Pace } from "./pace.ts";
import type { Allowance, Entry, Table } from "./plan.ts";

/** Counts for one table over a whole level. */
export interface Tally {
  asked: number;
  placed: number;
  /** By the number of the refusal; at `FITS`, those too near the start. */
  refusals: number[];
}

export interface Habitat {
  floor: number;
  space: Clearance;
  things: Thing[];
  distances: Pick<Distances, "stepsTo">;
  effort: Pick<Effort, "at" | "progressAt">;
  pace: Pace;
  safeSteps: number;
  trace: Trace | undefined;
}

/** One table's things, in the zone that the clearance has entered. */
export interface Order {
  table: Table;
  allowance: Allowance;
  tally: Tally;
  ids: ThingIds;
  rng: Rng;
  /** Begins each id. */
  owner: string;
  room: Room | undefined;
  count: number;
  tierBonus: number;
}

const SOUTH = 2;
/** Of a thing's tries, so many are left to luck, and the first of those keep to its own slice of the zone. */
const RANDOM_TRIES = 12;
const TRIES_IN_SLICE = 6;
/** A thing that only prefers a wall stands anywhere after this many. */
const TRIES_AT_WALL = 8;
/** A light comes one cell nearer to the others after this many, so that a cramped zone still gets all of its own. */
const TRIES_A_GAP = 3;
/** How far a thing moves from its cell to reach a wall. */
const WALL_REACH = 12;
/** How much of a prize's tier follows from the effort of reaching it. The rest follows its table's `tierBy`. */
const EFFORT_IN_PRIZE = 0.65;

/** Finds cells for drawn things on one floor. */
export class Settler {
  /** The sum of the squared reach of the lights placed, which the caller resets. */
  lit = 0;
  private readonly ground: Habitat;
  private readonly weights: number[] = [];
  private glare: Glare | undefined;

  constructor(ground: Habitat) {
    this.ground = ground;
  }

  /** Gives how many it placed. */
  settle(order: Order): number {
    const { zoneCells, area } = this.ground.space;
    const { rng, count } = order;
    let placed = 0;
    let searched = 0;
    let searchAt = 0;
    let leap = 0;
    let entry: Entry | undefined;
    for (let tries = 0; placed < count && searched < area; ) {
      let index: number;
      // The first tries are in this thing's own slice of the zone, which spreads them out.
      if (tries < TRIES_IN_SLICE) index = (((placed + rng.fraction()) * area) / count) | 0;
      else if (tries < RANDOM_TRIES) index = rng.below(area);
      else {
        // The things whose luck fails share one search of every cell, which bounds the cost of a crowded zone.
        if (searched++ === 0) [searchAt, leap] = [rng.below(area), leapThrough(area)];
        index = searchAt = (searchAt + leap) % area;
      }
      const near = zoneCells[index]!;
      // What was drawn keeps its turn while luck lasts, unless the place has a say in it.
      if (tries === 0 || tries >= RANDOM_TRIES || order.table.tierByDistance)
        entry = order.table.entries[this.draw(order, near)];
      if (this.tryNear(order, entry!, near, tries, placed + 1)) {
        placed++;
        tries = 0;
      } else tries++;
    }
    while (placed < count && this.trySpare(order, placed + 1)) placed++;
    order.tally.placed += placed;
    return placed;
  }

  /** Puts a table's one entry on the free cell nearest to the goal, in the goal's room. */
  settleBoss(table: Table, goal: Point, rooms: Room[]): boolean {
    const { space, floor } = this.ground;
    const entry = table.entries[0]!;
    const index = space.roomAt(space.cellAt(goal.x, goal.y));
    if (index >= 0) space.enterRoom(index);
    else space.enterCorridors();
    let [best, least] = [-1, Number.POSITIVE_INFINITY];
    for (const cell of space.zoneCells.subarray(0, space.area)) {
      const gap = Math.abs(space.xOf(cell) - goal.x) + Math.abs(space.yOf(cell) - goal.y);
      if (gap < least && space.refusal(cell, 1, 1, entry.claim) === FITS) [best, least] = [cell, gap];
    }
    const room = rooms[index];
    const owner = room?.id ?? corridorsOf(floor);
    if (best >= 0) this.place({ table, ids: new ThingIds("/boss-"), owner, room, count: 1 }, entry, best, SOUTH, 1);
    return best >= 0;
  }

  /** Puts one thing on this very cell, if what is drawn fits there. */
  settleOn(order: Order, cell: number): boolean {
    const entry = order.table.entries[this.draw(order, cell)]!;
    return this.tryNear(order, entry, cell, RANDOM_TRIES, 1);
  }

  private trySpare(order: Order, number: number): boolean {
    const { space } = this.ground;
    const entry = order.table.entries[this.draw(order, space.zoneCells[0]!)]!;
    const spare = entry.solid && !order.table.hostile ? space.takeSpare() : undefined;
    if (spare) this.place(order, entry, spare.cell, spare.facing, number);
    return spare !== undefined;
  }

  private tryNear(order: Order, entry: Entry, near: number, tries: number, number: number): boolean {
    const { space, distances, safeSteps, effort, pace, floor } = this.ground;
    const { rng, table } = order;
    // A floor's corridors get one number between them, so danger ebbs there by where each thing is put.
    if (table.hostile && !order.room && tries < RANDOM_TRIES)
      if (!rng.chance(pace.thicknessAt(effort.progressAt(floor, near, undefined)) / pace.thickest)) return false;
    let cell = near;
    let facing = SOUTH;
    let refusal = FITS;
    if (entry.mount === "wall" || (entry.byWall && tries < TRIES_AT_WALL)) {
      // The north wall first, since that is the one whose face a map shows.
      if (tries > 0) facing = rng.below(4);
      const back = space.offsetBySide[facing ^ 2]!;
      for (let reach = 0; reach < WALL_REACH && space.isInside(cell + back); reach++) cell += back;
      if (!(space.stateByCell[cell + back]! & BACKING)) refusal = OUTSIDE;
    } else if (table.hostile) facing = rng.below(4);

    // This is a preference and no rule, so it is not counted as a refusal.
    if (entry.light > 0 && this.glare && this.glare.at(cell) * TRIES_A_GAP > tries) return false;
    const steps = distances.stepsTo(cell);
    const tooNear = table.hostile && steps !== UNREACHED && steps <= safeSteps;
    if (refusal === FITS && !tooNear) refusal = space.refusal(cell, 1, 1, entry.claim);
    if (refusal === FITS && !tooNear) {
      this.place(order, entry, cell, facing, number);
      return true;
    }
    order.tally.refusals[refusal]!++;
    this.ground.trace?.({
      kind: "refusal",
      subject: table.type,
      rule: REFUSALS[refusal] || "safe",
      floor: this.ground.floor,
      x: space.xOf(cell),
      y: space.yOf(cell),
      width: 1,
      height: 1,
    });
    return false;
  }

  private draw({ table, allowance, rng, room, tierBonus }: Order, cell: number): number {
    const { entries, tiers } = table;
    if (allowance.grade < 0) return rng.weighted(allowance.weightByEntry);
    const { effort, pace, floor } = this.ground;
    let grade = table.tierByDistance ? pace.gradeAt(effort.progressAt(floor, cell, room)) : allowance.grade;
    if (table.prize) grade += EFFORT_IN_PRIZE * (effort.at(floor, cell, room) - grade);
    const suited = tiers.min + grade * (tiers.max - tiers.min) + tierBonus;
    for (let index = 0; index < entries.length; index++)
      this.weights[index] = weightAt(allowance.weightByEntry[index]!, entries[index]!.tier, suited);
    return rng.weighted(this.weights, entries.length);
  }

  private place(
    { table, ids, owner, room: zone, count }: Pick<Order, "table" | "ids" | "owner" | "room" | "count">,
    entry: Entry,
    cell: number,
    side: number,
    number: number,
  ): void {
    const { space, things, floor, trace } = this.ground;
    const { type } = table;
    const { variant, mount, solid } = entry;
    const id = ids.of(owner, number);
    const room = zone?.id ?? null;
    const y = space.yOf(cell);
    const x = cell - space.cellAt(0, y);
    const thing: Thing = { id, type, variant, x, y, width: 1, height: 1, facing: FACINGS[side]!, mount, solid, room };
    space.claim(cell, 1, 1, entry.claim);
    if (entry.contents) {
      thing.contents = entry.contents.slice();
      space.keepAccess(cell, 1, 1, side);
    }
    if (entry.light > 0) thing.light = entry.light;
    if (entry.light > 0 && number < count) {
      this.glare ??= new Glare(space);
      this.glare.add(cell, entry.light);
    }
    if (entry.tier > 0) thing.tier = entry.tier;
    if (entry.name !== undefined) thing.name = entry.name;
    if (entry.properties) thing.properties = JSON.parse(JSON.stringify(entry.properties));
    this.lit += entry.light * entry.light;
    things.push(thing);
    trace?.(placingOf(thing, floor, variant, type));
  }
}

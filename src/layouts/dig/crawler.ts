import { DX_BY_SIDE, DY_BY_SIDE } from "../../core/geometry.ts";
import { WALL } from "../../level/cells.ts";
import { BACK, type Builder, type DigGrid, forcedTurn, HORIZON, LEFT, type Pose, RIGHT, valueFor } from "./dig-grid.ts";
import { ATTACHABLE, BUILDABLE, CLOSED_WALL } from "./ground.ts";
import type { CrawlerGenes } from "./plan.ts";

/** Raises a wall one cell thick, and keeps a corridor clear on both sides of it and beyond its tip. */
export class Crawler implements Builder, Pose {
  serial = 0;
  dormancy = 0;
  closed = false;
  x = 0;
  y = 0;
  side = 0;
  heading = 0;
  step = 0;
  corridor = 0;
  maxAge = 0;
  private age = 0;
  private genes: CrawlerGenes;

  constructor(x: number, y: number, side: number, genes: CrawlerGenes) {
    this.x = x;
    this.y = y;
    this.side = side;
    this.heading = 1 << side;
    this.genes = genes;
  }

  get type(): string {
    return "crawler";
  }

  /** Enlists it with the step, corridor and age of its generation, and says whether it will ever act. */
  enlistIn(site: DigGrid, generation: number): boolean {
    const { step, corridor, maxAge } = site.plan.crawlers;
    this.step = valueFor(step, generation);
    this.corridor = valueFor(corridor, generation);
    this.maxAge = valueFor(maxAge, generation);
    const isDoomed = site.onlyNarrows && this.isBoxedIn(site);
    site.enlist(this, generation, isDoomed);
    return !isDoomed;
  }

  act(site: DigGrid): boolean {
    if (++this.age >= this.maxAge) return false;
    if (this.closed && this.attach(site)) return false;
    const { corridor, genes, side } = this;
    const length = this.buildable(site, this.run(site, 0, this.step + corridor) - corridor);
    if (length < 1) return this.turnAside(site);

    const turning = site.roll(genes.turn);
    const two = site.roll(turning ? genes.twoChildrenTurning : genes.twoChildrenStraight);
    const one = !two && site.roll(turning ? genes.oneChildTurning : genes.oneChildStraight);
    const turn = turning ? forcedTurn(side, this.heading) || this.favouredTurn(site, 3 / 4) : 0;
    const firstChild = turning ? turn + BACK : one ? this.favouredTurn(site, 2 / 3) : LEFT;

    site.lay(this, 1, length, 0, 0, this.closed ? CLOSED_WALL : WALL);
    this.x += DX_BY_SIDE[side]! * length;
    this.y += DY_BY_SIDE[side]! * length;
    this.side = (side + turn) & 3;
    if (one || two) this.spawn(site, (side + firstChild) & 3, two ? (side + (turning ? 0 : RIGHT)) & 3 : -1);
    return true;
  }

  /** The free run, with clearance on both sides, after a turn. */
  private run(site: DigGrid, turn: number, limit: number): number {
    return site.notClear.reach(this.x, this.y, (this.side + turn) & 3, this.corridor, this.corridor, limit);
  }

  private hasRoom(site: DigGrid, turn: number): boolean {
    return this.run(site, turn, this.corridor + 1) > this.corridor;
  }

  /** It would end on its first turn, having done nothing. Most children would. */
  private isBoxedIn(site: DigGrid): boolean {
    if (this.hasRoom(site, 0)) return false;
    const turn = forcedTurn(this.side, this.heading);
    return turn ? !this.hasRoom(site, turn) : !this.hasRoom(site, LEFT) && !this.hasRoom(site, RIGHT);
  }

  /** How many of the next cells it may build on: guaranteed floor is clearance, but takes no wall. */
  private buildable(site: DigGrid, most: number): number {
    const { ground, floor, plan } = site;
    // A large map's ground is slow to read, being far larger than the cache.
    if (most <= 0 || site.spared.reach(this.x, this.y, this.side, 0, 0, most) === most) return Math.max(0, most);
    const stride = DY_BY_SIDE[this.side]! * floor.width + DX_BY_SIDE[this.side]!;
    let length = 0;
    for (let cell = this.y * floor.width + this.x + stride; length < most; cell += stride, length++)
      if (!(plan.traitsByGround[ground[cell]!]! & BUILDABLE)) break;
    return length;
  }

  /** Walls the whole gap to a wall dead ahead, if there is one near enough. */
  private attach(site: DigGrid): boolean {
    const { joinDistance } = site.plan.crawlers;
    const gap = this.run(site, 0, joinDistance);
    if (gap >= joinDistance || !(site.traitsAt(this, gap + 1, 0) & ATTACHABLE)) return false;
    if (this.buildable(site, gap) < gap) return false;
    if (gap > 0) site.lay(this, 1, gap, 0, 0, CLOSED_WALL);
    return true;
  }

  private turnAside(site: DigGrid): boolean {
    const { corridor } = this;
    let turn = forcedTurn(this.side, this.heading);
    if (turn) {
      if (!this.hasRoom(site, turn)) return false;
    } else {
      // Two runs that both reach this are as good as each other.
      const ample = 2 * corridor + 2;
      const left = this.run(site, LEFT, ample);
      const right = this.run(site, RIGHT, ample);
      if (left <= corridor && right <= corridor) return false;
      turn = site.greater(left, right);
    }
    this.side = (this.side + turn) & 3;
    return true;
  }

  /** The side with more space beside the run ahead, with the given probability, or else the other. */
  private favouredTurn(site: DigGrid, probability: number): number {
    const { x, y, side } = this;
    const depth = this.run(site, 0, HORIZON);
    const left = site.notClear.beside(x, y, side, depth, LEFT, HORIZON);
    const roomier = site.greater(left, site.notClear.beside(x, y, side, depth, RIGHT, left + 1));
    return site.rng.chance(probability) ? roomier : roomier ^ BACK;
  }

  /** A second side of -1 means a lone child. */
  private spawn(site: DigGrid, firstSide: number, secondSide: number): void {
    const generation = site.generation + site.plan.crawlers.delays[site.rng.below(100)]!;
    const first = this.bear(site, firstSide, generation);
    const second = secondSide >= 0 ? this.bear(site, secondSide, generation) : undefined;
    if (!first && !second) return;
    const parent = this.genes;
    const genes: CrawlerGenes = {
      oneChildStraight: site.mutate(parent.oneChildStraight),
      twoChildrenStraight: site.mutate(parent.twoChildrenStraight),
      oneChildTurning: site.mutate(parent.oneChildTurning),
      twoChildrenTurning: site.mutate(parent.twoChildrenTurning),
      turn: site.mutate(parent.turn),
    };
    if (first) first.genes = genes;
    if (second) second.genes = genes;
  }

  /** Gives the child, unless it is doomed and so needs no genes of its own. */
  private bear(site: DigGrid, side: number, generation: number): Crawler | undefined {
    const child = new Crawler(this.x, this.y, side, this.genes);
    if (site.roll(site.plan.crawlers.noHeading)) child.heading = 0;
    return child.enlistIn(site, generation) ? child : undefined;
  }
}

// Builds a town round its centre: streets, then buildings along them from the middle outwards, and then fields.

import { grown, shared } from "../../../core/boxes.ts";
import { type Box, DX_BY_SIDE, DY_BY_SIDE, type Point } from "../../../core/geometry.ts";
import type { Rng } from "../../../core/random.ts";
import type { Town } from "../../../level/level.ts";
import type { Front, PrefabPlan, Shape, TownPlan, TownPool } from "../plan.ts";
import type { TownBuilder } from "../settle/grounds.ts";
import { cellOf, middleOf, type PrefabSite, type SiteRule, siteOf } from "../settle/site.ts";
import { HOLDS_CLIFF, HOLDS_WATER } from "../terrain/terrain.ts";
import { nameAt } from "./names.ts";
import { ON_LAND, ON_STREET, ON_WATER, type Plots } from "./plots.ts";
import { type Paver, Streets } from "./streets.ts";

/** Laying out the streets takes as long as judging this many sites. */
const STEPS_A_TOWN = 60;
/** A town spreads farther along its high street than across it: a cell across counts as this many. */
const ACROSS = 1.35;
/** Lots are taken nearest first, give or take this many cells, which keeps the outline ragged. */
const JITTER = 3;
/** How many lots the rules may refuse one building before it is given up. */
const LOTS_JUDGED = 16;

/** A cell of street that a door could face, and how far out it is. */
interface Lot {
  paver: Paver;
  distance: number;
}

/** One way for a prefab to stand, with one of its ways in to the street. The box is counted from the cell of street. */
interface Stance extends Box {
  shape: Shape;
  front: Front;
  /** 1 when a cell of path lies between the street and the way in. */
  setback: number;
  footing: number;
}

/** `centre` is built already. When this refuses, the caller takes back all that was built since. */
export function growTown(centre: PrefabSite, plan: TownPlan, builder: TownBuilder, rng: Rng): SiteRule | undefined {
  const { survey } = builder.grounds;
  const frame = shared(grown(centre, plan.radius), builder.ownGround);
  if (survey.terrain.flagsIn(shared(grown(centre, 1), frame), HOLDS_WATER | HOLDS_CLIFF)) return "street";
  builder.steps += STEPS_A_TOWN;
  const streets = new Streets(frame, survey.terrain, builder.sitesIn(frame), rng);
  const facing = plan.facing ?? rng.below(4);
  if (!streets.growFrom(centre, facing, plan.block)) return "street";

  centre.town = townAt(centre, plan, builder, rng);
  const town = new GrowingTown(centre, plan, builder, streets, rng, facing);
  if (!town.fill(plan.buildings, 0) || !town.fill(plan.fields, town.edge())) return "room";
  centre.ways = [...(centre.ways ?? []), ...streets.ways(), ...town.paths];
  centre.exits = streets.arms.map((arm) => {
    const { x, y } = arm.filter(({ isPaved }) => isPaved).at(-1)!;
    return { x, y };
  });
  for (const [index, share] of town.asked) builder.grounds.witness?.asked(index, share);
  return undefined;
}

function townAt(centre: PrefabSite, { names, apart }: TownPlan, builder: TownBuilder, rng: Rng): Town {
  const { x, y } = middleOf(centre);
  const isUsed = (name: string) => builder.indexes.some(({ sites }) => sites.some(({ town }) => town?.name === name));
  const free = names.filter((name) => !isUsed(name));
  const name = free.length ? rng.pick(free) : nameAt({ x, y }, apart, builder.grounds.seed);
  return { id: `${centre.prefab.id}-${x}-${y}`, name, kind: centre.prefab.id, x, y };
}

class GrowingTown {
  /** The ground inside footprints that leads from the street to a door. */
  readonly paths: Box[] = [];
  /** Prefabs, each with a share of one structure that the counts and weights gave it. */
  readonly asked: [index: number, share: number][];
  private readonly centre: PrefabSite;
  private readonly plan: TownPlan;
  private readonly builder: TownBuilder;
  private readonly streets: Streets;
  private readonly rng: Rng;
  /** Nearest first. */
  private readonly lots: Lot[] = [];
  private readonly plots: Plots;
  private readonly nextLotByPrefab = new Map<number, number>();
  private readonly distances: number[] = [];

  constructor(centre: PrefabSite, plan: TownPlan, builder: TownBuilder, streets: Streets, rng: Rng, facing: number) {
    this.centre = centre;
    this.plan = plan;
    this.builder = builder;
    this.streets = streets;
    this.rng = rng;
    this.plots = streets.plots();
    this.plots.reserveBox(grown(centre, plan.gap));
    this.asked = [[plan.centre, 1]];
    const middle = middleOf(centre);
    const [east, south] = facing % 2 === 0 ? [1, ACROSS] : [ACROSS, 1];
    const lotsByDistance: Lot[][] = [];
    for (const paver of streets.pavers) {
      const x = (paver.x - middle.x) * east;
      const y = (paver.y - middle.y) * south;
      const distance = (Math.sqrt(x * x + y * y) + JITTER * rng.fraction()) | 0;
      while (lotsByDistance.length <= distance) lotsByDistance.push([]);
      lotsByDistance[distance]!.push({ paver, distance });
    }
    for (const lots of lotsByDistance) for (const lot of lots) this.lots.push(lot);
  }

  /** How far out the buildings end. */
  edge(): number {
    return Math.max(0, ...this.distances);
  }

  /** Builds a pool's floors and then draws by weight, no nearer in than `nearest`. False when too few fit. */
  fill({ count, shares }: TownPool, nearest: number): boolean {
    const { builder, rng } = this;
    const placed = shares.map(({ fewest }) => fewest);
    for (const { index, fewest } of shares) {
      for (let i = 0; i < fewest; i++) if (builder.roomFor(index) <= 0 || !this.place(index, nearest)) return false;
      this.asked.push([index, fewest]);
    }
    const isGivenUp = shares.map(() => false);
    const due = new Float64Array(shares.length);
    let total = placed.reduce((sum, each) => sum + each, 0);
    for (const wanted = rng.within(count); total < wanted; ) {
      const weights = shares.map(({ index, weight, most }, i) =>
        placed[i]! < most && builder.roomFor(index) > 0 ? weight : 0,
      );
      const drawn = rng.weighted(weights.map((weight, i) => (isGivenUp[i] ? 0 : weight)));
      if (drawn < 0) break;
      isGivenUp[drawn] = !this.place(shares[drawn]!.index, nearest);
      if (isGivenUp[drawn]) continue;
      const sum = weights.reduce((all, weight) => all + weight);
      for (let i = 0; i < due.length; i++) due[i]! += weights[i]! / sum;
      placed[drawn]!++;
      total++;
    }
    for (const [i, { index }] of shares.entries()) this.asked.push([index, due[i]!]);
    return total >= count.min;
  }

  /** Puts a prefab on the first lot where it fits with a way in to the street, as drawn or in a way that it may turn. */
  private place(index: number, nearest: number): boolean {
    const { builder, streets, plots, lots } = this;
    const prefab = builder.grounds.prefabs[index]!;
    const stances = this.stancesOf(prefab);
    let judged = 0;
    // A town only fills up, so a lot that had no room for a prefab has none later.
    for (let lot = this.nextLotByPrefab.get(index) ?? 0; lot < lots.length; lot++) {
      const { paver, distance } = lots[lot]!;
      for (let i = 0; i < stances.length && distance >= nearest; i++) {
        const stance = stances[i]!;
        const [x, y] = [paver.x + stance.x, paver.y + stance.y];
        if (!plots.hasRoomFor(x, y, stance.width, stance.height, stance.footing)) continue;
        const { shape, front, setback } = stance;
        const site = siteOf(index, prefab, shape, x, y);
        const doorstep = { x: x + front.x, y: y + front.y };
        if ((setback > 0 && !streets.isLand(doorstep.x, doorstep.y)) || !streets.leadsTo(paver, site)) continue;
        site.town = this.centre.town;
        if (builder.buildInTown(site)) {
          this.note(site, front, paver, doorstep);
          this.distances.push(distance);
          this.nextLotByPrefab.set(index, lot);
          return true;
        }
        if (++judged === (LOTS_JUDGED * stances.length) / 2) return false;
      }
    }
    builder.grounds.witness?.refused(
      siteOf(index, prefab, this.centre.shape, this.centre.x, this.centre.y),
      "frontage",
    );
    return false;
  }

  /** In a random order, each first on the street and then set back from it. */
  private stancesOf({ ground, shapes }: PrefabPlan): Stance[] {
    const ways: { shape: Shape; front: Front }[] = [];
    for (const shape of shapes) for (const front of shape.fronts) ways.push({ shape, front });
    const stances: Stance[] = [];
    for (const { shape, front } of this.rng.shuffle(ways)) {
      const { width, height } = shape;
      const footing = ON_LAND + (ground === "land" ? 0 : ON_WATER) + (this.isDeep(shape, front) ? ON_STREET : 0);
      for (let setback = 0; setback <= 1; setback++) {
        const x = (-front.x - DX_BY_SIDE[front.side]! * setback) | 0;
        const y = (-front.y - DY_BY_SIDE[front.side]! * setback) | 0;
        stances.push({ x, y, width, height, shape, front, setback, footing });
      }
    }
    return stances;
  }

  /** One that would not fit between two streets may take the place of the one behind it. */
  private isDeep({ width, height }: Shape, { side }: Front): boolean {
    return (side % 2 === 0 ? height : width) >= this.plan.block - 1;
  }

  private note(site: PrefabSite, front: Front, paver: Paver, doorstep: Point): void {
    this.plots.reserveBox(grown(site, this.plan.gap));
    this.streets.build(site);
    this.streets.pave(paver, doorstep, this.plots);
    for (const { x, y } of front.path) this.paths.push(cellOf({ x: site.x + x, y: site.y + y }));
  }
}

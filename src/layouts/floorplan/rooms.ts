// Fills the blocks between corridors. A kind is drawn, a room of its size goes in a corner, and the rest of the block
// is cut in two and filled the same way.
import { KindDealer, LIKING } from "../../content/kind-dealer.ts";
import { BANNED, type Kind, LIKED, NO_KIND } from "../../content/kinds.ts";
import type { Box } from "../../core/geometry.ts";
import type { Rng } from "../../core/random.ts";
import { countRefusal, type Report } from "../../core/report.ts";
import { depthFrom, hasSide, lengthAlong, lowFlank, opposite, slice, startAlong, without } from "./boxes.ts";
import type { Block, CorridorEnd, Strip } from "./corridors.ts";
import { Fitter, type Plot } from "./fitting.ts";
import type { FloorplanPlan, Scale } from "./plan.ts";
import type { Space, StoreyGrid } from "./storey-grid.ts";

const RULES = ["size", "notBeside"] as const;
const [SIZE, NOT_BESIDE] = [0, 1];
const SMALLEST_SIDE = 2;
/** Dead ends belong at the back, where no room lies beyond them. */
const DEAD_END_IN_FRONT = 0.4;
/** Few plots hold a room larger than the average, so it needs better odds on those that do. */
const LARGE_WHERE_IT_FITS = 4;
const ALL_SIDES = 0b1111;
const NO_ENDS: Box[] = [];

export class Packer {
  readonly dealer: KindDealer;
  private readonly site: StoreyGrid;
  private readonly plan: FloorplanPlan;
  private readonly kinds: Kind[];
  private readonly scale: Scale;
  private readonly rng: Rng;
  private readonly fitter: Fitter;
  private readonly plots: Plot[] = [];
  /** At `kind * RULES.length + rule`. */
  private readonly refusals: number[];

  constructor(site: StoreyGrid, plan: FloorplanPlan, rng: Rng) {
    this.site = site;
    this.plan = plan;
    this.kinds = plan.kinds.kinds;
    this.scale = plan.scales[site.floor]!;
    this.rng = rng;
    this.dealer = new KindDealer(plan.kinds.mixes[site.floor]!);
    this.fitter = new Fitter(this.scale, rng);
    this.refusals = new Array(this.kinds.length * RULES.length).fill(0);
  }

  /** Puts the entrance or the lift hall across the end of a corridor, with its back to the outer wall. */
  placeAtEnd({ strip, corridor }: CorridorEnd, kind: number): Space {
    const { min, max } = this.kinds[kind]!.size;
    const plot = plotOfStrip(strip);
    const ground = depthFrom(strip.box, plot.front);
    const column = this.fitter.along({ ...plot, ends: [corridor] }, ground, min, max, true)!;
    const approach = ground - Math.min(ground, max);
    if (approach > 0) this.site.addCorridor(slice(corridor, strip.outerSide, -approach, approach));
    const box = without(column, plot.front, approach);
    this.splitBeside(plot, column);
    this.dealer.count(kind, true);
    return this.site.addRoom(box, kind, true, this.site.around(box));
  }

  /** With `haste` from 0 to 1, required rooms go from being spread over the floor to taking the first places they fit. */
  fill(blocks: Block[], strips: Strip[], haste: number): void {
    const { plots, dealer, rng, site, scale } = this;
    for (const strip of strips) plots.push(plotOfStrip(strip));
    for (const { box, corridorSides, outerSides } of blocks) this.addPlot(box, corridorSides, outerSides);
    rng.shuffle(plots);
    const earlyRooms = ((site.width * site.height) / (scale.pitch * scale.pitch)) * 0.4 * (1 - haste);
    for (let plot = plots.pop(); plot; plot = plots.pop()) {
      const pressed = dealer.due > 0 && rng.fraction() * (earlyRooms - site.rooms.length) < dealer.due;
      const box = (pressed ? this.placeAny(plot, true, haste > 0) : undefined) ?? this.placeAny(plot, false, true);
      if (!box) {
        if (plot.ends.length) plots.push({ ...plot, ends: NO_ENDS });
      } else if (plot.ends.length) {
        const column = slice(
          plot.box,
          plot.flank,
          startAlong(box, plot.front) - startAlong(plot.box, plot.front),
          lengthAlong(box, plot.front),
        );
        this.splitBeside(plot, column);
        this.addRest(plot, column, plot.front, depthFrom(box, plot.front), ALL_SIDES);
      } else this.splitRound(plot, box);
    }
  }

  reportRefusals(report: Report): void {
    for (let i = 0; i < this.refusals.length; i++)
      countRefusal(report, this.kinds[Math.floor(i / RULES.length)]!.id, RULES[i % RULES.length]!, this.refusals[i]!);
  }

  private placeAny(plot: Plot, called: boolean, mayWaste: boolean): Box | undefined {
    return this.place(plot, called, false) ?? (mayWaste ? this.place(plot, called, true) : undefined);
  }

  private place(plot: Plot, called: boolean, wasteful: boolean): Box | undefined {
    const { dealer, site, rng } = this;
    if (called) dealer.offerDue();
    else dealer.offerMix();
    this.suitOddsTo(plot);
    for (let kind = dealer.draw(rng); kind !== NO_KIND; kind = dealer.draw(rng)) {
      const box = this.fitter.fit(plot, this.kinds[kind]!, wasteful);
      if (!box) {
        this.refuse(kind, SIZE, plot.box);
        continue;
      }
      const neighbours = site.around(box);
      if (this.isBanned(kind, neighbours)) {
        this.refuse(kind, NOT_BESIDE, box);
        continue;
      }
      site.addRoom(box, kind, called, neighbours);
      dealer.count(kind, called);
      return box;
    }
    return undefined;
  }

  private suitOddsTo({ box, front, flank, corridorSides, ends }: Plot): void {
    const { kinds, site } = this;
    const { oddsByKind } = this.dealer;
    const { feelingByPair } = this.plan.kinds;
    const narrowest = Math.min(box.width, box.height);
    const corner = slice(slice(box, front, 1, 1), flank, 1, 1);
    const ahead = slice(corner, front, -3, 1);
    const aside = slice(corner, flank, -3, 1);
    const first = site.spaceAt(ahead.x, ahead.y)?.kind ?? NO_KIND;
    const second = site.spaceAt(aside.x, aside.y)?.kind ?? NO_KIND;
    const leadsOn = ends.length > 0 || (hasSide(corridorSides, front) && !hasSide(corridorSides, opposite(front)));
    for (let kind = 0; kind < kinds.length; kind++) {
      const { size, deadEnd } = kinds[kind]!;
      const row = kind * kinds.length;
      if (size.min > narrowest) oddsByKind[kind] = 0;
      else if (size.min >= this.scale.pitch) oddsByKind[kind]! *= LARGE_WHERE_IT_FITS;
      if (deadEnd && leadsOn) oddsByKind[kind]! *= DEAD_END_IN_FRONT;
      if (
        (first >= 0 && feelingByPair[row + first] === LIKED) ||
        (second >= 0 && feelingByPair[row + second] === LIKED)
      )
        oddsByKind[kind]! *= LIKING;
    }
  }

  private isBanned(kind: number, neighbours: Space[]): boolean {
    const row = kind * this.kinds.length;
    for (const other of neighbours)
      if (other.kind !== NO_KIND && this.plan.kinds.feelingByPair[row + other.kind] === BANNED) return true;
    return false;
  }

  private refuse(kind: number, rule: number, box: Box): void {
    this.refusals[kind * RULES.length + rule]!++;
    const { site } = this;
    site.trace?.({ kind: "refusal", floor: site.floor, ...box, subject: this.kinds[kind]!.id, rule: RULES[rule]! });
  }

  /** Carries on one wall of a corner room: more often the one whose run is short and suits many kinds. */
  private splitRound(plot: Plot, room: Box): void {
    const { shareBySide } = this.scale;
    const meritOf = (side: number) => {
      const share = shareBySide[depthFrom(room, side)] ?? 0;
      return (share * share * share) / lengthAlong(plot.box, side);
    };
    const row = meritOf(plot.front);
    const side = this.rng.fraction() * (row + meritOf(plot.flank)) < row ? plot.front : plot.flank;
    const other = side === plot.front ? plot.flank : plot.front;
    const depth = depthFrom(room, side);
    const run = slice(plot.box, side, 0, depth);
    // A run that stops just short of the outside is itself the outside.
    const isLast = depthFrom(plot.box, side) - depth <= SMALLEST_SIDE;
    const whole = depthFrom(plot.box, side) === depth;
    this.addRest(plot, plot.box, side, depth, 0);
    if (isLast && !whole && hasSide(plot.outerSides, opposite(side)))
      this.addRest(plot, plot.box, other, depthFrom(room, other), 0);
    else this.addRest(plot, run, other, depthFrom(room, other), whole ? 0 : 1 << opposite(side));
  }

  /** Adds what lies behind a room that takes `depth` from one side of a part of a plot. */
  private addRest(plot: Plot, part: Box, side: number, depth: number, lostSides: number): void {
    const kept = ~(lostSides | (1 << side));
    this.addPlot(without(part, side, depth + 1), plot.corridorSides & kept, plot.outerSides & kept);
  }

  /** Adds the parts of a strip on both sides of a column taken out of it. */
  private splitBeside(plot: Plot, column: Box): void {
    const { front, flank } = plot;
    const before = startAlong(column, front) - startAlong(plot.box, front);
    const taken = before + lengthAlong(column, front);
    this.addBeside(plot, slice(plot.box, flank, 0, before - 1), opposite(flank));
    this.addBeside(plot, without(plot.box, flank, taken + 1), flank);
  }

  private addBeside(plot: Plot, box: Box, lostSide: number): void {
    const { front, flank } = plot;
    const first = startAlong(box, front);
    const last = first + lengthAlong(box, front);
    const ends = plot.ends.filter(
      (end) => startAlong(end, front) >= first && startAlong(end, front) + lengthAlong(end, front) <= last,
    );
    const corridorSides = plot.corridorSides & ~(1 << lostSide);
    const outerSides = plot.outerSides & ~(1 << lostSide);
    if (ends.length) this.plots.push({ box, corridorSides, outerSides, front, flank, ends });
    else this.addPlot(box, corridorSides, outerSides);
  }

  /** Rooms start from corridors and work towards the outside, so that any slack ends up there. */
  private addPlot(box: Box, corridorSides: number, outerSides: number): void {
    if (box.width < SMALLEST_SIDE || box.height < SMALLEST_SIDE) return;
    const bits = this.rng.word();
    const northOrSouth = innerOf(bits & 2, corridorSides, outerSides);
    const eastOrWest = innerOf(1 + ((bits >> 1) & 2), corridorSides, outerSides);
    const lead = Number(hasSide(corridorSides, northOrSouth)) - Number(hasSide(corridorSides, eastOrWest));
    const front = (lead || box.width - box.height) > 0 ? northOrSouth : eastOrWest;
    const flank = front === northOrSouth ? eastOrWest : northOrSouth;
    this.plots.push({ box, corridorSides, outerSides, front, flank, ends: NO_ENDS });
  }
}

/** Of a side and its opposite, the one with a corridor or, failing that, the one that is not the outside. */
function innerOf(side: number, corridorSides: number, outerSides: number): number {
  if (hasSide(corridorSides, side)) return side;
  return hasSide(corridorSides, opposite(side)) || hasSide(outerSides, side) ? opposite(side) : side;
}

function plotOfStrip({ box, corridorSides, outerSides, outerSide, ends }: Strip): Plot {
  const front = opposite(outerSide);
  ends.sort((a, b) => startAlong(a, front) - startAlong(b, front));
  return { box, corridorSides, outerSides, front, flank: lowFlank(front), ends };
}

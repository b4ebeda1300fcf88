// Cuts the floor with corridors until every part of it is near one. Each new corridor opens off an older one, so they
// are all joined. One that heads for the outer wall stops a room short of it, and so ends at a door.
import type { Box } from "../../core/geometry.ts";
import type { Rng } from "../../core/random.ts";
import { clamp, depthFrom, lengthAlong, lowFlank, opposite, slice, startAlong, without } from "./boxes.ts";
import type { FloorplanPlan, Scale } from "./plan.ts";

export const SHORTEST_CORRIDOR = 3;
/** How often the corridor from the entrance ends at a crossing one, where there is space. */
const TEE_CHANCE = 0.6;

/** Ground to be filled with rooms. Its walls lie outside the box. */
export interface Block {
  box: Box;
  /** A bit for each side that a corridor runs along. */
  corridorSides: number;
  /** A bit for each side that is the outside of the building. */
  outerSides: number;
}

/** A block one room deep along an outer wall. */
export interface Strip extends Block {
  outerSide: number;
  /** The corridors that end at it. */
  ends: Box[];
}

export interface CorridorEnd {
  strip: Strip;
  corridor: Box;
}

export interface Network {
  corridors: Box[];
  /** The gaps in the wall where one corridor opens off another. */
  junctions: Box[];
  blocks: Block[];
  strips: Strip[];
  entrance: CorridorEnd;
}

/** Where a floor is entered: a side, and a row or column along it. */
export interface Arrival {
  side: number;
  at: number;
}

const CORRIDOR = "corridor";
const OUTSIDE = "outside";
type Edge = typeof CORRIDOR | typeof OUTSIDE | Strip;

interface Region {
  box: Box;
  edgeBySide: Edge[];
  /** The side of a room that was drawn for it: however it is cut, one part keeps space for that. */
  keep: number;
  /** How many cuts made it. */
  generation: number;
}

/** The middle row or column of a corridor, counted from its north or west wall. */
export const laneOf = (width: number): number => (width - 1) >> 1;

export function layCorridors(plan: FloorplanPlan, scale: Scale, rng: Rng, arrival?: Arrival): Network {
  return new Surveyor(plan, scale, rng).survey(arrival);
}

class Surveyor {
  private readonly plan: FloorplanPlan;
  private readonly scale: Scale;
  private readonly rng: Rng;
  private readonly corridors: Box[] = [];
  private readonly junctions: Box[] = [];
  private readonly strips: Strip[] = [];
  private readonly open: Region[] = [];
  private readonly liftSide: number;

  constructor(plan: FloorplanPlan, scale: Scale, rng: Rng) {
    this.plan = plan;
    this.scale = scale;
    this.rng = rng;
    this.liftSide = plan.kinds.kinds[plan.liftHall]!.size.min;
  }

  survey(arrival: Arrival | undefined): Network {
    const { corridors, junctions, strips, open } = this;
    const entrance = this.enter(arrival);
    const blocks: Block[] = [];
    for (let region = open.pop(); region; region = open.pop()) if (!this.divide(region)) blocks.push(blockOf(region));
    return { corridors, junctions, blocks, strips, entrance };
  }

  /** Lays the corridor from the entrance: right through the building, or as far as one that crosses it. */
  private enter(wanted: Arrival | undefined): CorridorEnd {
    const { plan, scale, rng } = this;
    const box = { x: 1, y: 1, width: plan.size.width - 2, height: plan.size.height - 2 };
    const keep = Math.max(scale.largestRequired, this.drawSide());
    let region: Region = { box, edgeBySide: [OUTSIDE, OUTSIDE, OUTSIDE, OUTSIDE], keep, generation: 0 };
    const { size } = plan.kinds.kinds[plan.entrance]!;
    const deepest = (side: number) => depthFrom(box, side) - this.liftSide - SHORTEST_CORRIDOR - 2;
    const given = wanted && deepest(wanted.side) >= size.min ? wanted : undefined;
    let side = given?.side ?? rng.below(4);
    const cramped = deepest(side) < size.min + 2 * scale.pitch && depthFrom(box, side) < lengthAlong(box, side);
    if (!given && cramped) side ^= 1;
    const spare = Math.floor(deepest(side) / 3);
    const strip = this.cutStrip(region, side, clamp(spare, size.min, rng.within(size)));

    const width = plan.corridorWidth.max;
    const length = lengthAlong(box, side);
    const offset = given ? clamp(given.at - 1 - laneOf(width), 0, length - width) : this.offsetOfSpine(region, side);
    const margin = Math.min(offset, length - offset - width);
    if (margin >= 2 * scale.pitch && rng.chance(TEE_CHANCE)) region = this.crossAhead(region, side, margin) ?? region;
    const skipped = startAlong(region.box, side) - 1;
    const parts = this.cut(region, side, offset - skipped, width);
    this.open.push(...parts);
    return { strip, corridor: this.corridors.at(-1)! };
  }

  private offsetOfSpine(region: Region, side: number): number {
    const width = this.plan.corridorWidth.max;
    const offset = this.offsetIn(region, side, width);
    if (offset >= 0) return offset;
    // With space for rooms on one side only, they get all of it.
    const spare = lengthAlong(region.box, side) - width;
    return spare >= 2 * region.keep + 2 ? spare >> 1 : this.rng.below(2) * spare;
  }

  /** Cuts across the way from the entrance, and returns the near part. */
  private crossAhead(region: Region, side: number, margin: number): Region | undefined {
    const run = lowFlank(side);
    const width = this.plan.corridorWidth.max;
    const offset = this.offsetIn(region, run, width);
    if (offset < 0) return undefined;
    const parts = this.cut(region, run, offset, width, margin - Math.ceil(this.scale.pitch));
    const near = side === lowFlank(run) ? 0 : 1;
    this.open.push(parts[1 - near]!);
    return parts[near];
  }

  private divide(region: Region): boolean {
    const { box, edgeBySide, generation } = region;
    const { rng, plan } = this;
    const served = this.isServed(region, 0) || this.isServed(region, 1);
    const { min, max } = plan.corridorWidth;
    const width = Math.max(
      min,
      max - Math.max(0, generation - 1) - (Math.min(box.width, box.height) < 4 * this.scale.pitch ? 1 : 0),
    );
    const wide = box.width * box.width;
    const first = rng.chance(wide / (wide + box.height * box.height)) ? 0 : 1;
    for (let turn = 0; turn < 2; turn++) {
      const run = first ^ turn;
      const joins = Number(edgeBySide[run] === CORRIDOR) + Number(edgeBySide[opposite(run)] === CORRIDOR);
      const isShortCut = joins === 2 && lengthAlong(box, run) > 4 * this.scale.pitch;
      if (joins === 0 || (served && !isShortCut) || depthFrom(box, run) < SHORTEST_CORRIDOR) continue;
      const offset = this.offsetIn(region, run, width);
      if (offset < 0) continue;
      this.open.push(...this.cut(region, run, offset, width));
      return true;
    }
    return false;
  }

  /** Whether corridors on this side and the opposite one are near enough to all of the region. */
  private isServed({ box, edgeBySide }: Region, side: number): boolean {
    let depth = depthFrom(box, side);
    let reach = 0;
    for (let each = side; each < 4; each += 2) {
      const edge = edgeBySide[each]!;
      if (edge === CORRIDOR) reach += reach ? this.plan.depth - 0.5 : this.plan.depth + 0.2;
      else if (edge !== OUTSIDE) depth += depthFrom(edge.box, each) / 2;
    }
    return depth <= reach * this.scale.pitch;
  }

  /** How far from the low flank a corridor may run from `run` to the opposite side, or -1 if there is no space. */
  private offsetIn({ box, edgeBySide, keep }: Region, run: number, width: number): number {
    const { scale, rng } = this;
    const flank = lowFlank(run);
    // Between two corridors there is space for rooms back to back.
    const least = (edge: Edge) =>
      Math.round(scale.pitch * (edge === CORRIDOR ? Math.min(1.7, this.plan.depth * 0.85) : 0.8));
    const ground = lengthAlong(box, run) - width - 2;
    let low = least(edgeBySide[flank]!);
    let high = least(edgeBySide[opposite(flank)]!);
    if (low > high || (low === high && rng.chance(0.5))) low = Math.max(low, keep);
    else high = Math.max(high, keep);
    if (low + high > ground) return -1;
    // Vast floors are cut near the middle, which keeps their blocks squarish.
    const inset = ground > 16 * scale.pitch ? (ground - low - high) >> 2 : 0;
    let part = rng.between(low + inset, ground - high - inset);
    if (scale.fillableByLength[part] === 0 && part < ground - high) part++;
    return part + 1;
  }

  /** Runs a corridor from side `run` to the opposite one, and returns the regions on its low and high flanks. */
  private cut(region: Region, run: number, offset: number, width: number, deepestStrip = Infinity): Region[] {
    const { edgeBySide } = region;
    for (let side = run & 1; side < 4; side += 2) {
      const spare = depthFrom(region.box, side) - 1;
      if (edgeBySide[side] !== OUTSIDE || spare - SHORTEST_CORRIDOR < this.liftSide) continue;
      const most = Math.min(deepestStrip, spare >> 1, spare - region.keep, Math.round(this.scale.pitch * 1.4));
      this.cutStrip(region, side, Math.max(this.liftSide, Math.min(this.drawSide(), most)));
    }
    const flank = lowFlank(run);
    const corridor = slice(region.box, flank, offset, width);
    this.corridors.push(corridor);
    for (let side = run & 1; side < 4; side += 2) {
      const edge = edgeBySide[side]!;
      if (edge === CORRIDOR) this.junctions.push(slice(corridor, side, -1, 1));
      else if (edge !== OUTSIDE) edge.ends.push(corridor);
    }
    const low = slice(region.box, flank, 0, offset - 1);
    const high = without(region.box, flank, offset + width + 1);
    const lowKeeps = depthFrom(low, flank) >= depthFrom(high, flank);
    return [this.partOf(region, low, opposite(flank), lowKeeps), this.partOf(region, high, flank, !lowKeeps)];
  }

  private partOf(whole: Region, box: Box, corridorSide: number, keeps: boolean): Region {
    const edgeBySide = whole.edgeBySide.slice();
    edgeBySide[corridorSide] = CORRIDOR;
    const keep = keeps ? whole.keep : Math.min(this.drawSide(), box.width, box.height);
    return { box, edgeBySide, keep, generation: whole.generation + 1 };
  }

  private cutStrip(region: Region, outerSide: number, depth: number): Strip {
    const { corridorSides, outerSides } = blockOf(region);
    const inward = ~(1 << opposite(outerSide));
    const box = slice(region.box, outerSide, 0, depth);
    const strip = { box, corridorSides: corridorSides & inward, outerSides: outerSides & inward, outerSide, ends: [] };
    this.strips.push(strip);
    region.box = without(region.box, outerSide, depth + 1);
    region.edgeBySide[outerSide] = strip;
    return strip;
  }

  /** The side of a room of the mix. */
  private drawSide(): number {
    const kind = this.plan.kinds.kinds[this.rng.weighted(this.scale.groundByKind)];
    return kind ? this.rng.between(kind.size.min, (kind.size.min + kind.size.max + 1) >> 1) : this.liftSide;
  }
}

function blockOf({ box, edgeBySide }: Region): Block {
  let corridorSides = 0;
  let outerSides = 0;
  for (let side = 0; side < 4; side++) {
    if (edgeBySide[side] === CORRIDOR) corridorSides |= 1 << side;
    else if (edgeBySide[side] === OUTSIDE) outerSides |= 1 << side;
  }
  return { box, corridorSides, outerSides };
}

// Sizes a room from its kind, so that what it leaves of its plot can still be filled.
import type { Kind } from "../../content/kinds.ts";
import type { Box } from "../../core/geometry.ts";
import type { Rng } from "../../core/random.ts";
import { clamp, depthFrom, hasSide, lengthAlong, lowFlank, opposite, slice, startAlong } from "./boxes.ts";
import type { Block } from "./corridors.ts";
import type { Scale } from "./plan.ts";

/** How far a room may stop short of the outside of the building. It gives the outline its steps. */
const OUTER_SLACK = 2;
/** No ordinary room is longer than this many times its width. */
const MOST_OBLONG = 1.75;

/** A block with the corner chosen where its next room goes. */
export interface Plot extends Block {
  /** The side that the room faces, and the side next to it that the room starts from. */
  front: number;
  flank: number;
  /** Corridors that end at the front, in order along it. The room goes across the middle one, and not in a corner. */
  ends: Box[];
}

export class Fitter {
  private readonly fillableByLength: Uint8Array;
  private readonly rng: Rng;

  constructor(scale: Scale, rng: Rng) {
    this.fillableByLength = scale.fillableByLength;
    this.rng = rng;
  }

  /** Undefined when the kind does not fit, or would leave a sliver and `wasteful` is false. */
  fit(plot: Plot, { size, outline }: Kind, wasteful: boolean): Box | undefined {
    const min = size.min | 0;
    const max = size.max | 0;
    if (outline !== "long") {
      const depth = this.sideFrom(plot, plot.front, min, max, wasteful);
      const least = Math.max(min, Math.ceil(depth / MOST_OBLONG));
      return this.along(plot, depth, least, Math.min(max, Math.floor(depth * MOST_OBLONG)), wasteful);
    }
    const narrow = min + Math.floor((max - min) / 6);
    const long = Math.min(max, 2 * min);
    return (
      this.along(plot, this.sideFrom(plot, plot.front, min, narrow, wasteful), long, max, wasteful) ??
      this.along(plot, this.sideFrom(plot, plot.front, long, max, wasteful), min, narrow, wasteful)
    );
  }

  /** A box of this depth at the front of the plot, from `min` to `max` long. */
  along(plot: Plot, depth: number, min: number, max: number, wasteful: boolean): Box | undefined {
    if (depth === 0) return undefined;
    const row = slice(plot.box, plot.front, 0, depth);
    const end = plot.ends.length ? plot.ends[plot.ends.length >> 1] : undefined;
    if (end) return this.astride(plot, row, end, min, max, wasteful);
    const length = this.sideFrom(plot, plot.flank, min, max, wasteful);
    return length === 0 ? undefined : slice(row, plot.flank, 0, length);
  }

  /** Centres a room on the end of a corridor, as nearly as leaves good ground on both sides. */
  private astride(plot: Plot, row: Box, end: Box, min: number, max: number, wasteful: boolean): Box | undefined {
    const { front } = plot;
    const flank = lowFlank(front);
    const ground = lengthAlong(row, front);
    const width = lengthAlong(end, front);
    const at = startAlong(end, front) - startAlong(row, front);
    const least = Math.max(min, width);
    const choices = Math.min(max, ground) - least + 1;
    if (choices <= 0) return undefined;
    const first = this.rng.below(choices);
    // In half cells off the centre.
    for (let shift = 0; shift <= 6; shift = shift > 0 ? -shift : 1 - shift) {
      for (let i = 0; i < choices; i++) {
        const length = least + ((first + i) % choices);
        const overhang = length - width + shift;
        if (overhang & 1 || Math.abs(shift) > length - width) continue;
        const skip = at - overhang / 2;
        if (this.canLeave(plot, flank, skip) && this.canLeave(plot, opposite(flank), ground - skip - length))
          return slice(row, flank, skip, length);
      }
    }
    const length = least + first;
    return wasteful ? slice(row, flank, clamp(at - ((length - width) >> 1), 0, ground - length), length) : undefined;
  }

  /** How far a room reaches from one side of the plot, or 0. */
  private sideFrom(plot: Plot, side: number, min: number, max: number, wasteful: boolean): number {
    const ground = depthFrom(plot.box, side);
    const most = Math.min(max, ground);
    const choices = most - min + 1;
    if (choices <= 0) return 0;
    const first = this.rng.below(choices);
    for (let i = 0; i < choices; i++) {
      const reach = min + ((first + i) % choices);
      if (this.canLeave(plot, opposite(side), ground - reach)) return reach;
    }
    return wasteful ? most : 0;
  }

  /** Whether a gap between a room and this side of its plot, the room's wall included, is any use. */
  private canLeave(plot: Plot, side: number, gap: number): boolean {
    if (gap <= 0) return gap === 0;
    if (gap <= OUTER_SLACK && hasSide(plot.outerSides, side)) return true;
    return gap > this.fillableByLength.length || this.fillableByLength[gap - 1] === 1;
  }
}

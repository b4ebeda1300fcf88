import type { Effort } from "../../pipeline/effort.ts";
import type { SharesPlan } from "./plan.ts";

/** Where in each wave its peak falls: a long climb, and a short fall. */
const PEAK = 0.7;

/** The progress at which the last of some waves has its peak. */
export const lastPeakOf = (waves: number): number => 1 - (1 - PEAK) / waves;

/** Danger by progress through the level: it grows, in waves that each climb to a peak and then ebb. */
export class Pace {
  readonly thickest: number;
  private readonly growth: number;
  private readonly ebb: number;
  private readonly waves: number;
  private readonly chained: boolean;

  constructor({ growth, ebb, peaks }: SharesPlan, { legs }: Pick<Effort, "legs">) {
    this.growth = growth;
    this.ebb = ebb;
    this.chained = legs.length > 1;
    this.waves = this.chained ? legs.length : peaks;
    this.thickest = (1 + growth) * (1 + ebb);
  }

  /** A multiplier round 1 for the number of hostile things. */
  thicknessAt(progress: number): number {
    return (1 + this.growth * (2 * progress - 1)) * (1 + this.ebb * (2 * this.heightAt(progress) - 1));
  }

  /** Where in a table's tiers its draws fall, from 0 to 1. */
  gradeAt(progress: number): number {
    // Most of a level lies far from its start, so an even climb by steps would leave few of the lowest tier.
    const climb = this.chained ? progress : progress * progress;
    return climb * (1 + (this.ebb * (2 * this.heightAt(progress) - 1)) / 4);
  }

  /** From 0 in a lull to 1 at a peak. */
  private heightAt(progress: number): number {
    const phase = (progress * this.waves) % 1;
    return phase < PEAK ? phase / PEAK : (1 - phase) / (1 - PEAK);
  }
}

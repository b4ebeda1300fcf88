import type { Rng } from "../core/random.ts";
import { countFrequency, type Report } from "../core/report.ts";
import type { KindPlan, Mix } from "./kinds.ts";

/** How many rooms a kind may stray from its share before the odds lean back. */
const LEEWAY = 1;
/** How much likelier a kind is beside one that it likes. */
export const LIKING = 5;

/**
 * Draws the kinds of one floor. Big and fussy kinds are refused more often than small ones, so the odds lean towards
 * whichever have fallen behind their share: refusals cannot quietly make a heavy kind rare.
 */
export class KindDealer {
  /** Filled by `offerMix` or `offerDue`. The caller scales or zeroes entries to suit the place, and then draws. */
  readonly oddsByKind: number[];
  /** Rooms that the floor's counts still call for. */
  due = 0;
  private readonly mix: Mix;
  private readonly shareByKind: number[];
  private readonly placedByKind: number[];
  /** Placed because they were called for, and not by weight. */
  private readonly calledByKind: number[];
  private draws = 0;

  constructor(mix: Mix) {
    const total = mix.weightByKind.reduce((sum, weight) => sum + weight, 0) || 1;
    this.mix = mix;
    this.shareByKind = mix.weightByKind.map((weight) => weight / total);
    this.oddsByKind = this.shareByKind.slice();
    this.placedByKind = mix.weightByKind.map(() => 0);
    this.calledByKind = this.placedByKind.slice();
    for (const { min } of mix.countByKind) this.due += min;
  }

  dueOf(kind: number): number {
    return Math.max(0, this.mix.countByKind[kind]!.min - this.placedByKind[kind]!);
  }

  /** Whether the mix may still give a room this kind. */
  hasSpare(kind: number): boolean {
    return this.shareByKind[kind]! > 0 && this.placedByKind[kind]! < this.mix.countByKind[kind]!.max;
  }

  offerMix(): void {
    const { oddsByKind, shareByKind, placedByKind, calledByKind, draws } = this;
    for (let kind = 0; kind < oddsByKind.length; kind++) {
      const share = shareByKind[kind]!;
      const lag = (share * draws + LEEWAY) / (placedByKind[kind]! - calledByKind[kind]! + LEEWAY);
      const lagCubed = lag * lag * lag;
      oddsByKind[kind] = this.hasSpare(kind) ? share * lagCubed * lagCubed : 0;
    }
  }

  offerDue(): void {
    for (let kind = 0; kind < this.oddsByKind.length; kind++) this.oddsByKind[kind] = this.dueOf(kind);
  }

  /** One of the kinds on offer, which is then withdrawn; `NO_KIND` when none is left. */
  draw(rng: Rng): number {
    const kind = rng.weighted(this.oddsByKind);
    if (kind >= 0) this.oddsByKind[kind] = 0;
    return kind;
  }

  /** Counts a room. `called` is true when a note or a count chose its kind. */
  count(kind: number, called: boolean): void {
    if (this.dueOf(kind) > 0) this.due--;
    this.placedByKind[kind]!++;
    if (called) this.calledByKind[kind]!++;
    else this.draws++;
  }

  /** Undoes `count`, for a room that was filled in again. */
  uncount(kind: number, called: boolean): void {
    this.placedByKind[kind]!--;
    if (this.dueOf(kind) > 0) this.due++;
    if (called) this.calledByKind[kind]!--;
    else this.draws--;
  }

  reportFrequencies(report: Report, { kinds }: KindPlan): void {
    for (let kind = 0; kind < kinds.length; kind++) {
      const asked = this.shareByKind[kind]! * this.draws + this.calledByKind[kind]! + this.dueOf(kind);
      countFrequency(report, "kinds", kinds[kind]!.id, { asked, placed: this.placedByKind[kind]! });
    }
  }
}

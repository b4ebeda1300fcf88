// Where in a town a footprint can still lie.

import { fillBox } from "../../../core/boxes.ts";
import type { Box } from "../../../core/geometry.ts";
import { FIRST_BIOME, isWater } from "../plan.ts";

/** What a cell offers. A footprint's footing is the sum of those that it can stand on. */
export const ON_LAND = 1;
export const ON_WATER = 2;
/** A side street that nobody uses yet. */
export const ON_STREET = 4;
const OFFER_BY_CELL = new Uint8Array(FIRST_BIOME + 1).map((_, cell) =>
  cell === FIRST_BIOME ? ON_LAND : isWater(cell) ? ON_WATER : 0,
);

export class Plots {
  private readonly frame: Box;
  private readonly offers: Uint8Array;

  constructor(frame: Box, cells: Uint8Array) {
    this.frame = frame;
    const [offers, offerByCell] = [new Uint8Array(cells.length), OFFER_BY_CELL];
    for (let at = 0; at < cells.length; at++) offers[at] = offerByCell[cells[at]!]!;
    this.offers = offers;
  }

  allowCovering(x: number, y: number): void {
    this.offers[this.indexOf(x, y)] = ON_STREET;
  }

  reserve(x: number, y: number): void {
    this.offers[this.indexOf(x, y)] = 0;
  }

  reserveBox(box: Box): void {
    fillBox(this.offers, this.frame, box, 0);
  }

  /** For a footprint whose top left is at x, y. */
  hasRoomFor(x: number, y: number, width: number, height: number, footing: number): boolean {
    const { frame, offers } = this;
    if (x < frame.x || y < frame.y || x + width > frame.x + frame.width || y + height > frame.y + frame.height)
      return false;
    const first = this.indexOf(x, y);
    const last = first + (height - 1) * frame.width;
    // Most footprints fail at a corner.
    if (!(offers[first + width - 1]! & footing && offers[last]! & footing && offers[last + width - 1]! & footing))
      return false;
    for (let row = first; row <= last; row += frame.width)
      for (let at = row; at < row + width; at++) if (!(offers[at]! & footing)) return false;
    return true;
  }

  private indexOf(x: number, y: number): number {
    return (y - this.frame.y) * this.frame.width + x - this.frame.x;
  }
}

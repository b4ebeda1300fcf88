import type { Clearance } from "../../pipeline/clearance.ts";

/** Lights this far apart do not look bunched, however far they reach, and a wider mark would cost more than placing. */
const WIDEST_GAP = 4;

/** How near each cell is to a light that was placed in its own zone, so that the next one can keep away. */
export class Glare {
  private readonly space: Clearance;
  private readonly glareByCell: Uint8Array;

  constructor(space: Clearance) {
    this.space = space;
    this.glareByCell = new Uint8Array(space.stateByCell.length);
  }

  /** By how many cells a light here would be too near another. */
  at(cell: number): number {
    return this.glareByCell[cell]!;
  }

  /** Marks a light in the zone that the clearance has entered. */
  add(cell: number, reach: number): void {
    const { space, glareByCell } = this;
    const gap = Math.min(WIDEST_GAP, Math.ceil(reach));
    for (let dy = 1 - gap; dy < gap; dy++) {
      const row = cell + dy * space.stride;
      if (row < gap || row + gap > glareByCell.length) continue;
      for (let dx = 1 - gap; dx < gap; dx++) {
        const glare = gap - Math.max(Math.abs(dx), Math.abs(dy));
        if (glare > glareByCell[row + dx]! && space.isInside(row + dx)) glareByCell[row + dx] = glare;
      }
    }
  }
}

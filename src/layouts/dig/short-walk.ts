import type { Box, Size } from "../../core/geometry.ts";
import { flood, NO_CELL } from "../../grid/flood.ts";
import { isWalkable } from "./ground.ts";

/** Finds what lies within a short walk. A way dug to such a place would close a tiny loop. */
export class ShortWalk {
  private readonly map: Size & { cells: Uint8Array };
  private readonly seen: Uint8Array;
  private readonly stepsByCell: Uint8Array;
  private readonly walks: number[][] = [];

  constructor(map: Size & { cells: Uint8Array }) {
    this.map = map;
    this.seen = new Uint8Array(map.cells.length);
    this.stepsByCell = new Uint8Array(map.cells.length);
  }

  /** Whether a walk of at most so many steps leads into a box. It looks only where such a walk could pass. */
  leadsTo(start: number, { x, y, width, height }: Box, most: number): boolean {
    const stride = this.map.width;
    let found = false;
    this.forget();
    this.spread(start, (cell, steps) => {
      const row = (cell / stride) | 0;
      const column = cell - row * stride;
      const left = Math.max(0, x - column, column - x - width + 1) + Math.max(0, y - row, row - y - height + 1);
      if (found || steps + left > most) return false;
      found = left === 0;
      return true;
    });
    return found;
  }

  /** Walks from a cell over ground not yet seen, and gives the number of cells that are new. */
  spread(start: number, goesOn: (cell: number, steps: number) => boolean): number {
    const { map, seen, stepsByCell } = this;
    const passes = (cell: number, before: number) => {
      if (!isWalkable(map.cells[cell]!)) return false;
      stepsByCell[cell] = before === NO_CELL ? 0 : stepsByCell[before]! + 1;
      return goesOn(cell, stepsByCell[cell]!);
    };
    const walk = flood(map, [start], passes, { seen });
    this.walks.push(walk);
    return walk.length;
  }

  forget(): void {
    for (const walk of this.walks.splice(0)) for (const cell of walk) this.seen[cell] = 0;
  }
}

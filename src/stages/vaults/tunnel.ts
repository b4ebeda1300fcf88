import type { Size } from "../../core/geometry.ts";
import { flood, NO_CELL } from "../../grid/flood.ts";
import { DOOR } from "../../level/cells.ts";
import { APART } from "./ground.ts";

/** The ground around a vault. No cell of its rim can be dug. */
export interface Digging {
  window: Size;
  cells: Uint8Array;
  flags: Uint8Array;
  isOpen(cell: number): boolean;
  isDiggable(cell: number): boolean;
  /** North, east, south and west. */
  sidesOf(cell: number): number[];
}

/**
 * The shortest way from outside a vault's door to open ground, as the cells that must be open. It meets the ground
 * head on and brushes nothing before that, so that no wall is left with a gap along it.
 */
export function tunnelFrom(trial: Digging, starts: number[]): number[] | undefined {
  const { cells, flags, window } = trial;
  const isGround = (cell: number) => trial.isOpen(cell) && cells[cell] !== DOOR && !(flags[cell]! & APART);
  const already = starts.filter(isGround);
  if (already.length > 0) return already;

  const isBrushing = (cell: number) =>
    trial.sidesOf(cell).some((side, turn) => {
      const corner = trial.sidesOf(side)[(turn + 1) & 3]!;
      return trial.isOpen(side) || trial.isOpen(corner);
    });
  const cameFrom = new Map<number, number>();
  let end = NO_CELL;
  flood(window, starts, (cell, from) => {
    if (end !== NO_CELL || !trial.isDiggable(cell)) return false;
    const open = trial.sidesOf(cell).filter((side) => trial.isOpen(side));
    if (!open.every(isGround) || (from !== NO_CELL && open.some((side) => side - cell !== cell - from))) return false;
    if (open.length === 0 && isBrushing(cell)) return false;
    cameFrom.set(cell, from);
    if (open.length > 0) end = cell;
    return true;
  });
  const path: number[] = [];
  for (let cell = end; cell !== NO_CELL; cell = cameFrom.get(cell)!) path.push(cell);
  return path.length > 0 ? path : undefined;
}

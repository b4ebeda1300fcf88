// Names a part of a vault that its one-way doors let nobody enter, or nobody leave.
import { DX_BY_SIDE, DY_BY_SIDE, FACINGS } from "../../core/geometry.ts";
import { gateCellsOf } from "../../drawing/possible-gates.ts";
import { COMMON_LEGEND } from "../../level/cells.ts";
import { isWithin } from "../../play/things.ts";
import type { VaultShape } from "./plan.ts";

/** For the vault as it is drawn, with every other gate open. A player need not leave a vault that holds the goal. */
export function oneWayFault(shape: VaultShape, holdsGoal: boolean): string | undefined {
  const { width, cells, legend, ways } = shape;
  const meaningsOf = (cell: number) => legend?.entries[legend.entryByCell[cell]! - 1]?.meanings ?? [];
  const sideByCell = new Map<number, number>();
  for (const { cell, gate } of gateCellsOf(shape)) if (gate.oneWay) sideByCell.set(cell, FACINGS.indexOf(gate.oneWay));
  if (sideByCell.size === 0) return undefined;
  const mayBeWalked = (cell: number) =>
    COMMON_LEGEND[cells[cell]!]!.walkable || meaningsOf(cell).some((meaning) => meaning.cell.walkable);
  const allows = (cell: number, side: number) => (sideByCell.get(cell) ?? side) === side;

  /** The cells that a player can come to from outside or, `backwards`, leave from. */
  function reached(backwards: boolean): Set<number> {
    const moving = (side: number) => (backwards ? side ^ 2 : side);
    const seen = new Set<number>();
    for (const { x, y, side } of ways.flat()) {
      const cell = (y - DY_BY_SIDE[side]!) * width + x - DX_BY_SIDE[side]!;
      if (allows(cell, moving(side ^ 2))) seen.add(cell);
    }
    for (const cell of seen) {
      for (let side = 0; side < 4; side++) {
        const [x, y] = [(cell % width) + DX_BY_SIDE[side]!, Math.floor(cell / width) + DY_BY_SIDE[side]!];
        const next = y * width + x;
        if (!isWithin(shape, x, y) || !mayBeWalked(next)) continue;
        const isOneDoor = sideByCell.get(cell) === sideByCell.get(next) && sideByCell.get(cell) !== (moving(side) ^ 2);
        if (isOneDoor || (allows(cell, moving(side)) && allows(next, moving(side)))) seen.add(next);
      }
    }
    return seen;
  }

  const [entered, left] = [reached(false), reached(true)];
  for (const cell of sideByCell.keys()) {
    const door = `the one-way door at row ${Math.floor(cell / width) + 1}, column ${(cell % width) + 1}`;
    if (!entered.has(cell)) return `nobody can come to ${door} from the side that it opens from; add a way in`;
    if (!left.has(cell) && !holdsGoal) return `a player who goes through ${door} cannot get out again; add a way out`;
  }
  return undefined;
}

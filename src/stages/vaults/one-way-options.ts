// Names a part of a vault that its one-way doors let nobody enter, or nobody leave.
import { DX_BY_SIDE, DY_BY_SIDE, FACINGS } from "../../core/geometry.ts";
import { gateCellsOf } from "../../drawing/possible-gates.ts";
import { isWithin } from "../../play/things.ts";
import { entranceAt, mayBeWalked, rowAndColumn } from "./cells-options.ts";
import type { VaultShape } from "./plan.ts";

/** For the vault as it is drawn, with every other gate open. A player need not leave a vault that holds the goal. */
export function oneWayFault(shape: VaultShape, holdsGoal: boolean): string | undefined {
  const { width, ways } = shape;
  const sideByCell = new Map<number, number>();
  for (const { cell, gate } of gateCellsOf(shape)) if (gate.oneWay) sideByCell.set(cell, FACINGS.indexOf(gate.oneWay));
  if (sideByCell.size === 0) return undefined;
  const allows = (cell: number, side: number) => (sideByCell.get(cell) ?? side) === side;

  /** The cells that a player can come to from outside or, `backwards`, leave from. */
  function reached(backwards: boolean): Set<number> {
    const moving = (side: number) => (backwards ? side ^ 2 : side);
    const seen = new Set<number>();
    for (const way of ways.flat()) {
      const cell = entranceAt(shape, way);
      if (allows(cell, moving(way.side ^ 2))) seen.add(cell);
    }
    for (const cell of seen) {
      for (let side = 0; side < 4; side++) {
        const [x, y] = [(cell % width) + DX_BY_SIDE[side]!, Math.floor(cell / width) + DY_BY_SIDE[side]!];
        const next = y * width + x;
        if (!isWithin(shape, x, y) || !mayBeWalked(shape, next)) continue;
        const isOneDoor = sideByCell.get(cell) === sideByCell.get(next) && sideByCell.get(cell) !== (moving(side) ^ 2);
        if (isOneDoor || (allows(cell, moving(side)) && allows(next, moving(side)))) seen.add(next);
      }
    }
    return seen;
  }

  const [entered, left] = [reached(false), reached(true)];
  for (const cell of sideByCell.keys()) {
    const door = `the one-way door at ${rowAndColumn(shape, cell)}`;
    if (!entered.has(cell)) return `nobody can come to ${door} from the side that it opens from; add a way in`;
    if (!left.has(cell) && !holdsGoal) return `a player who goes through ${door} cannot get out again; add a way out`;
  }
  return undefined;
}

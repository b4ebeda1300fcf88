// Names a part of a vault that its one-way doors let nobody enter, or nobody leave.
import { FACINGS } from "../../core/geometry.ts";
import { gateCellsOf } from "../../drawing/possible-gates.ts";
import { flood, NO_CELL } from "../../grid/flood.ts";
import { entranceAt, mayBeWalked, rowAndColumn } from "./cells-options.ts";
import type { VaultShape } from "./plan.ts";

const sideOfStep = (step: number, width: number) =>
  FACINGS.indexOf(step === -width ? "north" : step === width ? "south" : step > 0 ? "east" : "west");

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
    const waysIn = ways.flat().filter((way) => allows(entranceAt(shape, way), moving(way.side ^ 2)));
    const starts = waysIn.map((way) => entranceAt(shape, way));
    const passes = (cell: number, from: number) => {
      if (from === NO_CELL) return true;
      const side = moving(sideOfStep(cell - from, width));
      const isOneDoor = sideByCell.get(from) === sideByCell.get(cell) && sideByCell.get(from) !== (side ^ 2);
      return mayBeWalked(shape, cell) && (isOneDoor || (allows(from, side) && allows(cell, side)));
    };
    return new Set(flood(shape, starts, passes));
  }

  const [entered, left] = [reached(false), reached(true)];
  for (const cell of sideByCell.keys()) {
    const door = `the one-way door at ${rowAndColumn(shape, cell)}`;
    if (!entered.has(cell)) return `nobody can come to ${door} from the side that it opens from; add a way in`;
    if (!left.has(cell) && !holdsGoal) return `a player who goes through ${door} cannot get out again; add a way out`;
  }
  return undefined;
}

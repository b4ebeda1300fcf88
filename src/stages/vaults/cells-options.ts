// What the checks of a vault's gates ask of its cells, which are counted row by row.
import { DX_BY_SIDE, DY_BY_SIDE } from "../../core/geometry.ts";
import { COMMON_LEGEND } from "../../level/cells.ts";
import type { Approach, VaultShape } from "./plan.ts";

/** The vault's own cell that a player steps onto from here. */
export const entranceAt = ({ width }: VaultShape, { x, y, side }: Approach): number =>
  (y - DY_BY_SIDE[side]!) * width + x - DX_BY_SIDE[side]!;

export const entrancesOf = (shape: VaultShape): number[] => shape.ways.flat().map((way) => entranceAt(shape, way));

/** Whether it is walkable for some choice of its legend. */
export const mayBeWalked = ({ cells, legend }: VaultShape, cell: number): boolean =>
  COMMON_LEGEND[cells[cell]!]!.walkable ||
  Boolean(legend?.entries[legend.entryByCell[cell]! - 1]?.meanings.some((meaning) => meaning.cell.walkable));

export const rowAndColumn = ({ width }: VaultShape, cell: number): string =>
  `row ${Math.floor(cell / width) + 1}, column ${(cell % width) + 1}`;

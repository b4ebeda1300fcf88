import { blocksSight, type CellType, COMMON_LEGEND } from "./cells.ts";
import type { Floor } from "./level.ts";

/** The terrain that an indoor floor may have. Each joins a floor's legend when it is first asked for. */
export const TERRAIN_CELLS: readonly CellType[] = [
  { symbol: "~", name: "water", walkable: false, blocksSight: false },
  { symbol: "-", name: "shallows", walkable: true },
  { symbol: "_", name: "chasm", walkable: false, blocksSight: false },
  { symbol: "%", name: "lava", walkable: false, blocksSight: false },
  { symbol: "H", name: "bridge", walkable: true },
];

export const terrainCell = (name: "water" | "shallows" | "chasm" | "lava" | "bridge"): CellType =>
  TERRAIN_CELLS.find((type) => type.name === name)!;

export const isTerrain = ({ name }: CellType): boolean => TERRAIN_CELLS.some((type) => type.name === name);

/** A player can see across it and not walk on it. */
export const isGulf = (type: CellType): boolean => !type.walkable && !blocksSight(type);

/** How far along a bridge to look for what it crosses. */
const SPAN_REACH = 12;

/** Which way the bridge on a cell runs, and the type of the nearest terrain that it crosses. */
export function spanOf(
  { cells, legend, width }: Floor,
  cell: number,
): { isAcross: boolean; crossed: number | undefined } {
  const isWalkable = (at: number) => Number(legend[cells[at]!]?.walkable === true);
  const isAcross = isWalkable(cell - 1) + isWalkable(cell + 1) > isWalkable(cell - width) + isWalkable(cell + width);
  const [along, aside] = isAcross ? [1, width] : [width, 1];
  for (let away = 0; away <= SPAN_REACH; away++) {
    for (const middle of [cell - away * along, cell + away * along]) {
      const crossed = [cells[middle - aside], cells[middle + aside]].find(
        (type) => type! >= COMMON_LEGEND.length && !legend[type!]!.walkable,
      );
      if (crossed !== undefined) return { isAcross, crossed };
    }
  }
  return { isAcross, crossed: undefined };
}

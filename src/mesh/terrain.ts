// Terrain indoors belongs to the ground nearest to it, whose walls and ceiling it shares.
import { namesFor, own } from "../content/stand-ins.ts";
import { flood, NO_CELL } from "../grid/flood.ts";
import { COLUMN } from "../level/cells.ts";
import type { Floor, StandIns } from "../level/level.ts";
import { spanOf } from "../level/terrain-cells.ts";
import { catalogue, type Style, type TerrainStyle } from "./catalogue.ts";

/** How high the walls of a world stand, in metres. No room under a roof is as high. */
export const EAVES = 3.1;

export function landStyleOf(cellName: string, standIns: StandIns): Style {
  const floor = namesFor("cells", cellName, standIns).map((name) => own(catalogue.land, name));
  return {
    ...catalogue.cells.floor!,
    floor: floor.find(Boolean) ?? "turf",
    wall: "sandstone",
    height: EAVES,
    isOpenAir: true,
  };
}

export class MeshTerrain {
  private readonly floor: Floor;
  private readonly styleByType: (TerrainStyle | undefined)[];
  private readonly bridge: number;
  private readonly bankByCell = new Map<number, number>();

  constructor(floor: Floor, standIns: StandIns) {
    const { cells, legend, width, outdoors } = floor;
    this.floor = floor;
    this.styleByType = legend.map(({ name }) =>
      namesFor("cells", name, standIns)
        .map((like) => own(catalogue.terrain, like))
        .find(Boolean),
    );
    this.bridge = outdoors ? -1 : legend.findIndex(({ name }) => name === "bridge");
    if (outdoors || !this.styleByType.some(Boolean)) return;
    const isTerrain = (cell: number) => this.styleByType[cells[cell]!] !== undefined || this.isBridge(cell);
    const isBank = (cell: number) => legend[cells[cell]!]?.walkable && !isTerrain(cell);
    flood(floor, cells.keys(), (cell, from) => {
      if (!isTerrain(cell)) return false;
      const bank =
        from === NO_CELL ? [cell - width, cell + 1, cell + width, cell - 1].find(isBank) : this.bankByCell.get(from);
      if (bank !== undefined) this.bankByCell.set(cell, bank);
      return bank !== undefined;
    });
  }

  isBridge(cell: number): boolean {
    return this.floor.cells[cell] === this.bridge;
  }

  /** The cell itself, unless it is terrain. */
  bankOf(cell: number): number {
    return this.bankByCell.get(cell) ?? cell;
  }

  /** The type of what lies lowest on a cell: under a bridge, what it crosses. */
  typeAt(cell: number): number {
    return (this.isBridge(cell) ? spanOf(this.floor, cell).crossed : undefined) ?? this.floor.cells[cell]!;
  }

  styleAt(cell: number): TerrainStyle | undefined {
    return this.styleByType[this.typeAt(cell)];
  }
}

/** For each column, the nearest walkable cell that is reached over columns: it stands on the same ground. */
export function groundOfColumns(floor: Floor): Map<number, number> {
  const { cells, legend, width } = floor;
  const groundByCell = new Map<number, number>();
  const columns: number[] = [];
  for (let cell = cells.indexOf(COLUMN); cell >= 0; cell = cells.indexOf(COLUMN, cell + 1)) columns.push(cell);
  const isGround = (cell: number) => legend[cells[cell]!]?.walkable;
  flood(floor, columns, (cell, from) => {
    if (cells[cell] !== COLUMN) return false;
    const ground =
      from === NO_CELL ? [cell - 1, cell + 1, cell - width, cell + width].find(isGround) : groundByCell.get(from);
    if (ground !== undefined) groundByCell.set(cell, ground);
    return ground !== undefined;
  });
  return groundByCell;
}

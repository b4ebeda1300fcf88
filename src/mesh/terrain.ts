// Terrain indoors belongs to the ground nearest to it, whose walls and ceiling it shares.
import { namesFor, own } from "../content/stand-ins.ts";
import { flood, NO_CELL } from "../grid/flood.ts";
import type { Floor, StandIns } from "../level/level.ts";
import { spanOf } from "../level/terrain-cells.ts";
import { catalogue, type TerrainStyle } from "./catalogue.ts";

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

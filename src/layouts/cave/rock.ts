import type { Point, Size } from "../../core/geometry.ts";
import type { Trace } from "../../core/trace.ts";
import { UnionFind } from "../../grid/union-find.ts";
import { type CellType, COMMON_LEGEND, FLOOR, WALL } from "../../level/cells.ts";
import { createFloor, type Floor } from "../../level/level.ts";

export const PASSAGE = COMMON_LEGEND.length;
const LEGEND: readonly CellType[] = [
  ...COMMON_LEGEND,
  { symbol: ",", name: "tunnel", walkable: true, role: "passage" },
];

/** The owner of a cell that has not been opened. */
export const SOLID = 0;

/** The point is the cell from which it grew. */
export interface Chamber extends Point {
  /** Chambers are the first hollows, from 1. */
  hollow: number;
  radius: number;
  cells: number[];
}

/** A floor while it is hollowed out. Each chamber and each passage is a numbered hollow. */
export class Rock {
  readonly width: number;
  readonly height: number;
  readonly floor: Floor;
  readonly hollowByCell: Int32Array;
  /** Which hollows can be walked between. */
  readonly joined = new UnionFind(1);
  /** What to add to a cell to reach its neighbours: the four sides, and then the corners. */
  readonly around: number[];
  readonly chambers: Chamber[] = [];
  openCount = 0;
  private readonly trace: Trace | undefined;

  constructor({ width, height }: Size, trace?: Trace) {
    this.width = width;
    this.height = height;
    this.floor = createFloor({ width, height }, LEGEND);
    this.hollowByCell = new Int32Array(width * height);
    this.around = [-width, 1, width, -1, 1 - width, 1 + width, width - 1, -width - 1];
    this.trace = trace;
    trace?.({ kind: "floor", floor: 0, width, height, cell: WALL });
  }

  isInside(cell: number, margin = 1): boolean {
    const { width, height } = this;
    const x = cell % width;
    return x >= margin && x < width - margin && cell >= margin * width && cell < width * (height - margin);
  }

  open(cell: number, hollow: number, type: number): void {
    if (this.hollowByCell[cell] !== SOLID) return;
    this.hollowByCell[cell] = hollow;
    this.openCount++;
    this.paint(cell, type, type === FLOOR ? "chamber" : "passage");
  }

  fill(cell: number): void {
    if (this.hollowByCell[cell] === SOLID) return;
    this.hollowByCell[cell] = SOLID;
    this.openCount--;
    this.paint(cell, WALL, "pillar");
  }

  private paint(cell: number, type: number, builder: string): void {
    const { width } = this;
    this.floor.cells[cell] = type;
    this.trace?.({
      kind: "paint",
      cells: type,
      floor: 0,
      x: cell % width,
      y: (cell / width) | 0,
      width: 1,
      height: 1,
      builder,
    });
  }
}

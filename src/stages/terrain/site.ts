import { grown } from "../../core/boxes.ts";
import type { Box } from "../../core/geometry.ts";
import { type Trace, UNCHANGED } from "../../core/trace.ts";
import type { CellBits } from "../../grid/cell-bits.ts";
import { type CellType, COLUMN, FLOOR, VOID, WALL } from "../../level/cells.ts";
import type { Floor } from "../../level/level.ts";
import { areaOf, boundsOf, roomNumberByCell } from "../../level/spans.ts";
import { standingRoom } from "../../level/standing-room.ts";
import type { Draft } from "../../pipeline/draft.ts";
import { fixedCells } from "../../pipeline/fixed-cells.ts";
import { KEEP_CLEAR, KEEP_TERRAIN } from "../../pipeline/guards.ts";

/** What terrain may do with a cell, by its type before any was laid. */
export const [KEPT, GROUND, STONE] = [0, 1, 2];

/** A built room keeps half its floor, and this many cells at least. */
const LEAST_DRY = 12;

/** One floor while terrain is laid on it. A cell is `y * width + x`. */
export class TerrainSite {
  readonly floor: Floor;
  readonly index: number;
  /** The cells as the stage found them. */
  readonly before: Uint8Array;
  /** Every cell that terrain has covered, though some may have been given back. */
  readonly covered: number[] = [];
  readonly fixed: CellBits;
  /** What to add to a cell to reach its neighbours: the four sides, and then the corners. */
  readonly around: number[];
  readonly roomNumbers: Uint16Array | Uint32Array;
  private readonly draft: Draft;
  private readonly sortByType: number[];
  /** How many more cells each room may lose, by its number. */
  private readonly spareByRoom: number[];
  /** The walls of rooms that were built for their kind. */
  private readonly masonry: CellBits;

  constructor(draft: Draft, index: number) {
    const floor = draft.level.floors[index]!;
    const { width, rooms, legend } = floor;
    this.draft = draft;
    this.index = index;
    this.floor = floor;
    this.before = floor.cells.slice();
    this.around = [-width, 1, width, -1, 1 - width, 1 + width, width - 1, -width - 1];
    this.fixed = fixedCells(draft, index);
    this.masonry = this.fixed.copy();
    this.roomNumbers = roomNumberByCell(floor);
    this.sortByType = legend.map(({ role }, type) =>
      role || type === FLOOR ? GROUND : type === WALL || type === COLUMN ? STONE : KEPT,
    );
    this.spareByRoom = [Infinity];
    for (const { spans, rough, kind, note } of rooms) {
      const area = areaOf(spans);
      const isWild = rough && kind === null && note === undefined;
      this.spareByRoom.push(isWild ? area : Math.min(area >> 1, area - LEAST_DRY));
      if (kind !== null && !rough && area > 0) this.masonry.setBox(grown(boundsOf(spans), 1));
    }
  }

  typeOf(type: CellType): number {
    return this.draft.cellType(this.index, type);
  }

  sortOf(cell: number): number {
    return this.sortByType[this.before[cell]!]!;
  }

  /** Whether it was open ground. The cell may be off the floor. */
  isGround(cell: number): boolean {
    return cell >= 0 && cell < this.before.length && this.sortOf(cell) === GROUND;
  }

  isCovered(cell: number): boolean {
    return this.floor.cells[cell] !== this.before[cell];
  }

  isWalkable(cell: number): boolean {
    return this.floor.legend[this.floor.cells[cell]!]?.walkable === true;
  }

  /** Where a player can stand, with every door left out. */
  groundBetweenDoors(): CellBits {
    const ground = standingRoom(this.floor);
    for (const { cells } of this.floor.doors) for (const [x, y] of cells) ground.remove(x, y);
    return ground;
  }

  /** It is free to change, and touches no terrain but this type and its shore. Only what blocks the way may replace stone. */
  mayCover(cell: number, type: number, shore = type): boolean {
    const { before, around, floor } = this;
    const { cells, width } = floor;
    const sort = this.sortOf(cell);
    if (sort === KEPT || cells[cell] !== before[cell]) return false;
    const y = (cell / width) | 0;
    if ((sort === STONE ? this.masonry : this.fixed).has(cell - y * width, y)) return false;
    if (sort === STONE ? floor.legend[type]!.walkable : this.spareByRoom[this.roomNumbers[cell]!]! <= 0) return false;
    for (let side = 0; side < 8; side++) {
      const next = cell + around[side]!;
      const beside = cells[next];
      if (beside === VOID || (beside !== before[next] && beside !== type && beside !== shore)) return false;
    }
    return true;
  }

  cover(cell: number, type: number): void {
    if (!this.isCovered(cell)) {
      this.covered.push(cell);
      this.spareByRoom[this.roomNumbers[cell]!]!--;
    }
    this.floor.cells[cell] = type;
  }

  /** Shows cells in a trace as they are. */
  show(cells: readonly number[], builder: string, trace: Trace | undefined): void {
    if (!trace || cells.length === 0) return;
    const { width } = this.floor;
    const sorted = cells.toSorted((one, other) => one - other);
    const box: Box = boundsOf(sorted.map((cell) => [(cell / width) | 0, cell % width, cell % width]));
    const block = new Uint8Array(box.width * box.height).fill(UNCHANGED);
    for (const cell of cells)
      block[(((cell / width) | 0) - box.y) * box.width + (cell % width) - box.x] = this.floor.cells[cell]!;
    trace({ kind: "paint", floor: this.index, ...box, cells: block, builder });
  }

  /** Keeps later passes from changing the terrain, and from putting anything on it. */
  claimCovered(): void {
    const guards = this.draft.guardsOf(this.index);
    for (const cell of this.covered) if (this.isCovered(cell)) guards[cell] = KEEP_TERRAIN | KEEP_CLEAR;
    this.draft.reshaped(this.index);
  }
}

import { DX_BY_SIDE, DY_BY_SIDE, type Point } from "../../core/geometry.ts";
import { DOOR, FLOOR, VOID, WALL, walkableByType } from "../../level/cells.ts";
import type { Door, Floor, Level } from "../../level/level.ts";
import type { Draft } from "../../pipeline/draft.ts";
import { KEEP_TERRAIN } from "../../pipeline/guards.ts";
import type { Job } from "../../pipeline/pass.ts";

/** One floor under repair, and the changes that this stage makes to it. */
export class Works {
  readonly level: Level;
  readonly index: number;
  readonly floor: Floor;
  readonly job: Job;
  private readonly guards: Uint8Array | undefined;
  private readonly walkable: Uint8Array;
  private doorsAdded = 0;

  constructor({ level, guardsByFloor }: Draft, index: number, job: Job) {
    this.level = level;
    this.index = index;
    this.floor = level.floors[index]!;
    this.job = job;
    this.guards = guardsByFloor[index];
    this.walkable = walkableByType(this.floor.legend);
  }

  pointOf(cell: number): Point {
    return { x: cell % this.floor.width, y: (cell / this.floor.width) | 0 };
  }

  isWalkable(x: number, y: number): boolean {
    const { width, height, cells } = this.floor;
    return x >= 0 && y >= 0 && x < width && y < height && this.walkable[cells[y * width + x]!] === 1;
  }

  isKept(cell: number): boolean {
    return ((this.guards?.[cell] ?? 0) & KEEP_TERRAIN) !== 0;
  }

  /** A door that the designer drew stays, wherever it leads. */
  removeBlindDoors(): void {
    const { floor } = this;
    const blind = new Set(floor.doors.filter((door) => this.isBlind(door)));
    if (blind.size === 0) return;
    for (const door of blind) for (const [x, y] of door.cells) this.paint(x, y, 1, WALL);
    floor.doors = floor.doors.filter((door) => !blind.has(door));
  }

  private isBlind({ cells }: Door): boolean {
    for (const cell of cells) {
      const x = cell[0];
      const y = cell[1];
      if (this.isKept(y * this.floor.width + x)) return false;
      if (this.isWalkable(x - 1, y) && this.isWalkable(x + 1, y)) return false;
      if (this.isWalkable(x, y - 1) && this.isWalkable(x, y + 1)) return false;
    }
    return true;
  }

  /** Digs one cell of a link, with a wall on any side where there was nothing. */
  dig(cell: number, asDoor: boolean): void {
    const { floor, index } = this;
    const { x, y } = this.pointOf(cell);
    const tunnel = floor.legend.findIndex(({ role }) => role === "passage");
    const fromTunnel = DX_BY_SIDE.some(
      (dx, side) => floor.cells[cell + dx + DY_BY_SIDE[side]! * floor.width] === tunnel,
    );
    this.paint(x, y, 1, asDoor ? DOOR : fromTunnel ? tunnel : FLOOR);
    for (let row = y - 1; row <= y + 1; row++)
      for (let column = x - 1; column <= x + 1; column++)
        if (floor.cells[row * floor.width + column] === VOID) this.paint(column, row, 1, WALL);
    if (!asDoor) return;
    const id = `${index ? `floor-${index + 1}/` : ""}link-door-${++this.doorsAdded}`;
    floor.doors.push({ id, cells: [[x, y]], key: null });
    this.job.trace?.({ kind: "place", id, label: "door", floor: index, x, y, width: 1, height: 1, builder: "connect" });
  }

  paint(x: number, y: number, width: number, cell: number): void {
    const first = y * this.floor.width + x;
    this.floor.cells.fill(cell, first, first + width);
    this.job.trace?.({ kind: "paint", cells: cell, floor: this.index, x, y, width, height: 1, builder: "connect" });
  }
}

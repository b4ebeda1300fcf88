import type { Floor } from "../level/level.ts";
import type { Draft } from "./draft.ts";
import { KEEP_CLEAR } from "./guards.ts";

/** Where on a floor a key or the goal may go: not before a door, on a drawing's contents, or where something is. */
export class FreeCells {
  private readonly floor: Floor;
  private readonly guards: Uint8Array | undefined;
  private readonly isTakenByCell: Uint8Array;

  constructor({ level, guardsByFloor }: Draft, index: number) {
    this.floor = level.floors[index]!;
    this.guards = guardsByFloor[index];
    this.isTakenByCell = new Uint8Array(this.floor.cells.length);
    for (const place of [level.start, level.goal, ...level.links.flatMap(({ from, to }) => [from, to])])
      if (place?.floor === index) this.take(place.x, place.y);
    for (const { mount, solid, x, y, width, height } of this.floor.things) {
      if (mount !== "floor" && !solid) continue;
      for (let i = 0; i < width * height; i++) this.take(x + (i % width), y + Math.floor(i / width));
    }
    for (const { cells } of this.floor.doors) {
      for (const cell of cells) {
        for (let step = -1; step <= 1; step++) {
          this.take(cell[0] + step, cell[1]);
          this.take(cell[0], cell[1] + step);
        }
      }
    }
  }

  take(x: number, y: number): void {
    const { width, height } = this.floor;
    if (x >= 0 && y >= 0 && x < width && y < height) this.isTakenByCell[y * width + x] = 1;
  }

  has(x: number, y: number): boolean {
    const { width, cells, legend } = this.floor;
    const cell = y * width + x;
    return !this.isTakenByCell[cell] && legend[cells[cell]!]!.walkable && !((this.guards?.[cell] ?? 0) & KEEP_CLEAR);
  }
}

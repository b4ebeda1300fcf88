import { CellBits } from "../grid/cell-bits.ts";
import type { Door, Floor } from "../level/level.ts";
import type { Draft } from "./draft.ts";
import { KEEP_CLEAR } from "./guards.ts";

/** Where on a floor a key or the goal may go: not before a door, on a drawing's contents, or where something is. */
export class FreeCells {
  private readonly floor: Floor;
  private readonly guards: Uint8Array | undefined;
  private readonly taken: CellBits;

  constructor({ level, guardsByFloor }: Draft, index: number) {
    this.floor = level.floors[index]!;
    this.guards = guardsByFloor[index];
    this.taken = new CellBits(this.floor.width, this.floor.height);
    for (const place of [level.start, level.goal, ...level.links.flatMap(({ from, to }) => [from, to])])
      if (place?.floor === index) this.take(place.x, place.y);
    for (const thing of this.floor.things) if (thing.mount === "floor" || thing.solid) this.taken.setBox(thing);
    for (const door of this.floor.doors) this.takeAround(door);
  }

  takeAround({ cells }: Door): void {
    for (const cell of cells) {
      for (let step = -1; step <= 1; step++) {
        this.take(cell[0] + step, cell[1]);
        this.take(cell[0], cell[1] + step);
      }
    }
  }

  take(x: number, y: number): void {
    const { width, height } = this.floor;
    if (x >= 0 && y >= 0 && x < width && y < height) this.taken.add(x, y);
  }

  /** Those of the open cells that lie outside every room, are free, and have no guard: a door could be set on them. */
  passages(open: CellBits): CellBits {
    const { rooms, width } = this.floor;
    const { guards } = this;
    const passages = open.copy().subtract(this.taken);
    for (const { spans } of rooms) passages.setSpans(spans, false);
    for (const thing of this.floor.things) passages.setBox(thing, false);
    if (!guards) return passages;
    passages.copy().forEach((x, y) => {
      if (guards[y * width + x]) passages.remove(x, y);
    });
    return passages;
  }

  has(x: number, y: number): boolean {
    const { width, cells, legend } = this.floor;
    const cell = y * width + x;
    return !this.taken.has(x, y) && legend[cells[cell]!]!.walkable && !((this.guards?.[cell] ?? 0) & KEEP_CLEAR);
  }
}

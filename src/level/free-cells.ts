import type { Area, AreaMap } from "./areas.ts";
import { type Draft, KEEP_CLEAR } from "./pass.ts";

/** Where a key or the goal may go: not before a door, on a drawing's contents, or where something already is. */
export class FreeCells {
  private readonly taken = new Set<number>();
  private readonly draft: Draft;
  private readonly map: AreaMap;

  constructor(draft: Draft, map: AreaMap) {
    this.draft = draft;
    this.map = map;
    const { start, goal, links, floors } = draft.level;
    for (const place of [start, goal, ...links.flatMap(({ from, to }) => [from, to])])
      if (place) this.take(place.floor, place.x, place.y);
    for (const [floor, { things }] of floors.entries()) {
      for (const { mount, x, y, width, height } of things)
        for (let i = 0; mount === "floor" && i < width * height; i++)
          this.take(floor, x + (i % width), y + Math.floor(i / width));
    }
  }

  take(floor: number, x: number, y: number): void {
    this.taken.add(this.map.cellAt(floor, x, y));
  }

  has(area: Area, x: number, y: number): boolean {
    const { map, draft } = this;
    const { floor } = area;
    if (map.areaAt(floor, x, y) !== area || this.taken.has(map.cellAt(floor, x, y))) return false;
    const guards = draft.guardsByFloor[floor];
    if (guards && guards[y * draft.level.floors[floor]!.width + x]! & KEEP_CLEAR) return false;
    if (map.areaAt(floor, x - 1, y)?.door || map.areaAt(floor, x + 1, y)?.door) return false;
    return !map.areaAt(floor, x, y - 1)?.door && !map.areaAt(floor, x, y + 1)?.door;
  }
}

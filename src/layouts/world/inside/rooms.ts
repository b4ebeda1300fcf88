// A building's inside: the floor that lies behind its doors.
import { boxOf, shared } from "../../../core/boxes.ts";
import type { Point } from "../../../core/geometry.ts";
import type { Prefab } from "../../../drawing/prefab.ts";
import { CellBits } from "../../../grid/cell-bits.ts";
import { NO_REGION, Regions } from "../../../grid/regions.ts";
import { COMMON_LEGEND, DOOR, VOID } from "../../../level/cells.ts";
import { createRoom, type Floor, type Span } from "../../../level/level.ts";
import { spansWhere } from "../../../level/spans.ts";

/** Each stretch of drawn floor that a door opens on, and that does not run out to the edge of the footprint. */
export function roomsOf(prefab: Prefab, keepTerrain: boolean): Span[][] {
  const { width, height, cells, doors } = prefab;
  const isOpen = (cell: number) => (cell === VOID ? keepTerrain : cell !== DOOR && COMMON_LEGEND[cell]!.walkable);
  const regions = new Regions(CellBits.where(prefab, (at) => isOpen(cells[at]!)));
  const behindDoors = new Set<number>();
  for (const [x, y] of doors.flatMap((door) => door.cells))
    for (const step of [-1, 1]) behindDoors.add(regions.at(x + step, y)).add(regions.at(x, y + step));
  behindDoors.delete(NO_REGION);
  const isOnEdge = ([y, first, last]: Span) => y === 0 || y === height - 1 || first === 0 || last === width - 1;
  return regions
    .spans()
    .filter((spans, region) => behindDoors.has(region) && !spans.some(isOnEdge))
    .map((spans) => spansWhere(spans, (x, y) => cells[y * width + x] !== VOID))
    .filter((spans) => spans.length > 0);
}

/** Lists the rooms of a structure at `at`, as far as they lie on the floor. Its things are those from `firstThing` on. */
export function listRooms(floor: Floor, rooms: Span[][], owner: string, at: Point, firstThing: number): void {
  for (const [index, drawn] of rooms.entries()) {
    const id = `${owner}/room-${index + 1}`;
    const spans = movedSpans(drawn, at, floor);
    if (spans.length === 0) continue;
    floor.rooms.push(createRoom(id, spans));
    for (const thing of floor.things.slice(firstThing))
      if (spans.some(([y, first, last]) => y === thing.y && first <= thing.x && thing.x <= last)) thing.room = id;
  }
}

/** Spans moved by `by`, and cut to a floor. */
export function movedSpans(spans: Span[], by: Point, floor: Pick<Floor, "width" | "height">): Span[] {
  const moved: Span[] = [];
  const bounds = boxOf(floor);
  for (const [row, first, last] of spans) {
    const { x, y, width, height } = shared(
      { x: by.x + first, y: by.y + row, width: last - first + 1, height: 1 },
      bounds,
    );
    if (width > 0 && height > 0) moved.push([y, x, x + width - 1]);
  }
  return moved;
}

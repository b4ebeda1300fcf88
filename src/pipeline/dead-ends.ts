import type { Place } from "../core/geometry.ts";
import type { Floor, Level, Span, Thing } from "../level/level.ts";
import { type Clearance, FIRST_ROOM, ZONE_SHIFT } from "./clearance.ts";

/** A way in that is wider than this is open country, and a passage that is wider is a hall. */
const WIDEST = 7;
/** The last so many cells of a passage are its end. A wide one must be blind for all of them, a narrow one for two. */
const END = 3;

export interface DeadEnd {
  /** Its index among the floor's rooms, or -1 for the end of a passage. */
  room: number;
  /** Of a passage: the cells at its end, the very last first. */
  cells: number[];
  /** There is nothing in it to take or to use. */
  bare: boolean;
}

/**
 * Rooms with one way in, and passages that stop at a wall. Those that hold the start, the goal or a link lead on.
 * `things` may leave out any that is neither a container nor a switch.
 */
export function deadEndsOf(
  level: Level,
  index: number,
  space: Clearance,
  things: Thing[] = level.floors[index]!.things,
): DeadEnd[] {
  const floor = level.floors[index]!;
  if (floor.outdoors) return [];
  const ways = [level.start, level.goal, ...level.links.flatMap(({ from, to }) => [from, to])];
  const leading = new Marks(floor, space);
  for (const way of ways as (Place | null)[]) if (way?.floor === index) leading.add(way.x, way.y, 1, 1);
  const holding = new Marks(floor, space);
  for (const thing of things)
    if (thing.contents?.length || thing.type === "switch") holding.add(thing.x, thing.y, thing.width, thing.height);

  const ends: DeadEnd[] = [];
  floor.rooms.forEach(({ spans, decorative }, room) => {
    if (decorative || leading.byRoom[room] || !hasOneWayIn(spans, room, space)) return;
    ends.push({ room, cells: [], bare: !holding.byRoom[room] });
  });
  for (const cells of blindPassages(floor, space))
    if (!leading.hasAny(cells)) ends.push({ room: -1, cells, bare: !holding.hasAny(cells) });
  return ends;
}

/** The rooms, and the cells outside rooms, that have something. */
class Marks {
  readonly byRoom: boolean[];
  private readonly cells = new Set<number>();
  private readonly space: Clearance;

  constructor({ rooms }: Floor, space: Clearance) {
    this.byRoom = new Array<boolean>(rooms.length).fill(false);
    this.space = space;
  }

  add(x: number, y: number, width: number, height: number): void {
    const { space } = this;
    const room = space.roomAt(space.cellAt(x, y));
    if (room >= 0) this.byRoom[room] = true;
    else
      for (let row = y; row < y + height; row++)
        for (let column = x; column < x + width; column++) this.cells.add(space.cellAt(column, row));
  }

  hasAny(cells: number[]): boolean {
    return cells.some((cell) => this.cells.has(cell));
  }
}

const isWalkable = ({ stateByCell }: Clearance, cell: number) => stateByCell[cell]! >> ZONE_SHIFT !== 0;

/** Whether the walkable cells round a room make one unbroken run. */
function hasOneWayIn(spans: Span[], room: number, space: Clearance): boolean {
  const { stride, stateByCell } = space;
  const zone = FIRST_ROOM + room;
  const outside: number[] = [];
  for (let index = 0; index < spans.length && outside.length <= WIDEST; index++) {
    const span = spans[index]!;
    const first = space.cellAt(span[1], span[0]);
    const last = first + span[2] - span[1];
    addWaysOut(outside, stateByCell, zone, first - 1, first - 1);
    addWaysOut(outside, stateByCell, zone, last + 1, last + 1);
    if (index === 0 || !covers(spans[index - 1]!, span, -1))
      addWaysOut(outside, stateByCell, zone, first - stride, last - stride);
    if (index + 1 === spans.length || !covers(spans[index + 1]!, span, 1))
      addWaysOut(outside, stateByCell, zone, first + stride, last + stride);
  }
  if (outside.length < 2 || outside.length > WIDEST) return outside.length === 1;
  const run = [outside[0]!];
  for (const cell of run) {
    for (const other of outside) {
      const gap = Math.abs(cell - other);
      if ((gap === 1 || Math.abs(gap - stride) <= 1) && !run.includes(other)) run.push(other);
    }
  }
  return run.length === outside.length;
}

/** Adds those of a row's cells that can be walked on and lie in another zone. */
function addWaysOut(outside: number[], stateByCell: Int32Array, zone: number, first: number, last: number): void {
  for (let cell = first; cell <= last; cell++) {
    const found = stateByCell[cell]! >> ZONE_SHIFT;
    if (found !== 0 && found !== zone && !outside.includes(cell)) outside.push(cell);
  }
}

const covers = (other: Span, span: Span, rows: number) =>
  other[0] === span[0] + rows && other[1] <= span[1] && other[2] >= span[2];

function blindPassages({ width, height }: Floor, space: Clearance): number[][] {
  space.enterCorridors();
  const { zoneCells, area, stride } = space;
  const found: number[][] = [];
  const look = (cell: number, across: number, ahead: number) => {
    const cells = isWalkable(space, cell + ahead) ? undefined : endAt(cell, across, ahead, space);
    if (!cells) return;
    // A passage that runs to the edge of the map leaves it.
    const [x, y] = [space.xOf(cells[0]!), space.yOf(cells[0]!)];
    if (x > 0 && y > 0 && x < width - 1 && y < height - 1) found.push(cells);
  };
  for (let index = 0; index < area; index++) {
    const cell = zoneCells[index]!;
    if (!isWalkable(space, cell - 1)) {
      look(cell, 1, -stride);
      look(cell, 1, stride);
    }
    if (!isWalkable(space, cell - stride)) {
      look(cell, stride, -1);
      look(cell, stride, 1);
    }
  }
  return found;
}

/** The end of a passage whose last row begins at `corner`, runs `across`, and has a wall `ahead`. */
function endAt(corner: number, across: number, ahead: number, space: Clearance): number[] | undefined {
  let width = 0;
  for (let cell = corner; isWalkable(space, cell); cell += across)
    if (++width > WIDEST || !space.isCorridor(cell) || isWalkable(space, cell + ahead)) return undefined;
  if (width === 1) {
    // A narrow passage may bend just before its end.
    const before = corner - ahead;
    const beyond = space.offsetBySide.filter((step) => step !== ahead && isWalkable(space, before + step));
    return space.isCorridor(before) && beyond.length === 1 ? [corner, before, before + beyond[0]!] : undefined;
  }
  const cells: number[] = [];
  for (let row = corner, rows = 0; rows < END; rows++, row -= ahead) {
    if (isWalkable(space, row - across) || isWalkable(space, row + width * across)) return undefined;
    for (let step = 0; step < width; step++) cells.push(row + ((step + (width >> 1)) % width) * across);
    if (!cells.every((cell) => space.isCorridor(cell))) return undefined;
  }
  return cells;
}

import type { Box, Place } from "../core/geometry.ts";
import { CellBits } from "../grid/cell-bits.ts";
import type { Floor, Level, Span } from "../level/level.ts";
import { type Clearance, ZONE_SHIFT } from "./clearance.ts";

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

/** Rooms with one way in, and passages that stop at a wall. Those that hold the start, the goal or a link lead on. */
export function deadEndsOf(level: Level, index: number, space: Clearance): DeadEnd[] {
  const floor = level.floors[index]!;
  if (floor.outdoors) return [];
  const ways = [level.start, level.goal, ...level.links.flatMap(({ from, to }) => [from, to])];
  const leading = new Marks(floor, space);
  for (const way of ways as (Place | null)[]) if (way?.floor === index) leading.add({ ...way, width: 1, height: 1 });
  const holding = new Marks(floor, space);
  for (const thing of floor.things) if (thing.contents?.length || thing.type === "switch") holding.add(thing);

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
  readonly byRoom: Uint8Array;
  private readonly cells: CellBits;
  private readonly space: Clearance;

  constructor({ rooms, width, height }: Floor, space: Clearance) {
    this.byRoom = new Uint8Array(rooms.length);
    this.cells = new CellBits(width, height);
    this.space = space;
  }

  add(box: Box): void {
    const room = this.space.roomAt(this.space.cellAt(box.x, box.y));
    if (room >= 0) this.byRoom[room] = 1;
    else this.cells.setBox(box, true);
  }

  hasAny(cells: number[]): boolean {
    return cells.some((cell) => this.cells.has(this.space.xOf(cell), this.space.yOf(cell)));
  }
}

const isWalkable = ({ stateByCell }: Clearance, cell: number) => stateByCell[cell]! >> ZONE_SHIFT !== 0;

/** Whether the walkable cells round a room make one unbroken run. */
function hasOneWayIn(spans: Span[], room: number, space: Clearance): boolean {
  const { stride } = space;
  const outside: number[] = [];
  const look = (cell: number) => {
    if (isWalkable(space, cell) && space.roomAt(cell) !== room && !outside.includes(cell)) outside.push(cell);
  };
  for (let index = 0; index < spans.length && outside.length <= WIDEST; index++) {
    const span = spans[index]!;
    const first = space.cellAt(span[1], span[0]);
    const last = first + span[2] - span[1];
    look(first - 1);
    look(last + 1);
    if (!covers(spans[index - 1], span, -1)) for (let cell = first; cell <= last; cell++) look(cell - stride);
    if (!covers(spans[index + 1], span, 1)) for (let cell = first; cell <= last; cell++) look(cell + stride);
  }
  if (outside.length < 2 || outside.length > WIDEST) return outside.length === 1;
  const touches = (one: number, other: number) => {
    const gap = Math.abs(one - other);
    return gap === 1 || Math.abs(gap - stride) <= 1;
  };
  const run = new Set([outside[0]!]);
  for (const cell of run) for (const other of outside) if (touches(cell, other)) run.add(other);
  return run.size === outside.length;
}

const covers = (other: Span | undefined, span: Span, rows: number) =>
  other !== undefined && other[0] === span[0] + rows && other[1] <= span[1] && other[2] >= span[2];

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

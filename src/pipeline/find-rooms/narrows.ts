// The narrow ways in: straight lines from wall to wall, each with a room on one side and something else on the other.
import type { Box } from "../../core/geometry.ts";
import { DOORWAY, type Ground, OPEN, SHUT } from "./ground.ts";

/** How far along the way from where a room ends its narrows are sought. */
const REACH = 2;
/** The fewest cells between a wide door and the next: two that are closer look like a mistake. */
const WIDE_DOORS_APART = 2;

interface Line {
  first: number;
  length: number;
  /** The step from one of its cells to the next. */
  across: number;
}

/**
 * `mouths` are pairs of neighbouring cells, the first in a room and the second outside it. The cells of the narrows
 * that it gives are taken out of their rooms.
 */
export function takeNarrows(
  ground: Ground,
  mouths: number[],
  widest: number,
  isTaken?: (x: number, y: number) => boolean,
): Box[] {
  const { stride, sortByCell, roomByCell } = ground;
  const linesByLength = Array.from({ length: widest + 1 }, (): Line[] => []);
  for (let at = 0; at < mouths.length; at += 2) {
    const inside = mouths[at]!;
    const outwards = mouths[at + 1]! - inside;
    const across = outwards === 1 || outwards === -1 ? stride : 1;
    for (let step = 0, cell = inside; step < REACH; step++, cell += outwards) {
      const line = lineThrough(sortByCell, cell, across, widest);
      if (line) linesByLength[line.length]!.push(line);
    }
  }
  const narrows: Box[] = [];
  for (const lines of linesByLength) {
    for (const line of lines) {
      if (!isWayIn(ground, line)) continue;
      const { first, length, across } = line;
      const cells: number[] = [];
      for (let at = 0; at < length; at++) cells.push(first + at * across);
      if (isTaken && cells.some((cell) => isTaken(ground.xOf(cell), ground.yOf(cell)))) continue;
      for (const cell of cells) {
        sortByCell[cell] = DOORWAY;
        roomByCell[cell] = 0;
      }
      const isRow = across === 1;
      narrows.push({
        x: ground.xOf(first),
        y: ground.yOf(first),
        width: isRow ? length : 1,
        height: isRow ? 1 : length,
      });
    }
  }
  return narrows.sort((one, other) => one.y - other.y || one.x - other.x);
}

function lineThrough(sortByCell: Uint8Array, cell: number, across: number, widest: number): Line | undefined {
  if (sortByCell[cell] !== OPEN) return undefined;
  let first = cell;
  let length = 1;
  for (; length <= widest && sortByCell[first - across] === OPEN; length++) first -= across;
  while (length <= widest && sortByCell[first + length * across] === OPEN) length++;
  const isWalled =
    length <= widest && sortByCell[first - across] === SHUT && sortByCell[first + length * across] === SHUT;
  return isWalled ? { first, length, across } : undefined;
}

function isWayIn(ground: Ground, line: Line): boolean {
  const { sortByCell, stride } = ground;
  const { first, length, across } = line;
  if (sortByCell[first] === DOORWAY) return false;
  const along = stride + 1 - across;
  const apart = length === 1 ? 1 : WIDE_DOORS_APART;
  for (let row = first - apart * along; row <= first + apart * along; row += along)
    for (let cell = row; cell < row + length * across; cell += across) if (sortByCell[cell] === DOORWAY) return false;
  if (sortByCell[first - across] === DOORWAY || sortByCell[first + length * across] === DOORWAY) return false;
  const before = roomBeside(ground, line, -along);
  const after = roomBeside(ground, line, along);
  return before !== after && before !== UNFIT && after !== UNFIT;
}

const UNFIT = -1;

/** The room along one side of a line, or 0 for a passage. That side must be a single opening into a single place. */
function roomBeside({ sortByCell, roomByCell }: Ground, { first, length, across }: Line, offset: number): number {
  let room = UNFIT;
  let open = 0;
  for (let cell = first + offset, end = cell + length * across; cell < end; cell += across) {
    if (sortByCell[cell] !== OPEN) continue;
    if (room !== UNFIT && (sortByCell[cell - across] !== OPEN || roomByCell[cell] !== room)) return UNFIT;
    room = roomByCell[cell]!;
    open++;
  }
  // A line that mostly faces wall runs through a room, and not across its way in.
  return 2 * open >= length ? room : UNFIT;
}

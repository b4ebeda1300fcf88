// A corridor three or four cells wide has as much space as a narrow room, and is told from one by how it ends.

const WIDEST_CORRIDOR = 4;
/** A space this many times as long as it is wide is a corridor, however it ends. */
const LONGEST_ROOM = 4;
/** An opening in a side wall that is shorter than this is a doorway, and the corridor goes on past it. */
const LEAST_WIDENING = 3;
const SHORTEST_CORRIDOR = 3;

/** What `endAt` finds on a line across the corridor, other than the number of sides on which it widens. */
const BLOCKED = -1;

/** The open cells between two walls, and the lines like it to either side. */
interface Band {
  depthByCell: Uint8Array;
  across: number;
  /** The step from one wall to the other. */
  far: number;
}

/** If a corridor runs along this wall, gives the cells down its middle a depth that is too small for a chamber. */
export function dropCorridor(
  depthByCell: Uint8Array,
  wall: number,
  across: number,
  along: number,
  depth: number,
): void {
  const width = depthByCell[wall + 4 * across] === 0 ? 3 : WIDEST_CORRIDOR;
  const far = (width + 1) * across;
  if (depthByCell[wall + far] !== 0) return;
  const band = { depthByCell, across, far };
  let [first, last] = [wall, wall];
  while (endAt(band, first - along, -along) === 0) first -= along;
  while (endAt(band, last + along, along) === 0) last += along;
  const length = (last - first) / along + 1;
  const leastWidening = Math.min(endAt(band, first - along, -along), endAt(band, last + along, along));
  if (length <= LONGEST_ROOM * width && leastWidening < (length < SHORTEST_CORRIDOR ? 2 : 1)) return;
  for (let line = first; line <= last; line += along)
    for (let cell = line + 2 * across; cell < line + far - across; cell += across)
      depthByCell[cell] = Math.min(depthByCell[cell]!, depth);
}

function endAt({ depthByCell, across, far }: Band, line: number, onwards: number): number {
  for (let cell = line + across; cell < line + far; cell += across) if (depthByCell[cell] === 0) return BLOCKED;
  return widens(depthByCell, line, onwards) + widens(depthByCell, line + far, onwards);
}

function widens(depthByCell: Uint8Array, wall: number, onwards: number): number {
  for (let step = 0; step < LEAST_WIDENING; step++) if (depthByCell[wall + step * onwards] === 0) return 0;
  return 1;
}

import type { Box } from "../core/geometry.ts";
import { type Trace, UNCHANGED } from "../core/trace.ts";
import { WALL } from "../level/cells.ts";
import type { Floor, Span } from "../level/level.ts";
import { spansWhere } from "../level/spans.ts";
import { KEEP_TERRAIN } from "./guards.ts";

/** Takes out of a floor's lists what lies on covered cells. A room keeps the part of it that is left. */
export function evict(floor: Floor, isCovered: (x: number, y: number) => boolean): void {
  const touches = ({ x, y, width, height }: Box) => {
    for (let cell = 0; cell < width * height; cell++)
      if (isCovered(x + (cell % width), y + Math.floor(cell / width))) return true;
    return false;
  };
  const uncovered = (spans: Span[]) => spansWhere(spans, (x, y) => !isCovered(x, y));
  for (const room of floor.rooms) room.spans = uncovered(room.spans);
  const gone = new Set(floor.rooms.flatMap(({ id, spans }) => (spans.length ? [] : [id])));
  floor.rooms = floor.rooms.filter(({ id }) => !gone.has(id));
  floor.doors = floor.doors.filter((door) => {
    door.cells = door.cells.filter(([x, y]) => !isCovered(x, y));
    return door.cells.length > 0;
  });
  floor.things = floor.things.filter((thing) => !touches(thing) && !gone.has(thing.room!));
  if (floor.decorative) floor.decorative = uncovered(floor.decorative);
}

/** Puts what is claimed on an earlier floor over a new one of any size, and gives the guards of the two together. */
export function layBeneath(
  floor: Floor,
  ownGuards: Uint8Array | undefined,
  earlier: Floor,
  claims: Uint8Array,
  index: number,
  trace: Trace | undefined,
): Uint8Array {
  const { width, height } = floor;
  if (earlier.width > width || earlier.height > height)
    throw new RangeError(
      `A pass made a floor of ${earlier.width}x${earlier.height}; the layout's is ${width}x${height}.`,
    );
  const guards = ownGuards ?? new Uint8Array(width * height);
  const added = earlier.legend.filter(({ name }) => !floor.legend.some((type) => type.name === name));
  floor.legend = [...floor.legend, ...added];
  const typeByEarlier = earlier.legend.map(({ name }) => floor.legend.findIndex((type) => type.name === name));
  const cover = new Uint8Array(width * height).fill(UNCHANGED);
  for (let from = 0; from < claims.length; from++) {
    const cell = Math.floor(from / earlier.width) * width + (from % earlier.width);
    guards[cell]! |= claims[from]!;
    if (claims[from]! & KEEP_TERRAIN) floor.cells[cell] = cover[cell] = typeByEarlier[earlier.cells[from]!] ?? WALL;
  }
  evict(floor, (x, y) => cover[y * width + x] !== UNCHANGED);
  floor.rooms.push(...earlier.rooms);
  floor.doors.push(...earlier.doors);
  floor.things.push(...earlier.things);
  floor.stamps.push(...earlier.stamps);
  trace?.({ kind: "paint", floor: index, x: 0, y: 0, width, height, cells: cover, builder: "claimed" });
  return guards;
}

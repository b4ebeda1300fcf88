// Rivers and cliffs seldom close a land off alone. A wall across the neck between two of them does, and has a gate in it.
import { gapBetween, grown } from "../../core/boxes.ts";
import type { Box } from "../../core/geometry.ts";
import { CellBits } from "../../grid/cell-bits.ts";
import { COMMON_LEGEND, WALL } from "../../level/cells.ts";
import type { Door, Floor, Thing } from "../../level/level.ts";
import { cellsOfBox } from "../../pipeline/area-zones.ts";
import type { Draft } from "../../pipeline/draft.ts";

type Cells = Door["cells"];

const BARRIERS = ["water", "river", "cliff"];
const GATE_WIDTH = { usual: 2, most: 3 };
/** The middle of a line keeps this many cells from a shorter one that runs the same way. */
const APART = 6;

const isScatter = ({ type, id }: Thing) => type === "prop" && id.startsWith("prop-");

/** Straight lines of up to `longest` cells from one barrier to another. None comes near another, or one of `gates`. */
export function findNecks(floor: Floor, passage: CellBits, gates: Box[], longest: number): Box[] {
  const { width, height, cells, legend } = floor;
  const free = passage.copy();
  for (const thing of floor.things) if (isScatter(thing)) free.setBox(thing);
  // What a world's legend adds to the common one is its terrain.
  const isTerrainByType = Uint8Array.from(legend, (_, type) => Number(type >= COMMON_LEGEND.length));
  free.intersect(CellBits.ofTypes(floor, isTerrainByType));
  const isBarrierByType = legend.map(({ name }) => BARRIERS.includes(name));
  const isBarrier = (x: number, y: number) =>
    x < 0 || y < 0 || x >= width || y >= height || isBarrierByType[cells[y * width + x]!]!;

  const lines: Box[] = [];
  const addLine = (x: number, y: number, dx: number, dy: number) => {
    let length = 1;
    while (length < longest && free.has(x + dx * length, y + dy * length)) length++;
    if (isBarrier(x + dx * length, y + dy * length))
      lines.push({ x, y, width: dx ? length : 1, height: dy ? length : 1 });
  };
  free.forEach((x, y) => {
    if (isBarrier(x - 1, y)) addLine(x, y, 1, 0);
    if (isBarrier(x, y - 1)) addLine(x, y, 0, 1);
  });

  const taken = new CellBits(width, height);
  for (const gate of gates) taken.setBox(grown(gate, 1));
  const isClear = ([x, y]: Cells[number]) => !taken.has(x, y);
  const [besideRows, besideColumns] = [new CellBits(width, height), new CellBits(width, height)];
  // The shortest choose first.
  return lines
    .sort((a, b) => a.width * a.height - b.width * b.height)
    .filter((line) => {
      const isRow = line.height === 1;
      const beside = isRow ? besideRows : besideColumns;
      if (beside.has(line.x + (line.width >> 1), line.y + (line.height >> 1))) return false;
      const own = cellsOfBox(line);
      if (own.length === 1 || !own.every(isClear) || !gateIn(floor, own)) return false;
      taken.setBox(grown(line, 1));
      const band = grown(line, APART);
      beside.setBox(isRow ? { ...band, x: line.x, width: line.width } : { ...band, y: line.y, height: line.height });
      return true;
    });
}

/** Narrows a new door across a neck to a gate, walls the rest, and fells what grows in the way. */
export function wallIn(draft: Draft, index: number, door: Door): void {
  const floor = draft.level.floors[index]!;
  const [[x, y], [east, south]] = [door.cells[0]!, door.cells.at(-1)!];
  const cleared = grown({ x, y, width: east - x + 1, height: south - y + 1 }, 1);
  draft.removeThings(
    index,
    new Set(floor.things.filter((thing) => gapBetween(thing, cleared) < 0 && isScatter(thing))),
  );
  // A ragged pass between cliffs takes a door of its whole width.
  const gate = (door.cells.length > GATE_WIDTH.most && gateIn(floor, door.cells)) || door.cells;
  for (const cell of door.cells) if (!gate.includes(cell)) draft.paint(index, cell[0], cell[1], WALL, "locks");
  door.cells = gate;
}

/**
 * Where its road crosses a line, or else its middle. The ground along each side must be unbroken, so that the gate joins
 * all that the line did. A line that would cut a second road has none.
 */
function gateIn({ width, height, cells, legend }: Floor, line: Cells): Cells | undefined {
  const typeAt = (x: number, y: number) =>
    x < 0 || y < 0 || x >= width || y >= height ? undefined : legend[cells[y * width + x]!];
  const stretchOf = (flags: boolean[]) => {
    const [first, last] = [flags.indexOf(true), flags.lastIndexOf(true)];
    return { first, last, isUnbroken: first >= 0 && flags.slice(first, last).every(Boolean) };
  };
  const [dx, dy] = line[0]![0] === line[1]![0] ? [1, 0] : [0, 1];
  const sides = [-1, 1].map((way) => stretchOf(line.map(([x, y]) => !!typeAt(x + dx * way, y + dy * way)?.walkable)));
  const first = Math.max(...sides.map((side) => side.first));
  const last = Math.min(...sides.map((side) => side.last));
  if (first > last || !sides.every(({ isUnbroken }) => isUnbroken)) return undefined;
  const road = stretchOf(line.map(([x, y]) => typeAt(x, y)!.name === "road"));
  if (road.first < 0) return line.slice((first + last) >> 1, last + 1).slice(0, GATE_WIDTH.usual);
  if (road.last - road.first >= GATE_WIDTH.most || road.first < first || road.last > last) return undefined;
  return line.slice(road.first, Math.max(road.last + 1, Math.min(last + 1, road.first + GATE_WIDTH.usual)));
}

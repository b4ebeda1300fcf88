// Gives a text map's own characters their cells, things and gates, once the layout has placed it and listed its rooms.
import { boxOf, holds } from "../core/boxes.ts";
import { streamFor } from "../core/random.ts";
import { type Trace, UNCHANGED } from "../core/trace.ts";
import { CellBits } from "../grid/cell-bits.ts";
import { flood, NO_CELL } from "../grid/flood.ts";
import { COMMON_LEGEND, DOOR, legendIndexOf } from "../level/cells.ts";
import type { Meaning, PlacedLegend, UnsettledFloor } from "../level/legend.ts";
import type { Door, Floor, Span } from "../level/level.ts";
import { placingOf } from "../level/new-thing.ts";
import { addDecorative, roomNumberByCell, spansOfCells, spansWhere } from "../level/spans.ts";
import { placeDrawnThing } from "./stamp-prefab.ts";

interface Settling {
  floor: Floor;
  index: number;
  /** As they were before any legend was settled. */
  roomByCell: ArrayLike<number>;
  sealed: CellBits;
  doorByCell: Map<number, Door>;
  seed: string;
  trace?: Trace;
}

export function settleLegends(floor: UnsettledFloor, index: number, job: { seed: string; trace?: Trace }): void {
  const { unsettled, width, height } = floor;
  if (!unsettled) return;
  delete floor.unsettled;
  const doorByCell = new Map<number, Door>();
  for (const door of floor.doors) for (const [x, y] of door.cells) doorByCell.set(y * width + x, door);
  const sealed = new CellBits(width, height).setSpans(floor.decorative ?? []);
  for (const room of floor.rooms) if (room.decorative) sealed.setSpans(room.spans);
  const roomByCell = roomNumberByCell(floor);
  for (const map of unsettled)
    settle(map, { floor, index, roomByCell, sealed, doorByCell, seed: job.seed, trace: job.trace });
}

function settle(at: PlacedLegend, job: Settling): void {
  const { floor, index, doorByCell } = job;
  const { width, height } = at;
  const meanings = drawMeanings(floor, at, job.seed);
  const placeOf = (cell: number) => ({ x: at.x + (cell % width), y: at.y + Math.floor(cell / width) });
  const painted = new Uint8Array(width * height).fill(UNCHANGED);
  meanings.forEach((meaning, cell) => {
    const { x, y } = placeOf(cell);
    floor.cells[y * floor.width + x] = painted[cell] = legendIndexOf(floor, meaning.cell);
  });
  job.trace?.({ kind: "paint", floor: index, x: at.x, y: at.y, width, height, cells: painted, builder: "legend" });

  const ownerByCell = shareGround(at, meanings, job);
  const isSealed = (cell: number) => ownerByCell[cell] === SEALED;
  meanings.forEach(({ thing, gate }, cell) => {
    const { x, y } = placeOf(cell);
    if (painted[cell] === DOOR && !isSealed(cell)) {
      const here = y * floor.width + x;
      let door = doorByCell.get(here);
      if (!door) {
        const id = `${at.owner}/door-${x - at.x}-${y - at.y}`;
        door = doorByCell.get(here - 1) ?? doorByCell.get(here - floor.width) ?? { id, cells: [], key: null };
        if (door.cells.push([x, y]) === 1) floor.doors.push(door);
        doorByCell.set(here, door);
      }
      if (gate) Object.assign(door, gate, { key: gate.key ?? door.key });
    }
    if (!thing) return;
    const room = floor.rooms[ownerByCell[cell]! - FIRST_ROOM]?.id ?? null;
    const box = { x, y, width: 1, height: 1 };
    const placed = placeDrawnThing(
      { ...thing, ...box },
      box,
      `${at.owner}/${thing.type}-${x - at.x}-${y - at.y}`,
      room,
    );
    // One that is walled in is scenery: as a container it would make the level unplayable.
    if (isSealed(cell)) delete placed.contents;
    if (thing.name) placed.name = thing.name;
    floor.things.push(placed);
    job.trace?.(placingOf(placed, index, placed.variant ?? placed.type, "legend"));
  });
}

/**
 * By the map's cell, with holes. Cells that are off the floor or were built over draw too, so that a part of a
 * world is the same as that part of the whole.
 */
function drawMeanings(floor: Floor, at: PlacedLegend, seed: string): Meaning[] {
  const { entries, entryByCell, width } = at;
  const random = streamFor(seed, "legend", at.owner);
  const weights = entries.map(({ meanings }) => meanings.map(({ weight }) => weight));
  const shared = weights.map((each) => random.weighted(each));
  const meanings: Meaning[] = [];
  const bounds = boxOf(floor);
  for (let cell = 0; cell < entryByCell.length; cell++) {
    const index = entryByCell[cell]! - 1;
    if (index < 0) continue;
    const { together, standIn, meanings: choices } = entries[index]!;
    const drawn = choices[together || choices.length === 1 ? shared[index]! : random.weighted(weights[index]!)]!;
    const [x, y] = [at.x + (cell % width), at.y + Math.floor(cell / width)];
    if (holds(bounds, x, y) && floor.cells[y * floor.width + x] === standIn) meanings[cell] = drawn;
  }
  return meanings;
}

const [IN_NO_ROOM, SEALED, FIRST_ROOM] = [1, 2, 3];

/**
 * Ground that the layout took for solid joins the room beside it, or is marked as sealed where there is no way to it.
 * It gives the owner of each of the map's walkable cells.
 */
function shareGround(at: PlacedLegend, meanings: Meaning[], { floor, roomByCell, sealed }: Settling): Int32Array {
  const { width, cells } = at;
  const ownerByCell = Int32Array.from(cells, (own, cell) => {
    const [x, y] = [at.x + (cell % width), at.y + Math.floor(cell / width)];
    if (!COMMON_LEGEND[own]!.walkable || !holds(boxOf(floor), x, y)) return 0;
    const room = roomByCell[y * floor.width + x]!;
    return sealed.has(x, y) ? SEALED : room ? FIRST_ROOM + room - 1 : IN_NO_ROOM;
  });
  // Open country may have islands.
  if (floor.outdoors) return ownerByCell;

  const opened: number[] = [];
  const changed = new Map<number, number[]>();
  const isDoor = (cell: number) => meanings[cell]?.cell.name === "door";
  const note = (cell: number) => {
    const room = ownerByCell[cell]! - FIRST_ROOM;
    if (room >= 0 && !changed.has(room)) changed.set(room, []);
    if (room >= 0 && !isDoor(cell)) changed.get(room)!.push(cell);
  };
  meanings.forEach((meaning, cell) => {
    if (meaning.cell.walkable && !ownerByCell[cell]) opened.push(cell);
    else if (isDoor(cell)) note(cell);
  });
  const beside = opened.flatMap((cell) => [cell - width, cell + 1, cell + width, cell - 1]);
  const shores = beside.filter((cell) => ownerByCell[cell] && ownerByCell[cell] !== SEALED);
  flood(at, shores, (cell, from) => {
    if (from === NO_CELL) return true;
    if (ownerByCell[cell] || !meanings[cell]?.cell.walkable) return false;
    if (meanings[from]?.thing?.solid && !meanings[cell].thing?.solid) return false;
    ownerByCell[cell] = ownerByCell[from]!;
    note(cell);
    return true;
  });
  const shifted = (own: number[]) =>
    spansOfCells(own, width).map(([y, first, last]): Span => [y + at.y, first + at.x, last + at.x]);
  const lost = opened.filter((cell) => !ownerByCell[cell]);
  for (const cell of lost) ownerByCell[cell] = SEALED;
  for (const span of shifted(lost)) addDecorative(floor, span);
  for (const [index, gained] of changed) {
    const room = floor.rooms[index]!;
    const kept = spansWhere(room.spans, (x, y) => floor.cells[y * floor.width + x] !== DOOR);
    const all = [...kept, ...shifted(gained)].flatMap(([y, first, last]) =>
      Array.from({ length: last - first + 1 }, (_, step) => y * floor.width + first + step),
    );
    if (all.length) room.spans = spansOfCells(Int32Array.from(all).sort(), floor.width);
  }
  return ownerByCell;
}

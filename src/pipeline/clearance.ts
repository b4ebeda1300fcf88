// Where things may stand without being in the way. Every test looks only at one zone (a room, or a floor's corridors),
// so what is put in one zone never changes what fits in another.
import { FACINGS, type Place } from "../core/geometry.ts";
import type { Report } from "../core/report.ts";
import { RimmedGrid } from "../grid/rimmed-grid.ts";
import { COLUMN, DECK, DOOR, VOID } from "../level/cells.ts";
import type { Floor, Level, Mount, Span, Thing } from "../level/level.ts";
import { KEEP_CLEAR } from "./guards.ts";

// A cell's state is its zone, shifted above these flags. Cells that cannot be walked on are in no zone.
const ON_FLOOR = 1;
const ON_WALL = 2;
const ON_CEILING = 4;
const SOLID = 8;
/** Takes nothing at all: a door's approach, the start, what a designer drew. */
const CLEAR = 16;
/** Takes nothing solid: a container is opened from here. */
const ACCESS = 32;
/** Things may back on to this cell, or hang from it. */
export const BACKING_BIT = 6;
export const BACKING = 1 << BACKING_BIT;
/** What stands here would hide a thing on the wall behind it. */
const TALL = 128;
const SPARE = ON_FLOOR | SOLID;
export const ZONE_SHIFT = 8;
const ZONE = -1 << ZONE_SHIFT;
/** Walkable, but never furnished: doors, open country, and what was sealed on purpose. */
const NO_ZONE = 1 << ZONE_SHIFT;
const CORRIDORS = 2 << ZONE_SHIFT;
export const FIRST_ROOM = 3;

/** What a thing takes up in each cell that it covers. A `low` solid leaves room on the wall above it. */
export function claimOf(mount: Mount, solid: boolean, holds = false, low = false): number {
  const place = mount === "floor" ? ON_FLOOR : mount === "wall" ? ON_WALL : ON_CEILING;
  if (solid) return place | SOLID | (low ? 0 : TALL);
  return holds ? place | ACCESS : place;
}

/** The flags that refuse each claim. */
const BLOCKERS_BY_CLAIM = Int32Array.from({ length: 256 }, (_, claim) => {
  if (claim & SOLID) return ZONE | CLEAR | ACCESS | ON_FLOOR | ON_CEILING | SOLID | (claim & TALL ? ON_WALL : 0);
  // Seen from above, a thing on the ceiling would lie over one on the wall.
  const mounts = claim & ON_FLOOR ? ON_FLOOR : ON_WALL | ON_CEILING;
  return ZONE | CLEAR | mounts | (claim === ON_WALL ? TALL : SOLID);
});

/** Why a thing does not fit, by the number that `refusal` gives. */
export const REFUSALS = ["", "footprint", "occupied", "approach", "cuts-off"] as const;
export const FITS = 0;
export const OUTSIDE = 1;
const OCCUPIED = 2;
const APPROACH = 3;
const CUTS_OFF = 4;

/** Stands in for a room's id, in the ids of things outside every room. */
export const corridorsOf = (floor: number): string => `corridors-${floor + 1}`;

/** Counts what `refusal` gave, by number. `FITS` is no refusal, so its place counts those of the caller's `ownRule`. */
export function reportRefusals(report: Report, subject: string, counts: number[], ownRule: string): void {
  let byRule: Record<string, number> | undefined;
  for (let why = 0; why < counts.length; why++) {
    if (counts[why] === 0) continue;
    byRule ??= {};
    byRule[REFUSALS[why] || ownRule] = counts[why]!;
  }
  if (byRule) report.refusals[subject] = byRule;
}

/** The state of each cell of one floor. */
export class Clearance extends RimmedGrid {
  readonly stateByCell = this.valueByCell;
  /** The cells of the zone that was last entered are the first `area` of these, row by row. */
  readonly zoneCells = this.list;
  area = 0;
  private zone = 0;
  /** Finding them takes a look at every cell, and each stage asks. */
  private corridorCells: Int32Array | undefined;
  private readonly sparesByZone = new Map<number, number[]>();
  private readonly floor: Floor;

  constructor(level: Level, floorIndex: number, guards: Uint8Array | undefined) {
    const floor = level.floors[floorIndex]!;
    super(floor, floor.cells.length);
    this.floor = floor;
    this.markTerrain(guards);

    if (floor.decorative) this.markZone(floor.decorative, NO_ZONE);
    for (let room = 0; room < floor.rooms.length; room++)
      this.markZone(floor.rooms[room]!.spans, (FIRST_ROOM + room) << ZONE_SHIFT);
    for (const door of floor.doors) {
      for (const at of door.cells) {
        const cell = this.cellAt(at[0], at[1]);
        this.stateByCell[cell] = NO_ZONE;
        this.clearAround(cell);
      }
    }
    const clearPlace = (place: Place | null) => {
      if (place?.floor === floorIndex) this.clearAround(this.cellAt(place.x, place.y));
    };
    clearPlace(level.start);
    clearPlace(level.goal);
    for (const { from, to } of level.links) {
      clearPlace(from);
      clearPlace(to);
    }
    this.markThings(floor.things);
  }

  /** The index of the room that holds a cell; negative outside every room. */
  roomAt(cell: number): number {
    return (this.stateByCell[cell]! >> ZONE_SHIFT) - FIRST_ROOM;
  }

  isCorridor(cell: number): boolean {
    return (this.stateByCell[cell]! & ZONE) === CORRIDORS;
  }

  /** In the zone that was entered. */
  isInside(cell: number): boolean {
    return (this.stateByCell[cell]! & ZONE) === this.zone;
  }

  /** In the zone that was entered, with nothing solid on it. */
  isOpen(cell: number): boolean {
    return (this.stateByCell[cell]! & (ZONE | SOLID)) === this.zone;
  }

  enterRoom(room: number): void {
    const { stateByCell, zoneCells } = this;
    const zone = (FIRST_ROOM + room) << ZONE_SHIFT;
    let area = 0;
    for (const span of this.floor.rooms[room]!.spans) {
      const row = this.cellAt(0, span[0]);
      for (let cell = row + span[1], last = row + span[2]; cell <= last; cell++)
        if ((stateByCell[cell]! & ZONE) === zone) zoneCells[area++] = cell;
    }
    this.zone = zone;
    this.area = area;
  }

  enterCorridors(): void {
    const { stateByCell, zoneCells } = this;
    if (this.corridorCells) zoneCells.set(this.corridorCells);
    else {
      let area = 0;
      for (let cell = 0; cell < stateByCell.length; cell++)
        if ((stateByCell[cell]! & ZONE) === CORRIDORS) zoneCells[area++] = cell;
      this.corridorCells = zoneCells.slice(0, area);
    }
    this.zone = CORRIDORS;
    this.area = this.corridorCells.length;
  }

  /** For one who finds their own cells, and so is spared the list. The `area` is 0. */
  enterCorridorsUnlisted(): void {
    this.zone = CORRIDORS;
    this.area = 0;
  }

  /** Open country is too wide to list, so its `area` is 0. */
  enterCountry(): void {
    this.zone = NO_ZONE;
    this.area = 0;
  }

  /** `FITS`, or why a box with its top left at `cell` cannot be claimed. `cell` may be any number. */
  refusal(cell: number, width: number, height: number, claim: number): number {
    const { stateByCell, stride, zone } = this;
    if (cell < 0 || cell >= stateByCell.length) return OUTSIDE;
    const mask = BLOCKERS_BY_CLAIM[claim]!;
    for (let row = cell, end = cell + height * stride; row < end; row += stride) {
      for (let at = row; at < row + width; at++) {
        const state = stateByCell[at]! & mask;
        if (state !== zone) return (state & ZONE) !== zone ? OUTSIDE : state & (CLEAR | ACCESS) ? APPROACH : OCCUPIED;
      }
    }
    return claim & SOLID ? this.refusalToBlock(cell, width, height) : FITS;
  }

  claim(cell: number, width: number, height: number, claim: number): void {
    const { stateByCell, stride } = this;
    for (let row = cell, end = cell + height * stride; row < end; row += stride)
      for (let at = row; at < row + width; at++) stateByCell[at]! |= claim;
  }

  /** Undoes a claim that fitted. */
  release(cell: number, width: number, height: number, claim: number): void {
    const { stateByCell, stride } = this;
    for (let row = cell, end = cell + height * stride; row < end; row += stride)
      for (let at = row; at < row + width; at++) stateByCell[at]! &= ~claim | ACCESS;
  }

  /** Keeps a way to a solid container that has claimed its box: the cell before it, or else any beside it. */
  keepAccess(cell: number, width: number, height: number, facing: number): void {
    const { stateByCell, stride } = this;
    const open = stateByCell[cell]! & ZONE;
    if (!(stateByCell[cell]! & SOLID)) return;
    for (let turn = 0; turn < 4; turn++) {
      const side = (facing + turn) & 3;
      let at = side === 1 ? cell + width : side === 2 ? cell + height * stride : cell + this.offsetBySide[side]!;
      for (let left = side & 1 ? height : width; left > 0; left--, at += side & 1 ? stride : 1) {
        if ((stateByCell[at]! & (ZONE | SOLID)) !== open) continue;
        stateByCell[at]! |= ACCESS;
        return;
      }
    }
  }

  /** Holds a cell back, if it can, as though a chest stood on it. Whatever is placed later, one can then be put there. */
  keepSpare(cell: number, facing: number): boolean {
    if (this.refusal(cell, 1, 1, SPARE) !== FITS) return false;
    this.claim(cell, 1, 1, SPARE);
    this.keepAccess(cell, 1, 1, facing);
    const spares = this.sparesByZone.get(this.zone) ?? [];
    this.sparesByZone.set(this.zone, spares);
    spares.push(cell * 4 + facing);
    return true;
  }

  /** A cell that was held back in this zone, and the way to face there. */
  takeSpare(): { cell: number; facing: number } | undefined {
    const spare = this.sparesByZone.get(this.zone)?.pop();
    return spare === undefined ? undefined : { cell: spare >> 2, facing: spare & 3 };
  }

  /**
   * Walks the ring of cells round a box. If the open cells that touch the box all lie on one unbroken arc of the ring,
   * any path through the box can go round it, so blocking it cuts nothing off and no flood is needed.
   */
  private refusalToBlock(cell: number, width: number, height: number): number {
    const { stateByCell, offsetBySide, zone } = this;
    let at = cell - this.stride - 1;
    let before = this.isOpen(cell - 1);
    let arcs = 0;
    for (let side = 0; side < 4; side++) {
      const step = offsetBySide[(side + 1) & 3]!;
      // A corner joins the cells on either side of it, and is no way into the box itself.
      if (!this.isOpen(at)) before = false;
      at += step;
      for (let left = side & 1 ? height : width; left > 0; left--, at += step) {
        const state = stateByCell[at]! & (ZONE | SOLID);
        const open = state === zone;
        if (open) {
          if (!before) arcs++;
        } else if (state >= NO_ZONE && (state & ZONE) !== zone) return APPROACH;
        before = open;
      }
    }
    // With no arc to count, the ring is either all open or all shut.
    return arcs === 1 || (arcs === 0 && before) ? FITS : CUTS_OFF;
  }

  private markTerrain(guards: Uint8Array | undefined): void {
    const { width, height, legend, outdoors } = this.floor;
    const { stateByCell } = this;
    const stateByType = legend.map(({ walkable }, type) => {
      if (walkable) return outdoors || type === DOOR ? NO_ZONE : CORRIDORS;
      return type === VOID || type === COLUMN || (type > DECK && !outdoors) ? 0 : BACKING;
    });
    this.paint(this.floor, stateByType);
    for (let y = 0; guards && y < height; y++) {
      const shift = this.cellAt(0, y) - y * width;
      for (let at = y * width, end = at + width; at < end; at++)
        if (guards[at]! & KEEP_CLEAR) stateByCell[at + shift]! |= CLEAR;
    }
  }

  private markZone(spans: Span[], zone: number): void {
    const { stateByCell } = this;
    for (const span of spans) {
      const row = this.cellAt(0, span[0]);
      for (let cell = row + span[1], last = row + span[2]; cell <= last; cell++) {
        const state = stateByCell[cell]!;
        if (state >= NO_ZONE) stateByCell[cell] = zone | (state & ~ZONE);
      }
    }
  }

  /** Claims the places of things that were put down without asking. */
  markThings(things: Thing[]): void {
    const containers: Thing[] = [];
    for (const thing of things) {
      const { x, y, width, height, type, mount, solid, contents } = thing;
      if (contents) containers.push(thing);
      const clear = type === "key" || type === "lift" || type === "stairs" ? CLEAR : 0;
      this.claim(this.cellAt(x, y), width, height, claimOf(mount, solid, contents !== undefined) | clear);
    }
    for (const { x, y, width, height, facing } of containers)
      this.keepAccess(this.cellAt(x, y), width, height, FACINGS.indexOf(facing));
  }

  private clearAround(cell: number): void {
    const { stateByCell } = this;
    stateByCell[cell]! |= CLEAR;
    for (const offset of this.offsetBySide) stateByCell[cell + offset]! |= CLEAR;
  }
}

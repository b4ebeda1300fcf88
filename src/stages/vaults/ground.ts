import type { Box, Point } from "../../core/geometry.ts";
import { CellBits } from "../../grid/cell-bits.ts";
import { NO_REGION, Regions } from "../../grid/regions.ts";
import { walkableByType } from "../../level/cells.ts";
import { hasGateFields } from "../../level/gates.ts";
import type { Door, Floor, Room, Span } from "../../level/level.ts";
import { roomNumberByCell, spansWhere } from "../../level/spans.ts";
import type { Draft } from "../../pipeline/draft.ts";
import { KEEP_TERRAIN } from "../../pipeline/guards.ts";

/** No vault covers this cell or fills it. */
export const FIXED = 1;
/** A vault, a gate or sealed ground: no way may depend on it, and none is joined to it. */
export const APART = 2;

/** One floor, as the stage sees it. Its lists of rooms and doors are brought up to date once, by `finish`. */
export class VaultGround {
  readonly floor: Floor;
  readonly index: number;
  readonly guards: Uint8Array;
  readonly flags: Uint8Array;
  /** 1 + an index into `rooms`, or 0. */
  readonly roomByCell: Uint16Array | Uint32Array;
  readonly doorByCell = new Map<number, Door>();
  /** 1 or 0 for each type that the floor had when the stage began. Later types lie only in vaults. */
  readonly walkable = new Uint8Array(256);
  /** The type that tunnels are made of. */
  readonly passage: number;
  /** Where the player starts, if that is on this floor. */
  readonly start: Point | undefined;
  /** Those of the layout. */
  readonly rooms: Room[];
  readonly shrunk = new Set<number>();
  readonly lostDoors = new Set<Door>();
  /** Cells that were opened for a vault. One that had been filled first may now belong to another part. */
  readonly dug = new Set<number>();
  private parts: Regions | undefined;

  constructor(draft: Draft, index: number, keptKinds: string[]) {
    const floor = draft.level.floors[index]!;
    this.floor = floor;
    this.index = index;
    this.start = draft.level.start?.floor === index ? draft.level.start : undefined;
    this.guards = draft.guardsOf(index);
    this.flags = new Uint8Array(floor.cells.length);
    this.roomByCell = roomNumberByCell(floor);
    this.rooms = [...floor.rooms];
    this.walkable.set(walkableByType(floor.legend));
    this.passage = Math.max(
      floor.legend.findIndex(({ role }) => role === "passage"),
      floor.legend.findIndex(({ walkable }) => walkable),
    );
    this.markWhatStays(draft, keptKinds);
  }

  isFixed(cell: number): boolean {
    return ((this.guards[cell]! & KEEP_TERRAIN) | (this.flags[cell]! & FIXED)) !== 0;
  }

  /** Which of the floor's separate parts a cell is in. No vault splits a part, so they are found once. */
  partAt(x: number, y: number): number {
    const { floor, walkable, flags } = this;
    this.parts ??= new Regions(
      CellBits.where(floor, (cell) => walkable[floor.cells[cell]!] === 1 && !(flags[cell]! & APART)),
    );
    return this.dug.has(y * floor.width + x) ? NO_REGION : this.parts.at(x, y);
  }

  private markWhatStays({ level }: Draft, keptKinds: string[]): void {
    const { floor, flags, rooms } = this;
    const { width } = floor;
    const mark = (spans: Span[], flag: number) => {
      for (const [y, first, last] of spans) for (let x = first; x <= last; x++) flags[y * width + x]! |= flag;
    };
    const keep = ({ x, y, width: columns, height: rows }: Box) => {
      for (let row = y; row < y + rows; row++) mark([[row, x, x + columns - 1]], FIXED);
      const room = rooms[this.roomByCell[y * width + x]! - 1];
      if (room) kept.add(room);
    };
    const kept = new Set(rooms.filter((room) => room.preplaced || room.note || keptKinds.includes(room.kind!)));
    for (const place of [level.start, level.goal, ...level.links.flatMap(({ from, to }) => [from, to])])
      if (place?.floor === this.index) keep({ ...place, width: 1, height: 1 });
    for (const thing of floor.things) keep(thing);
    // A chamber may give up part of its ground, but a built room that holds something stays whole.
    for (const room of kept) if (!room.rough || room.kind || room.note) mark(room.spans, FIXED);
    for (const room of rooms) if (room.decorative) mark(room.spans, FIXED | APART);
    mark(floor.decorative ?? [], FIXED | APART);
    for (const door of floor.doors) {
      for (const [x, y] of door.cells) {
        this.doorByCell.set(y * width + x, door);
        if (door.key !== null || hasGateFields(door)) flags[y * width + x]! |= FIXED | APART;
      }
    }
  }

  finish(draft: Draft): void {
    const { floor, roomByCell } = this;
    for (const number of this.shrunk) {
      const room = this.rooms[number - 1]!;
      room.spans = spansWhere(room.spans, (x, y) => roomByCell[y * floor.width + x] === number);
    }
    floor.rooms = floor.rooms.filter(({ spans }) => spans.length > 0);
    draft.removeDoors(this.index, this.lostDoors);
  }
}

// Sets a vault into a copy of the ground around it. The floor is changed only if nothing is cut off there.
import { boxOf, grown, holds, shared, spanning } from "../../core/boxes.ts";
import type { Box } from "../../core/geometry.ts";
import { type Trace, UNCHANGED } from "../../core/trace.ts";
import { gateCellsOf } from "../../drawing/possible-gates.ts";
import { CellBits } from "../../grid/cell-bits.ts";
import { NO_REGION, Regions } from "../../grid/regions.ts";
import { DOOR, VOID, WALL } from "../../level/cells.ts";
import type { Room } from "../../level/level.ts";
import { boundsOf } from "../../level/spans.ts";
import { APART, FIXED, type VaultGround } from "./ground.ts";
import type { VaultSite } from "./sites.ts";
import { type Digging, tunnelFrom } from "./tunnel.ts";

/** How far from the vault a way round it, or a way to its door, is sought. */
const MARGIN = 12;
/** A built room that is larger than this is cut into like a chamber. */
const LONGEST_TIDIED = 32;
const SMALLEST_ROOM = 9;
const LARGEST_POCKET = 8;

export type Refusal = "cuts-off" | "no-way-in";

/** Its cells are numbered within the window. */
export class Trial implements Digging {
  readonly window: Box;
  readonly cells: Uint8Array;
  /** `FIXED` and `APART`. The vault itself is both. */
  readonly flags: Uint8Array;
  readonly ground: VaultGround;
  private readonly site: VaultSite;
  private readonly builtRooms: Room[];
  /** Cells that have become wall, whose neighbours have yet to be looked at. */
  private readonly filled: number[] = [];
  private readonly dug = new Set<number>();

  constructor(ground: VaultGround, site: VaultSite) {
    const { floor, guards } = ground;
    this.ground = ground;
    this.site = site;
    this.builtRooms = builtRoomsUnder(ground, site);
    const box = { x: site.x, y: site.y, width: site.shape.width, height: site.shape.height };
    const reach = this.builtRooms.reduce((all: Box, { spans }) => spanning(all, boundsOf(spans)), box);
    const window = shared(grown(reach, MARGIN), boxOf(floor));
    this.window = window;
    this.cells = new Uint8Array(window.width * window.height);
    this.flags = new Uint8Array(this.cells.length);
    for (let y = 0, cell = 0; y < window.height; y++) {
      for (let x = 0, from = (window.y + y) * floor.width + window.x; x < window.width; x++, from++, cell++) {
        const isRim = x === 0 || y === 0 || x === window.width - 1 || y === window.height - 1;
        this.cells[cell] = floor.cells[from]!;
        this.flags[cell] = ground.flags[from]! | (isRim || guards[from] ? FIXED : 0);
      }
    }
  }

  /** With `ringed`, a passage is opened all round the vault, which joins again whatever it cuts. */
  run(ringed: boolean): Refusal | undefined {
    const { shape } = this.site;
    const before = new Regions(this.openCells());
    this.forEachDrawn((cell) => {
      if (this.isOpen(cell)) this.filled.push(cell);
      this.cells[cell] = WALL;
      this.flags[cell] = FIXED | APART;
    });
    for (const room of this.builtRooms) this.tidy(room);
    if (ringed) this.openRing();
    this.closeDeadEnds();
    if (!this.keepsWhole(before)) return "cuts-off";
    const mouths: number[] = [];
    for (const way of shape.ways) {
      const onFloor = way.filter(({ x, y }) => holds(this.window, this.site.x + x, this.site.y + y));
      const starts = onFloor.map(({ x, y }) => this.cellAt(this.site.x + x, this.site.y + y));
      const path = tunnelFrom(this, starts);
      if (!path) return "no-way-in";
      mouths.push(path[0]!);
      for (const cell of path) {
        if (!this.isOpen(cell)) this.dig(cell);
        this.flags[cell]! |= FIXED;
      }
    }
    // `connect` would take two parts for joined through the vault, and then its gates would bar the only way.
    return mouths.length > 1 && gateCellsOf(shape).length > 0 && !this.areJoined(mouths) ? "cuts-off" : undefined;
  }

  /** Whether a way that avoids the vault joins the first of these cells to each of the others. */
  private areJoined(cells: number[]): boolean {
    const { x: west, y: north, width } = this.window;
    const pieces = new Regions(this.openCells());
    const spansByPiece = pieces.spans();
    const partsOf = (piece: number) => {
      const parts = new Set<number>();
      for (const [y, first, last] of spansByPiece[piece] ?? [])
        for (let x = first; x <= last; x++)
          if (!this.dug.has(y * width + x)) parts.add(this.ground.partAt(west + x, north + y));
      parts.delete(NO_REGION);
      return parts;
    };
    const [first, ...others] = new Set(cells.map((cell) => pieces.at(cell % width, Math.floor(cell / width))));
    if (others.length === 0) return true;
    const reached = [...partsOf(first!)];
    return others.map(partsOf).every((parts) => reached.some((part) => parts.has(part)));
  }

  /** Writes the ground to the floor, with the vault as solid wall. */
  commit(trace: Trace | undefined, builder: string): void {
    const { ground, window, cells } = this;
    const { floor, roomByCell, doorByCell } = ground;
    const painted = new Uint8Array(cells.length).fill(UNCHANGED);
    for (let y = 1; y < window.height - 1; y++)
      for (let cell = y * window.width + 1; cell < (y + 1) * window.width - 1; cell++)
        ground.flags[this.onFloor(cell)]! |= this.flags[cell]!;
    for (let cell = 0; cell < cells.length; cell++) {
      const to = this.onFloor(cell);
      if (floor.cells[to] === cells[cell]) continue;
      floor.cells[to] = painted[cell] = cells[cell]!;
      if (roomByCell[to]) ground.shrunk.add(roomByCell[to]);
      roomByCell[to] = 0;
      const door = doorByCell.get(to);
      if (door) ground.lostDoors.add(door);
    }
    for (const cell of this.dug) ground.dug.add(this.onFloor(cell));
    trace?.({ kind: "paint", floor: ground.index, ...window, cells: painted, builder });
  }

  isOpen(cell: number): boolean {
    return this.ground.walkable[this.cells[cell]!] === 1;
  }

  isDiggable(cell: number): boolean {
    return (this.cells[cell] === WALL || this.cells[cell] === VOID) && this.flags[cell] === 0;
  }

  sidesOf(cell: number): number[] {
    return [cell - this.window.width, cell + 1, cell + this.window.width, cell - 1];
  }

  private cellAt(x: number, y: number): number {
    return (y - this.window.y) * this.window.width + x - this.window.x;
  }

  private onFloor(cell: number): number {
    const { x, y, width } = this.window;
    return (y + Math.floor(cell / width)) * this.ground.floor.width + x + (cell % width);
  }

  private openCells(): CellBits {
    const { walkable } = this.ground;
    const { cells, flags } = this;
    return CellBits.where(this.window, (cell) => walkable[cells[cell]!] === 1 && !(flags[cell]! & APART));
  }

  private forEachDrawn(visit: (cell: number) => void): void {
    const { x: west, y: north, shape } = this.site;
    for (let y = 0, own = 0; y < shape.height; y++)
      for (let x = 0; x < shape.width; x++) if (shape.cells[own++] !== VOID) visit(this.cellAt(west + x, north + y));
  }

  private fill(cell: number): void {
    if (this.flags[cell] || !this.isOpen(cell)) return;
    this.cells[cell] = WALL;
    this.filled.push(cell);
  }

  private dig(cell: number): void {
    const { cells, window } = this;
    cells[cell] = this.ground.passage;
    this.dug.add(cell);
    for (let row = cell - window.width; row <= cell + window.width; row += window.width)
      for (let near = row - 1; near <= row + 1; near++) if (cells[near] === VOID) cells[near] = WALL;
  }

  /** Of a built room, it keeps the largest piece that is two cells wide throughout, if that is still a room. */
  private tidy({ spans }: Room): void {
    const { width, height, x: west, y: north } = this.window;
    const left = new CellBits(width, height);
    for (const [y, first, last] of spans)
      for (let x = first; x <= last; x++) if (this.isOpen(this.cellAt(x, y))) left.add(x - west, y - north);
    const broad = new CellBits(width, height);
    left.forEach((x, y) => {
      if (left.has(x + 1, y) && left.has(x, y + 1) && left.has(x + 1, y + 1))
        broad.setBox({ x, y, width: 2, height: 2 });
    });
    const pieces = new Regions(broad);
    const largest = pieces.largest();
    const isRoom = largest !== NO_REGION && pieces.areas()[largest]! >= SMALLEST_ROOM;
    left.forEach((x, y) => {
      if (!isRoom || pieces.at(x, y) !== largest) this.fill(y * width + x);
    });
  }

  private openRing(): void {
    const { site, cells } = this;
    for (const { x, y } of site.shape.ring) {
      if (!holds(this.window, site.x + x, site.y + y)) continue;
      const cell = this.cellAt(site.x + x, site.y + y);
      const isJamb = this.sidesOf(cell).some((side) => cells[side] === DOOR || this.exposes(side));
      if (this.isDiggable(cell) && !isJamb) this.dig(cell);
    }
  }

  /** Opening a cell beside this one would let a player into a place that is apart. */
  private exposes(cell: number): boolean {
    return (this.flags[cell]! & APART) !== 0 && this.isOpen(cell);
  }

  /** Walls up the doors and the stubs of corridor that led only to what has been filled. */
  private closeDeadEnds(): void {
    const { doorByCell, roomByCell } = this.ground;
    for (const from of this.filled) {
      const lost = doorByCell.get(this.onFloor(from));
      for (const [x, y] of lost?.cells ?? []) if (holds(this.window, x, y)) this.fill(this.cellAt(x, y));
      for (const cell of this.sidesOf(from)) {
        if (this.flags[cell] !== 0 || !this.isOpen(cell) || roomByCell[this.onFloor(cell)]) continue;
        const [north, east, south, west] = this.sidesOf(cell).map((side) => Number(this.isOpen(side)));
        const leadsOn =
          this.cells[cell] === DOOR ? (north && south) || (east && west) : north! + east! + south! + west! > 1;
        if (!leadsOn) this.fill(cell);
      }
    }
  }

  /** Whether all that was joined within the window still is, once small empty pockets have been filled. */
  private keepsWhole(before: Regions): boolean {
    const { width } = this.window;
    const { doorByCell } = this.ground;
    for (const cell of this.filled) {
      const door = doorByCell.get(this.onFloor(cell));
      if (door?.cells.some(([x, y]) => !holds(this.window, x, y) || this.isOpen(this.cellAt(x, y)))) return false;
    }
    const after = new Regions(this.openCells());
    const pieceByRegion = new Map<number, number>();
    for (const [piece, spans] of after.spans().entries()) {
      const cells: number[] = [];
      const regions = new Set<number>();
      let mustStay = false;
      for (const [y, first, last] of spans) {
        for (let x = first, cell = y * width + x; x <= last; x++, cell++) {
          mustStay ||= this.flags[cell] !== 0 || this.cells[cell] === DOOR || cells.push(cell) > LARGEST_POCKET;
          regions.add(before.at(x, y));
        }
      }
      regions.delete(NO_REGION);
      if (regions.size === 0 || !mustStay) {
        for (const [y, first, last] of spans) this.cells.fill(WALL, y * width + first, y * width + last + 1);
        continue;
      }
      for (const region of regions) {
        if (pieceByRegion.has(region)) return false;
        pieceByRegion.set(region, piece);
      }
    }
    return true;
  }
}

function builtRoomsUnder({ floor, roomByCell, rooms }: VaultGround, { x: west, y: north, shape }: VaultSite): Room[] {
  const numbers = new Set<number>();
  for (let y = 0, own = 0; y < shape.height; y++)
    for (let x = 0; x < shape.width; x++)
      if (shape.cells[own++] !== VOID) numbers.add(roomByCell[(north + y) * floor.width + west + x]!);
  return [...numbers].flatMap((number) => {
    const room = rooms[number - 1];
    if (!room || room.rough) return [];
    const { width, height } = boundsOf(room.spans);
    return Math.max(width, height) <= LONGEST_TIDIED ? [room] : [];
  });
}

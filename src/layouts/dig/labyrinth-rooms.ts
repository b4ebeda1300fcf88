// Labyrinth rooms are found, not dug: a pocket of floor with one narrow way out becomes a room when a door closes it.

import type { Box } from "../../core/geometry.ts";
import { CellBits } from "../../grid/cell-bits.ts";
import { DOOR } from "../../level/cells.ts";
import { spansOfCells } from "../../level/spans.ts";
import { type DigGrid, SIZE_CLASSES } from "./dig-grid.ts";
import { CELL_BITS, CORRIDOR, GUARANTEED, isWalkable, ROOM_FLOOR } from "./ground.ts";

export interface Search {
  foundByClass: number[];
  /** How many pockets each rule passed over. */
  passedOver: Record<"area" | "cap" | "guaranteed" | "straight" | "door", number>;
}

export function findLabyrinthRooms(site: DigGrid): Search {
  const search = { foundByClass: [0, 0, 0], passedOver: { area: 0, cap: 0, guaranteed: 0, straight: 0, door: 0 } };
  const { searched, labyrinthCaps } = site.plan.rooms;
  let wanted = labyrinthCaps[0]! + labyrinthCaps[1]! + labyrinthCaps[2]!;
  if (!wanted || !searched.length || isHopeless(site)) return search;
  site.actor = "room-search";
  const pocket = new Pocket(site);
  for (const region of searched) {
    for (let misses = 0; wanted > 0 && misses < region.width * region.height; ) {
      if (pocket.growFrom(randomCell(site, region)) && close(site, pocket, search)) wanted--;
      else misses++;
    }
  }
  return search;
}

/** Finding rooms is the dearest step on a large map, and is wasted on one that will be refused as too sparse. */
export function isHopeless({ ground, plan }: DigGrid): boolean {
  let missing = plan.hopelessBelow;
  for (let cell = 0; cell < ground.length && missing > 0; cell++) missing -= Number(isWalkable(ground[cell]!));
  return missing > 0;
}

const randomCell = ({ rng, floor }: DigGrid, { x, y, width, height }: Box) =>
  (y + rng.below(height)) * floor.width + x + rng.below(width);

/** Makes a room of a pocket, unless a rule passes it over. */
function close(site: DigGrid, { cells, door }: Pocket, { foundByClass, passedOver }: Search): boolean {
  const { ground, floor, plan } = site;
  const { width } = floor;
  const { areas, labyrinthCaps } = plan.rooms;
  const x = door % width;
  const y = (door / width) | 0;
  const sizeClass = areas.findLastIndex((least) => cells.length >= least);
  const isGuaranteed = (cell: number) => (ground[cell]! & GUARANTEED) !== 0;
  let rule: keyof Search["passedOver"];
  if (sizeClass < 0 || sizeClass >= SIZE_CLASSES.length) rule = "area";
  else if (foundByClass[sizeClass]! >= labyrinthCaps[sizeClass]!) rule = "cap";
  else if (isGuaranteed(door) || cells.some(isGuaranteed)) rule = "guaranteed";
  else if (cells.every((cell) => cell % width === x) || cells.every((cell) => ((cell / width) | 0) === y))
    rule = "straight";
  else if ([-1, 1, -width, width].some((offset) => (ground[door + offset]! & CELL_BITS) === DOOR)) rule = "door";
  else {
    const spans = spansOfCells(Int32Array.from(cells).sort(), width);
    for (const [row, first, last] of spans) site.paint(first, row, last, row, ROOM_FLOOR);
    site.addRoom(spans, "labyrinth");
    site.layDoor({ x, y });
    foundByClass[sizeClass]!++;
    return true;
  }
  passedOver[rule]++;
  site.trace?.({ kind: "refusal", subject: "labyrinth-room", rule, ...site.step({ x, y, width: 1, height: 1 }) });
  return false;
}

/** A flood that fills open floor first, and then follows each narrow way to its end. */
class Pocket {
  /** Its floor, without the door. */
  readonly cells: number[] = [];
  door = 0;
  private readonly site: DigGrid;
  /** The cells that have been tried or flooded, as one long row: small enough to stay in the cache on any map. */
  private readonly seen: CellBits;
  /** 1 for the cells of the flood in hand. */
  private readonly flooded: Uint8Array;
  private readonly offsets: number[];
  /** The narrow cells that it has met, in order. */
  private readonly ways: number[] = [];

  constructor(site: DigGrid) {
    const { width } = site.floor;
    this.site = site;
    this.seen = new CellBits(site.ground.length, 1);
    this.flooded = new Uint8Array(site.ground.length);
    this.offsets = [-width, 1, width, -1];
  }

  /** True when the cell lies in a pocket with one way out. A cell that an earlier flood saw starts none. */
  growFrom(start: number): boolean {
    const { cells, ways, seen, flooded } = this;
    if (seen.has(start, 0)) return false;
    seen.add(start, 0);
    if (!this.isOpen(start)) return false;
    const tooLarge = this.site.plan.rooms.areas[SIZE_CLASSES.length]!;
    for (let i = 0; i < cells.length; i++) flooded[cells[i]!] = 0;
    for (let i = 0; i < ways.length; i++) flooded[ways[i]!] = 0;
    flooded[start] = 1;
    cells.length = ways.length = 0;
    cells.push(start);
    // A flood that passes into a second chamber has failed. It runs on, since what it sees starts no other.
    let oneChamber = true;
    for (let spread = 0, firstWay = 0; cells.length < tooLarge; ) {
      if (spread < cells.length) {
        this.spreadFrom(cells[spread++]!);
        continue;
      }
      if (firstWay === ways.length) break;
      const way = ways[firstWay++]!;
      if (oneChamber && this.endsCorridor(way)) {
        this.door = way;
        if (firstWay === ways.length) return true;
        oneChamber = false;
      }
      cells.push(way);
    }
    return false;
  }

  private spreadFrom(cell: number): void {
    const { flooded, seen, offsets } = this;
    for (let side = 0; side < 4; side++) {
      const next = cell + offsets[side]!;
      if (flooded[next] || !this.isOpen(next) || this.wraps(cell, side)) continue;
      flooded[next] = 1;
      seen.add(next, 0);
      if (this.isNarrow(next)) this.ways.push(next);
      else this.cells.push(next);
    }
  }

  private wraps(cell: number, side: number): boolean {
    const { width } = this.site.floor;
    return (side & 1) === 1 && (side === 1 ? cell + 1 : cell) % width === 0;
  }

  private isOpen(cell: number): boolean {
    const { ground, plan } = this.site;
    return cell >= 0 && cell < ground.length && (plan.traitsByGround[ground[cell]!]! & CORRIDOR) !== 0;
  }

  /** Whether a door could stand here: floor on two opposite sides, and none on the others. */
  private isNarrow(cell: number): boolean {
    const { width } = this.site.floor;
    const west = this.isOpen(cell - 1);
    if (west !== this.isOpen(cell + 1)) return false;
    return this.isOpen(cell - width) !== west && this.isOpen(cell + width) !== west;
  }

  /** Whether a narrow way widens or forks beyond this cell. */
  private endsCorridor(way: number): boolean {
    const { flooded, offsets, site } = this;
    for (const offset of offsets) {
      const beyond = way + offset;
      if (flooded[beyond] || !this.isOpen(beyond)) continue;
      let ways = 0;
      for (const onward of offsets) if (isWalkable(site.ground[beyond + onward] ?? 0)) ways++;
      return ways > 2;
    }
    return false;
  }
}

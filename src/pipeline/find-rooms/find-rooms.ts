import type { Box } from "../../core/geometry.ts";
import type { Floor, Span } from "../../level/level.ts";
import { spansWhere } from "../../level/spans.ts";
import { findChambers } from "./chambers.ts";
import { Ground, OPEN } from "./ground.ts";
import { takeNarrows } from "./narrows.ts";
import { sortPassages } from "./passages.ts";
import { dropCrossings, judgeRough } from "./shapes.ts";

export interface FoundRoom {
  /** Its walkable cells, without doors and narrows. */
  spans: Span[];
  /** Its outline is that of rock, not of masonry. */
  rough: boolean;
}

export interface Found {
  /** In reading order of their first cells. */
  rooms: FoundRoom[];
  /** Where doors may be put: lines from wall to wall across the ways into rooms. No two touch, nor one and a door. */
  narrows: Box[];
}

export interface Finding {
  /** The most cells across that one of the narrows may be. With 0 none are sought, and rooms keep those cells. */
  widest?: number;
  /** Whether something stands on a cell, so that no door can. */
  isTaken?: (x: number, y: number) => boolean;
}

export const USUAL_WIDEST = 4;

/**
 * Finds what a designer would call the rooms among a floor's cells, in time that is linear in their number. A room has
 * space for a square of three by three, or is a closet behind a door. It ends at door cells and where the space
 * narrows. The rooms that the floor already lists are left out, as are its decorative cells, and the floor is not changed.
 */
export function findRooms(floor: Floor, { widest = USUAL_WIDEST, isTaken }: Finding = {}): Found {
  const ground = new Ground(floor);
  const chamberCount = findChambers(ground);
  dropCrossings(ground, spansOfRooms(ground, chamberCount));
  const { roomCount, mouths } = sortPassages(ground, chamberCount);
  addBorders(ground, mouths);
  const narrows = takeNarrows(ground, mouths, widest, isTaken);
  const outlines = spansOfRooms(ground, roomCount);
  const roughByRoom = judgeRough(outlines);
  const pillared = new Set(ground.pillars.map((cell) => ground.roomByCell[cell]));
  const isFloor = (x: number, y: number) => ground.sortByCell[ground.cellAt(x, y)] === OPEN;
  const rooms = outlines.map((spans, at) => {
    const room = ground.roomByCell[ground.cellAt(spans[0]![1], spans[0]![0])];
    return { spans: pillared.has(room) ? spansWhere(spans, isFloor) : spans, rough: roughByRoom[at]! };
  });
  return { rooms, narrows };
}

/** Adds the pairs of cells at which two rooms touch. */
function addBorders({ roomByCell, stride }: Ground, mouths: number[]): void {
  for (let cell = stride, end = roomByCell.length - stride; cell < end; cell++) {
    const room = roomByCell[cell]!;
    if (room === 0) continue;
    if (roomByCell[cell + 1] !== room && roomByCell[cell + 1] !== 0) mouths.push(cell, cell + 1);
    if (roomByCell[cell + stride] !== room && roomByCell[cell + stride] !== 0) mouths.push(cell, cell + stride);
  }
}

function spansOfRooms(ground: Ground, roomCount: number): Span[][] {
  const { roomByCell, width, height } = ground;
  const spansByRoom = new Array<Span[] | undefined>(roomCount + 1).fill(undefined);
  const outlines: Span[][] = [];
  for (let y = 0; y < height; y++) {
    for (let x = 0, row = ground.cellAt(0, y); x < width; x++) {
      const room = roomByCell[row + x]!;
      if (room === 0) continue;
      const first = x;
      while (roomByCell[row + x + 1] === room) x++;
      spansByRoom[room] ??= [];
      if (spansByRoom[room].push([y, first, x]) === 1) outlines.push(spansByRoom[room]);
    }
  }
  return outlines;
}

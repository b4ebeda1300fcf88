// Wears a built room into a hollow, one cell at a time, by changes that neither join nor part anything.
import { grown } from "../../core/boxes.ts";
import type { Rng } from "../../core/random.ts";
import { CellBits } from "../../grid/cell-bits.ts";
import { DX_BY_BIT, DY_BY_BIT, EDGES } from "../../grid/neighbours.ts";
import { noiseField } from "../../grid/noise.ts";
import { COLUMN, FLOOR, WALL } from "../../level/cells.ts";
import type { Floor, Room, Span } from "../../level/level.ts";
import { areaOf, boundsOf } from "../../level/spans.ts";

/** How far a hollow may bulge into the rock. */
const BULGE = 2;
/** A room that fills more of its box than this has straight walls. */
const FULLEST_HOLLOW = 0.88;
const LEAST_AREA = 9;
const ROUNDS = 3;

export function isBuilt({ spans }: Room): boolean {
  const { width, height } = boundsOf(spans);
  return areaOf(spans) > FULLEST_HOLLOW * width * height;
}

/** Moves the room's walls towards a lumpy oval: in at the corners, and out along the sides where there is rock to spare. */
export function wearOutline(
  floor: Floor,
  room: Room,
  fixed: CellBits,
  random: Rng,
  paint: (x: number, y: number, type: number) => void,
): void {
  const box = boundsOf(room.spans);
  const frame = grown(box, BULGE);
  const noise = noiseField(frame, { wavelength: 3.5, count: 1, roughness: 1 }, random).values;
  const inside = new CellBits(frame.width, frame.height).setSpans(shifted(room.spans, -frame.x, -frame.y));
  const ground = floor.cells[room.spans[0]![0] * floor.width + room.spans[0]![1]] ?? FLOOR;
  const typeAt = (x: number, y: number) => floor.cells[(frame.y + y) * floor.width + frame.x + x];
  const lumpiness = 2.4 / Math.sqrt(box.width + box.height);
  const isWanted = (x: number, y: number) => {
    const across = (2 * x + 1 - frame.width) / box.width;
    const down = (2 * y + 1 - frame.height) / box.height;
    return Math.sqrt(across * across + down * down) + lumpiness * noise[y * frame.width + x]! < 1.08;
  };
  let area = areaOf(room.spans);
  const mayFlip = (x: number, y: number) => {
    if (
      frame.x + x < 0 ||
      frame.y + y < 0 ||
      frame.x + x >= floor.width ||
      frame.y + y >= floor.height ||
      fixed.has(frame.x + x, frame.y + y)
    )
      return false;
    let open = 0;
    for (let bit = 0; bit < 8; bit++) {
      const nextX = x + DX_BY_BIT[bit]!;
      const nextY = y + DY_BY_BIT[bit]!;
      if (inside.has(nextX, nextY)) open |= 1 << bit;
      else if (typeAt(nextX, nextY) !== WALL && typeAt(nextX, nextY) !== COLUMN) return false;
    }
    return (open & EDGES) !== 0 && isOneArc(open);
  };
  for (let round = 0, isSettled = false; round < ROUNDS && !isSettled; round++) {
    isSettled = true;
    for (let y = 0; y < frame.height; y++) {
      for (let x = 0; x < frame.width; x++) {
        const isIn = inside.has(x, y);
        if (isIn === isWanted(x, y) || (isIn ? area <= LEAST_AREA : typeAt(x, y) !== WALL) || !mayFlip(x, y)) continue;
        if (isIn) inside.remove(x, y);
        else inside.add(x, y);
        isSettled = false;
        area += isIn ? -1 : 1;
        paint(frame.x + x, frame.y + y, isIn ? WALL : ground);
      }
    }
  }
  room.spans = shifted(inside.spans(), frame.x, frame.y);
}

/** The open neighbours lie in one unbroken arc, with a shut one beside it. */
function isOneArc(mask: number): boolean {
  const starts = mask & ~((mask << 1) | (mask >> 7));
  return starts !== 0 && (starts & (starts - 1)) === 0;
}

const shifted = (spans: Span[], dx: number, dy: number) =>
  spans.map((span): Span => [span[0] + dy, span[1] + dx, span[2] + dx]);

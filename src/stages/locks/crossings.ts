import { DX_BY_SIDE, DY_BY_SIDE, type Point } from "../../core/geometry.ts";
import { WALL } from "../../level/cells.ts";
import type { Door } from "../../level/level.ts";
import type { Zone } from "../../pipeline/area-zones.ts";
import type { Draft } from "../../pipeline/draft.ts";
import type { Division } from "./division.ts";
import type { Survey } from "./survey.ts";
import type { Walks } from "./walks.ts";
import type { Edge, Node } from "./ward.ts";

/** The cell before a crossing, on one side of it. */
export interface Landing extends Point {
  zone: Zone;
  node: Node;
}

/** A place for a way back: a door that stands or could be set, or else a wall that could be dug through. */
export interface Crossing {
  near: Landing;
  far: Landing;
  /** From near to far, as an index into `FACINGS`. */
  side: number;
  cells: Door["cells"];
  edge: Edge | undefined;
  /** A guess at its worth, to put crossings in order. */
  promise: number;
}

const THICKEST = 3;
const [EAST, SOUTH] = [1, 2];

function landingAt({ ward }: Division, { map }: Survey, x: number, y: number): Landing | undefined {
  const zone = map.at(ward.floor.index, x, y);
  return zone && ward.isMember(zone) ? { x, y, zone, node: ward.nodeByZone[zone.index]! } : undefined;
}

/** The straight doors that close a loop, or that are one of several in a lock. */
export function doorCrossings(division: Division, walks: Walks, survey: Survey): Crossing[] {
  const crossings: Crossing[] = [];
  for (const edge of division.ward.edges) {
    const isInside = division.regionAt(edge.one) === division.regionAt(edge.other);
    if (isInside && (walks.edgeTo(edge.one) === edge || walks.edgeTo(edge.other) === edge)) continue;
    const { cells } = edge.way.door!;
    const middle = cells[cells.length >> 1]!;
    const x = middle[0];
    const y = middle[1];
    for (const side of [EAST, SOUTH]) {
      const dx = DX_BY_SIDE[side]!;
      const dy = DY_BY_SIDE[side]!;
      if (cells.some((cell) => (side === EAST ? cell[0] !== x : cell[1] !== y))) continue;
      const near = landingAt(division, survey, x - dx, y - dy);
      const far = landingAt(division, survey, x + dx, y + dy);
      if (near && far && near.node !== far.node) crossings.push({ near, far, side, cells, edge, promise: 0 });
    }
  }
  return crossings;
}

/** Thin walls that nobody has claimed, where a straight passage would touch nothing on either hand. One for each pair of zones. */
export function wallCrossings(division: Division, draft: Draft, survey: Survey): Crossing[] {
  const { index, open, free } = division.ward.floor;
  const { width, height, cells, outdoors } = draft.level.floors[index]!;
  const crossings: Crossing[] = [];
  if (outdoors) return crossings;
  const found = new Set<number>();
  const tryFrom = (x: number, y: number, side: number) => {
    const dx = side === EAST ? 1 : 0;
    const dy = 1 - dx;
    const step = dx + dy * width;
    const aside = dy + dx * width;
    let thickness = 0;
    for (let at = y * width + x + step; thickness <= THICKEST && cells[at] === WALL; at += step) {
      if (cells[at - aside] !== WALL || cells[at + aside] !== WALL) return;
      thickness++;
    }
    const farX = x + dx * (thickness + 1);
    const farY = y + dy * (thickness + 1);
    if (thickness === 0 || thickness > THICKEST || !open.has(farX, farY)) return;
    const one = survey.map.at(index, x, y);
    const other = survey.map.at(index, farX, farY);
    if (!one || !other || one === other) return;
    const pair = one.index * survey.map.zones.length + other.index;
    if (found.has(pair) || !free.has(x, y) || !free.has(farX, farY)) return;
    const dug: Door["cells"] = [];
    for (let i = 1; i <= thickness; i++) dug.push([x + dx * i, y + dy * i]);
    const near = landingAt(division, survey, x, y);
    const far = landingAt(division, survey, farX, farY);
    if (!near || !far || dug.some(([atX, atY]) => draft.isClaimed(index, atX, atY))) return;
    found.add(pair);
    crossings.push({ near, far, side, cells: dug, edge: undefined, promise: 0 });
  };
  open.forEachSpan((y, first, last) => {
    if (y > 0 && y < height - 1 && last < width - 1) tryFrom(last, y, EAST);
    for (let x = Math.max(1, first); x <= last && x < width - 1; x++)
      if (cells[(y + 1) * width + x] === WALL) tryFrom(x, y, SOUTH);
  });
  return crossings;
}

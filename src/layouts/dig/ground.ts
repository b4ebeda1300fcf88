// While a map is dug each cell is one byte of "ground": its legend entry, its guards, and what only builders care about.
import { type CellType, COLUMN, COMMON_LEGEND, FLOOR, VOID, WALL } from "../../level/cells.ts";
import { KEEP_CLEAR, KEEP_TERRAIN } from "../../pipeline/guards.ts";

export const TUNNEL = COMMON_LEGEND.length;
export const ANTEROOM = TUNNEL + 1;
export const DIG_LEGEND: readonly CellType[] = [
  ...COMMON_LEGEND,
  { symbol: ",", name: "tunnel", walkable: true, role: "passage" },
  { symbol: ":", name: "anteroom", walkable: true, role: "anteroom" },
];
export const PAVED_LEGEND = DIG_LEGEND.with(TUNNEL, { symbol: ",", name: "corridor", walkable: true, role: "passage" });

export const CELL_BITS = 7;
export const GUARD_SHIFT = 3;
export const GUARANTEED = KEEP_TERRAIN << GUARD_SHIFT;
export const OCCUPIED = KEEP_CLEAR << GUARD_SHIFT;
export const NON_JOIN = 32;
export const IN_ROOM = 64;
/** A closed crawler's wall: tunnelers dig it, but no stage does. */
export const CLOSED_WALL = WALL | GUARANTEED | NON_JOIN | 128;
export const ROOM_FLOOR = FLOOR | IN_ROOM;

/** Tunnelers and roomies dig it. */
export const ROCK = 1;
/** Tunnelers may join it. */
export const PASSAGE = 2;
/** A one-cell tunnel may enter it by a door. */
export const ENTERABLE = 4;
/** It counts as room for a crawler's corridor. */
export const CLEARANCE = 8;
/** Crawlers raise walls on it. */
export const BUILDABLE = 16;
/** Closed crawlers may attach to it. */
export const ATTACHABLE = 32;
/** A wall that is never dug. */
export const BEDROCK = 64;
/** Floor outside every room. */
export const CORRIDOR = 128;

export function isWalkable(ground: number): boolean {
  const cell = ground & CELL_BITS;
  return cell !== WALL && cell !== COLUMN && cell !== VOID;
}

export function traitsOf(ground: number, crawlers: { inTunnels: boolean; inAnterooms: boolean }): number {
  const cell = ground & CELL_BITS;
  const guaranteed = ground & GUARANTEED;
  const joins = !(ground & NON_JOIN);
  if (cell === WALL) return (guaranteed && ground !== CLOSED_WALL ? BEDROCK : ROCK) | (joins ? ATTACHABLE : 0);
  if (cell !== FLOOR && cell < TUNNEL) return 0;
  if (ground & IN_ROOM) return joins && !(ground & OCCUPIED) ? ENTERABLE : 0;
  if (ground & OCCUPIED) return CORRIDOR;
  const crawled = cell === FLOOR || (crawlers.inTunnels && (cell === TUNNEL || crawlers.inAnterooms));
  return CORRIDOR | (joins ? PASSAGE : 0) | (crawled ? CLEARANCE : 0) | (crawled && !guaranteed ? BUILDABLE : 0);
}

/** Splits ground into legend entries, in place, and guards, four cells at a time. Its buffer is whole words long. */
export function splitGround(ground: Uint8Array): Uint8Array {
  const words = new Int32Array(ground.buffer);
  const guards = new Int32Array(words.length);
  const guardBits = (KEEP_TERRAIN | KEEP_CLEAR) * 0x01010101;
  for (let i = 0; i < words.length; i++) {
    guards[i] = (words[i]! >>> GUARD_SHIFT) & guardBits;
    words[i] = words[i]! & (CELL_BITS * 0x01010101);
  }
  return new Uint8Array(guards.buffer, 0, ground.length);
}

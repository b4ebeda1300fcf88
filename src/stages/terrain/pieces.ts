// What is done about the pieces into which terrain has cut the ground, besides bridging them.
import { flood, NO_CELL } from "../../grid/flood.ts";
import { NO_REGION, Regions } from "../../grid/regions.ts";
import { UnionFind } from "../../grid/union-find.ts";
import type { Span } from "../../level/level.ts";
import { areaOf, spansWhere } from "../../level/spans.ts";
import { GROUND, type TerrainSite } from "./site.ts";

/** An island or a ledge of at most this many cells is not worth a bridge. */
const LARGEST_CRUMB = 7;
/** What is left of a room is no room if it has fewer cells than this. */
const LEAST_ROOM = 8;

/** Covers the small pieces on which nothing stands. Gives their cells. */
export function sinkCrumbs(site: TerrainSite, pieces: Regions, original: Regions): number[] {
  const { cells, width } = site.floor;
  if (pieces.count === 1) return [];
  const areas = pieces.areas();
  const originalAreas = original.areas();
  const crumbs = new Map<number, number[]>();
  pieces.forEachStretch([], (piece, x, y, length) => {
    // The last of a region stays, or a door might open on nothing.
    if (areas[piece]! > LARGEST_CRUMB || 2 * areas[piece]! >= originalAreas[original.at(x, y)]!) return;
    if (!crumbs.has(piece)) crumbs.set(piece, []);
    for (let along = 0; along < length; along++) crumbs.get(piece)!.push(y * width + x + along);
  });
  const isKept = (cell: number) => site.sortOf(cell) !== GROUND || site.fixed.has(cell % width, (cell / width) | 0);
  return [...crumbs.values()].flatMap((crumb) => {
    if (crumb.some(isKept)) return [];
    const beside = crumb.flatMap((cell) => site.around.map((step) => cell + step));
    const gap = beside.find((cell) => site.isCovered(cell) && !site.isWalkable(cell))!;
    for (const cell of crumb) site.cover(cell, cells[gap]!);
    return crumb;
  });
}

/**
 * Joins all the pieces that were one, along the shortest ways over ground that has been covered: as shallows where the
 * terrain has a shore, and otherwise as a ledge of the ground that was there. Gives the cells that it changed.
 */
export function openFords(site: TerrainSite, original: Regions, shoreByType: Map<number, number>): number[] {
  const { floor, around } = site;
  const { width, cells } = floor;
  const pieces = new Regions(site.groundBetweenDoors());
  const pieceAt = (cell: number) => pieces.at(cell % width, (cell / width) | 0);
  const wasGround = (cell: number) => original.open.has(cell % width, (cell / width) | 0);
  const isSunk = (cell: number) => !site.isWalkable(cell) && wasGround(cell);
  const joined = new UnionFind(pieces.count);
  const wayByCell = new Map<number, { piece: number; from: number }>();
  const shores = site.covered.filter((cell) => isSunk(cell));
  const opened: number[] = [];
  const openBack = (first: number) => {
    for (let cell = first; cell !== NO_CELL && wayByCell.has(cell); cell = wayByCell.get(cell)!.from) {
      if (site.isWalkable(cell)) continue;
      cells[cell] = shoreByType.get(cells[cell]!) ?? site.before[cell]!;
      opened.push(cell);
    }
  };
  const spreads = (cell: number, from: number) => {
    if (!isSunk(cell)) return false;
    let piece = from === NO_CELL ? NO_REGION : wayByCell.get(from)!.piece;
    for (let side = 0; side < 4 && piece === NO_REGION; side++) piece = pieceAt(cell + around[side]!);
    if (piece !== NO_REGION) wayByCell.set(cell, { piece, from });
    return piece !== NO_REGION;
  };
  for (const cell of flood(floor, shores, spreads)) {
    const { piece } = wayByCell.get(cell)!;
    for (let side = 0; side < 4; side++) {
      const next = cell + around[side]!;
      const other = wayByCell.get(next)?.piece ?? pieceAt(next);
      if (other === NO_REGION || joined.rootOf(other) === joined.rootOf(piece)) continue;
      joined.join(piece, other);
      openBack(cell);
      openBack(next);
    }
  }
  return opened;
}

/** A room is its dry floor. One that is all but gone is taken off the list, unless it was asked for. */
export function trimRooms(site: TerrainSite): void {
  const { floor, roomNumbers } = site;
  const isTouched = new Uint8Array(floor.rooms.length + 1);
  for (const cell of site.covered) isTouched[roomNumbers[cell]!] = 1;
  const lived = new Set(floor.things.map(({ room }) => room));
  floor.rooms = floor.rooms.filter((room, at) => {
    if (!isTouched[at + 1]) return true;
    const dry: Span[] = spansWhere(room.spans, (x, y) => !site.isCovered(y * floor.width + x));
    room.spans = dry;
    const isAskedFor = room.kind !== null || room.note !== undefined || lived.has(room.id);
    return areaOf(dry) >= (isAskedFor ? 1 : LEAST_ROOM);
  });
}

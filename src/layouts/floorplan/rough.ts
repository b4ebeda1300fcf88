// Wears a box down to an irregular hollow that is still in one piece, still touches all four sides, and meets its doors.
import { type Box, DX_BY_SIDE, DY_BY_SIDE } from "../../core/geometry.ts";
import type { Rng } from "../../core/random.ts";
import { FLOOR, WALL } from "../../level/cells.ts";
import type { Span } from "../../level/level.ts";
import { depthFrom, lengthAlong, lowFlank, opposite, slice, startAlong } from "./boxes.ts";
import type { Landing } from "./storey.ts";
import type { Space, StoreyGrid } from "./storey-grid.ts";

/** How far the rock comes in at a corner, as a part of the room's depth. */
const LEAST_CORNER = 0.12;
const MOST_CORNER = 0.45;
const BUMP_CHANCE = 0.35;

/** Returns the spans of what is left. It keeps the cells of `landings` that lie in the room. */
export function roughen(site: StoreyGrid, room: Space, landings: Landing[], rng: Rng): Span[] {
  const { box } = room;
  const bulges = [0, 1, 2, 3].map((side) => wearSide(site, box, side, rng));
  fillPockets(site, box);
  for (let side = 0; side < 4; side++) digIn(site, box, side, bulges[side]!);
  for (const { door, side, room: owner } of room.walls)
    if (door) digIn(site, box, owner === room ? side : opposite(side), startAlong(door, side) - startAlong(box, side));
  for (const landing of landings)
    if (landing.room === room)
      digIn(site, box, landing.side, startAlong(landing, landing.side) - startAlong(box, landing.side));
  site.trace?.({ kind: "paint", floor: site.floor, ...box, cells: cellsIn(site, box), builder: "rock" });
  return spansIn(site, box);
}

/** Brings the rock in along a lumpy curve, and returns where along the side it leaves the hollow widest. */
function wearSide({ cells, width }: StoreyGrid, box: Box, side: number, rng: Rng): number {
  const length = lengthAlong(box, side);
  const depth = depthFrom(box, side);
  const bulge = rng.between(length >> 2, length - 1 - (length >> 2));
  const cornerDepth = () => depth * (LEAST_CORNER + rng.fraction() * (MOST_CORNER - LEAST_CORNER));
  const before = cornerDepth();
  const after = cornerDepth();
  const edge = slice(box, side, 0, 1);
  const inward = -(DX_BY_SIDE[side]! + DY_BY_SIDE[side]! * width);
  const deepest = Math.max(depth > 2 ? 1 : 0, (depth >> 1) - 1);
  let bump = 0;
  for (let along = 0; along < length; along++) {
    const away = along < bulge ? (bulge - along) / bulge : (along - bulge) / Math.max(1, length - 1 - bulge);
    if (rng.chance(BUMP_CHANCE)) bump = bump ? 0 : depth / 12;
    const inset = Math.min(deepest, Math.floor((along < bulge ? before : after) * away * away + bump + 0.35));
    const first = edge.y * width + edge.x + along * (side & 1 ? width : 1);
    if (along !== bulge && along !== bulge + (2 * bulge < length ? 1 : -1))
      for (let step = 0; step < inset; step++) cells[first + step * inward] = WALL;
  }
  return bulge;
}

/** Works outwards from the centre, and keeps only the cells that join one nearer to it. */
function fillPockets({ cells, width }: StoreyGrid, box: Box): void {
  const centreX = box.width >> 1;
  const centreY = box.height >> 1;
  const centre = (box.y + centreY) * width + box.x + centreX;
  cells[centre] = FLOOR;
  for (let quarter = 0; quarter < 4; quarter++) {
    const stepX = quarter & 1 ? 1 : -1;
    const stepY = quarter & 2 ? width : -width;
    const columns = quarter & 1 ? box.width - centreX : centreX + 1;
    const rows = quarter & 2 ? box.height - centreY : centreY + 1;
    for (let row = 0; row < rows; row++) {
      for (let column = row ? 0 : 1; column < columns; column++) {
        const cell = centre + row * stepY + column * stepX;
        const joined = (column > 0 && cells[cell - stepX] === FLOOR) || (row > 0 && cells[cell - stepY] === FLOOR);
        if (!joined) cells[cell] = WALL;
      }
    }
  }
}

/** Digs from a point on one side to the hollow: straight in as far as the centre line, and then along that. */
function digIn({ cells, width }: StoreyGrid, box: Box, side: number, along: number): void {
  const centreX = box.x + (box.width >> 1);
  const centreY = box.y + (box.height >> 1);
  let { x, y } = slice(slice(box, side, 0, 1), lowFlank(side), along, 1);
  while (cells[y * width + x] !== FLOOR) {
    cells[y * width + x] = FLOOR;
    if (side & 1 ? x !== centreX : y === centreY) x += Math.sign(centreX - x);
    else y += Math.sign(centreY - y);
  }
}

function cellsIn({ cells, width }: StoreyGrid, box: Box): Uint8Array {
  const block = new Uint8Array(box.width * box.height);
  for (let row = 0; row < box.height; row++) {
    const first = (box.y + row) * width + box.x;
    block.set(cells.subarray(first, first + box.width), row * box.width);
  }
  return block;
}

function spansIn({ cells, width }: StoreyGrid, box: Box): Span[] {
  const spans: Span[] = [];
  for (let y = box.y; y < box.y + box.height; y++) {
    for (let x = box.x; x < box.x + box.width; x++) {
      if (cells[y * width + x] !== FLOOR) continue;
      const first = x;
      while (cells[y * width + x + 1] === FLOOR) x++;
      spans.push([y, first, x]);
    }
  }
  return spans;
}

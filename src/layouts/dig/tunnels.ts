// The shapes that tunnelers dig, and how a tunnel is joined to what lies ahead of it.
import { COLUMN, DOOR, WALL } from "../../level/cells.ts";
import type { DigGrid, Pose } from "./dig-grid.ts";
import { ANTEROOM, CELL_BITS, IN_ROOM, isWalkable, PASSAGE, ROCK, TUNNEL } from "./ground.ts";

/** The least length, and the least width, of a stretch or an anteroom that has columns. */
const COLUMNED = 7;

export function digStretch(site: DigGrid, pose: Pose, half: number, length: number): void {
  site.lay(pose, 1, length, 0 - half, half, TUNNEL);
  if (!site.plan.tunnelers.columns || 2 * half + 1 < COLUMNED) return;
  for (let pair = 0; pair < Math.floor((length - 1) / (COLUMNED - 1)); pair++) {
    layColumnPair(site, pose, 2 + 3 * pair, half);
    layColumnPair(site, pose, length - 1 - 3 * pair, half);
  }
}

function layColumnPair(site: DigGrid, pose: Pose, ahead: number, half: number): void {
  site.lay(pose, ahead, ahead, 1 - half, 1 - half, COLUMN);
  site.lay(pose, ahead, ahead, half - 1, half - 1, COLUMN);
}

/** Whether an anteroom beyond a tunnel's end would have rock all round it. */
export function anteroomFits(site: DigGrid, pose: Pose, tunnelHalf: number, half: number): boolean {
  const depth = 2 * half + 2;
  if (site.notRock.reach(pose.x, pose.y, pose.side, half + 1, half + 1, depth) < depth) return false;
  for (let lane = tunnelHalf + 1; lane <= half + 1; lane++)
    if (!(site.traitsAt(pose, 0, lane) & site.traitsAt(pose, 0, -lane) & ROCK)) return false;
  return true;
}

export function digAnteroom(site: DigGrid, pose: Pose, half: number): void {
  const side = 2 * half + 1;
  site.lay(pose, 1, side, 0 - half, half, ANTEROOM);
  if (!site.plan.tunnelers.columns || side < COLUMNED) return;
  layColumnPair(site, pose, 2, half);
  layColumnPair(site, pose, side - 1, half);
}

/** Joins a passage that lies at the end of the reach: head on, by a thin link, or from the side. */
export function joinPassage(site: DigGrid, pose: Pose, half: number, reach: number): boolean {
  const row = reach + 1;
  const first = site.roll(50) ? 1 : -1;
  let openLanes = 0;
  let nearest = 0;
  for (let offset = half; offset >= 0; offset--) {
    for (let sign = first, left = offset ? 2 : 1; left > 0; left--, sign = -sign) {
      if (!(site.traitsAt(pose, row, Math.imul(sign, offset)) & PASSAGE)) continue;
      openLanes++;
      nearest = Math.imul(sign, offset);
    }
  }
  if (openLanes === 2 * half + 1) digStretch(site, pose, half, reach);
  else if (openLanes > 0) site.lay(pose, 1, reach, nearest, nearest, TUNNEL);
  else {
    let last = reach;
    while (runsBesidePassage(site, pose, half, last + 1)) last++;
    if (last === reach) return false;
    digStretch(site, pose, half, reach);
    site.lay(pose, row, last, 0 - half, half, TUNNEL);
  }
  return true;
}

/** Whether a row of rock has a passage on one flank, and can be dug without breaching a room. */
function runsBesidePassage(site: DigGrid, pose: Pose, half: number, row: number): boolean {
  if (!((site.traitsAt(pose, row, -half - 1) | site.traitsAt(pose, row, half + 1)) & PASSAGE)) return false;
  for (let lane = -half - 1; lane <= half + 1; lane++) {
    if (Math.abs(lane) <= half && !(site.traitsAt(pose, row, lane) & ROCK)) return false;
    if (needsWall(site.groundAt(pose, row, lane)) || needsWall(site.groundAt(pose, row + 1, lane))) return false;
  }
  return true;
}

/** Fills each abandoned tunnel that found no room to dig, back to its last door or fork. */
export function fillAbandoned(site: DigGrid): void {
  const { ground, floor } = site;
  const { width } = floor;
  site.actor = "back-fill";
  for (const tip of site.abandoned) {
    for (let cell = tip.y * width + tip.x; ground[cell] === TUNNEL; ) {
      const ways = [cell - width, cell + 1, cell + width, cell - 1].filter((next) => isWalkable(ground[next] ?? WALL));
      if (ways.length !== 1) break;
      const [x, y] = [cell % width, Math.floor(cell / width)];
      site.paint(x, y, x, y, WALL);
      cell = ways[0]!;
    }
  }
}

/** True of a room, a door, and the outside of the map. */
const needsWall = (ground: number) => ground < 0 || (ground & IN_ROOM) !== 0 || (ground & CELL_BITS) === DOOR;

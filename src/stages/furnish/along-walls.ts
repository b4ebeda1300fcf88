// Placements that need a wall behind the prop.
import { leapThrough } from "../../core/leap.ts";
import { BACKING } from "../../pipeline/clearance.ts";
import type { Furnisher } from "./furnisher.ts";
import { AUTO } from "./plan.ts";

const TRIES_EACH = 4;
/** By facing. The north wall comes first, since a map shows the fronts of the props that stand against it. */
const WALL_ORDER = [2, 1, 3, 0];
/** For a room that runs north and south. */
const LONG_WALLS_FIRST = [1, 3, 2, 0];
/** For deep props, which would tangle in a corner. */
const OPPOSITE_WALLS_FIRST = [2, 0, 1, 3];

export function againstWall(site: Furnisher): void {
  const { survey, rng, step } = site;
  const { wallCells, wallCounts, wallLength } = survey;
  const only = site.facing(AUTO);
  for (let tries = Math.min(site.wanted, wallLength) * TRIES_EACH, misses = 0; tries > 0 && !site.stuck; tries--) {
    const lookingNorth = misses < (site.prop.mount === "wall" ? TRIES_EACH - 1 : 1);
    const reach = lookingNorth ? wallCounts[2]! : misses === 1 ? wallLength - wallCounts[0]! : wallLength;
    let index = rng.below(only === AUTO ? reach : wallCounts[only]!);
    let facing = only;
    for (let turn = 0; facing === AUTO; turn++) {
      const count = wallCounts[WALL_ORDER[turn]!]!;
      if (index < count || turn === 3) facing = WALL_ORDER[turn]!;
      else index -= count;
    }
    misses = index < wallCounts[facing]! && site.put(wallCells[facing]![index]!, facing, true) ? 0 : misses + 1;
  }
  // What a room must have is looked for on every wall.
  if (site.placed >= step.count.min) return;
  site.wanted = Math.min(site.wanted, step.count.min);
  // Wide props go side by side, since gaps between them would waste the wall that the rest need.
  if (site.prop.width > 1) inRun(site);
  else onAnyWall(site, only);
}

function onAnyWall(site: Furnisher, only: number): void {
  const { wallCells, wallCounts } = site.survey;
  for (const facing of only === AUTO ? WALL_ORDER : [only]) {
    const count = wallCounts[facing]!;
    const leap = leapThrough(count);
    for (let left = count, at = 0; left > 0 && !site.done; left--, at = (at + leap) % count)
      site.put(wallCells[facing]![at]!, facing, true);
  }
}

/** Side by side along one wall, and then the next. */
export function inRun(site: Furnisher): void {
  const { wallCells, wallCounts, broadside } = site.survey;
  const only = site.facing(AUTO);
  const tall = broadside === 1 && wallCounts[1]! > wallCounts[2]! + 2 && site.prop.mount !== "wall";
  const order = tall ? LONG_WALLS_FIRST : site.prop.depth > 1 ? OPPOSITE_WALLS_FIRST : WALL_ORDER;
  for (let turn = 0; turn < 4; turn++) {
    const facing = order[turn]!;
    if (only !== AUTO && facing !== only) continue;
    const cells = wallCells[facing]!;
    for (let index = 0; index < wallCounts[facing]! && !site.done; index++) {
      const { width } = site.prop;
      if (site.put(cells[index]!, facing, true)) index += width - 1 + site.step.spacing;
    }
  }
}

export function inCorner(site: Furnisher): void {
  const { corners, cornerCount } = site.survey;
  const { stateByCell, stride } = site.space;
  const leap = leapThrough(cornerCount);
  let at = site.rng.below(cornerCount);
  for (let left = cornerCount; left > 0 && !site.done; left--, at = (at + leap) % cornerCount) {
    const corner = corners[at]!;
    const facing = stateByCell[corner - stride]! & BACKING ? 2 : stateByCell[corner - 1]! & BACKING ? 1 : 3;
    const { width } = site.prop;
    if (site.put(corner, facing, true) || width === 1) continue;
    site.put(corner - (width - 1) * (facing & 1 ? stride : 1), facing, true);
  }
}

const FOCUS_REACH = 12;

/** At the far end from the main door, facing it, and as near the middle as can be. It sets the room's axis. */
export function atFocus(site: Furnisher): void {
  const { survey, space, step } = site;
  const facing = site.facing(survey.doorSide);
  const first = survey.firstAcross(facing);
  const last = survey.lastAcross(facing);
  const roomDepth = survey.depth(facing);
  site.chooseByWidth((width) => (last - first + width) & 1);
  const margin = roomDepth >= site.prop.depth + 2 * step.margin + 1 ? step.margin : 0;
  // The back third first, so that the prop moves sideways before it comes far forward.
  for (
    let near = margin, far = Math.max(margin + 1, (roomDepth / 3) | 0);
    near < roomDepth;
    near = far + 1, far = roomDepth
  ) {
    for (let shift = 0; shift <= Math.min(last - first, FOCUS_REACH); shift++) {
      for (let forward = near; forward <= far && forward < roomDepth; forward++) {
        if (site.done) return;
        const { width, depth } = site.prop;
        const middle = (first + last - width + 1) >> 1;
        const across = shift & 1 ? middle + ((shift + 1) >> 1) : middle - (shift >> 1);
        if (!site.put(survey.cellAt(space, facing, across, forward), facing, false)) continue;
        if (site.focusDepth > 0 || facing !== survey.doorSide) continue;
        site.focusDepth = forward + depth + 1;
        if (!step.symmetric) survey.doubleAxis = 2 * across + width - 1;
      }
    }
  }
}

import type { Place } from "../core/geometry.ts";
import { CellBits } from "../grid/cell-bits.ts";
import { regionsLessIslands } from "../grid/regions.ts";
import { COLUMN, walkableByType } from "../level/cells.ts";
import type { Floor, Level } from "../level/level.ts";
import { walkableCells } from "../level/standing-room.ts";
import { distancesFromStart } from "../pipeline/distances.ts";
import type { Workings } from "../play/prove.ts";
import { findWalkthrough, routeOf } from "../play/walkthrough.ts";
import { deadEndsIn, lockedShare } from "./story.ts";

export const MEASURES = [
  "rooms",
  "structures",
  "coverage",
  "route",
  "backtracking",
  "loops",
  "locked",
  "detour",
  "deadEnds",
  "bare",
] as const;

/** A measure is absent where it means nothing: a world has no loops, and a level without a goal no route. */
export type Measures = Partial<Record<(typeof MEASURES)[number], number>>;

const inThousandths = (share: number) => Math.round(1000 * share) / 1000;

export function measure(level: Level, workings?: Workings): Measures {
  const { floors, pieces, joins } = level;
  const total = (count: (floor: Floor) => number) => floors.reduce((sum, floor) => sum + count(floor), 0);
  const measures: Measures = {};
  if (floors.length > 0) {
    const walkable = total((floor) => walkableCells(floor).count());
    measures.coverage = inThousandths(walkable / total(({ cells }) => cells.length));
  }
  if (floors[0]?.outdoors) return { ...measures, structures: total(({ structures }) => structures.length) };

  if (pieces.length > 0) {
    measures.rooms = pieces.filter(({ decoration }) => !decoration).length;
    measures.loops = joins.length - (pieces.length - 1);
  } else {
    measures.rooms = total(({ rooms }) => rooms.length);
    measures.loops = total(loopsOf);
  }
  if (level.goal) {
    const route = routeOf(findWalkthrough(level, workings));
    measures.route = Math.max(0, route.length - 1);
    measures.backtracking = route.length - countDistinct(route, floors);
  }
  return floors.length > 0 ? { ...measures, ...storyOf(level, measures.route) } : measures;
}

function storyOf(level: Level, route: number | undefined): Measures {
  const { start, goal } = level;
  const ends = deadEndsIn(level);
  const bare = ends.filter((end) => end.bare).length;
  const measures: Measures = { deadEnds: ends.length, bare: bare && inThousandths(bare / ends.length) };
  if (!start) return measures;
  const distances = distancesFromStart(level);
  measures.locked = inThousandths(lockedShare(level, distances));
  if (goal && route) measures.detour = Math.max(0, route - distances[goal.floor]!.at(goal.x, goal.y));
  return measures;
}

function countDistinct(route: Place[], floors: Floor[]): number {
  const walkedByFloor = floors.map(({ width, height }) => new CellBits(width, height));
  for (const { floor, x, y } of route) walkedByFloor[floor]!.add(x, y);
  return walkedByFloor.reduce((count, walked) => count + walked.count(), 0);
}

/** A loop is a way round a free-standing piece of wall, columns apart. The floor is taken to be in one piece. */
function loopsOf(floor: Floor): number {
  const open = CellBits.ofTypes(floor, walkableByType(floor.legend).with(COLUMN, 1));
  return Math.max(0, 1 - regionsLessIslands(open));
}

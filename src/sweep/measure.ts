import type { Place } from "../core/geometry.ts";
import { COLUMN, walkableByType } from "../level/cells.ts";
import type { Floor, Level } from "../level/level.ts";
import type { Workings } from "../play/prove.ts";
import { findWalkthrough, routeOf } from "../play/walkthrough.ts";

export const MEASURES = ["rooms", "structures", "coverage", "route", "backtracking", "loops"] as const;

/** A measure is absent where it means nothing: a world has no loops, and a level without a goal no route. */
export type Measures = Partial<Record<(typeof MEASURES)[number], number>>;

export function measure(level: Level, workings?: Workings): Measures {
  const { floors, pieces, joins } = level;
  const total = (count: (floor: Floor) => number) => floors.reduce((sum, floor) => sum + count(floor), 0);
  const measures: Measures = {};
  const shapes = floors.map(shapeOf);
  if (floors.length > 0) {
    const walkable = shapes.reduce((sum, shape) => sum + shape.walkable, 0);
    measures.coverage = Math.round((1000 * walkable) / total(({ cells }) => cells.length)) / 1000;
  }
  if (floors[0]?.outdoors) return { ...measures, structures: total(({ structures }) => structures.length) };

  if (pieces.length > 0) {
    measures.rooms = pieces.filter(({ decoration }) => !decoration).length;
    measures.loops = joins.length - (pieces.length - 1);
  } else {
    measures.rooms = total(({ rooms }) => rooms.length);
    measures.loops = shapes.reduce((sum, shape) => sum + shape.islands, 0);
  }
  if (level.goal) {
    const route = routeOf(findWalkthrough(level, workings));
    measures.route = Math.max(0, route.length - 1);
    measures.backtracking = route.length - countDistinct(route, floors);
  }
  return measures;
}

function countDistinct(route: Place[], floors: Floor[]): number {
  const walkedByFloor = floors.map(({ cells }) => new Uint8Array(cells.length));
  let count = 0;
  for (const { floor, x, y } of route) {
    const cell = y * floors[floor]!.width + x;
    count += 1 - walkedByFloor[floor]![cell]!;
    walkedByFloor[floor]![cell] = 1;
  }
  return count;
}

/**
 * A loop is a way round a free-standing piece of wall, columns apart. Each run of open cells that touches a second
 * run in the row above closes one, so for a connected floor they number contacts - runs + 1.
 */
function shapeOf({ width, height, cells, legend }: Floor): { walkable: number; islands: number } {
  const walkableBy = walkableByType(legend);
  const openBy = walkableBy.with(COLUMN, 1);
  const openAbove = new Uint8Array(width);
  let walkable = 0;
  let islands = 1;
  for (let y = 0, cell = 0; y < height; y++) {
    let inRun = 0;
    let inContact = 0;
    for (let x = 0; x < width; x++, cell++) {
      const type = cells[cell]!;
      const open = openBy[type]!;
      const contact = open & openAbove[x]!;
      walkable += walkableBy[type]!;
      islands += (contact & ~inContact) - (open & ~inRun);
      inRun = open;
      inContact = contact;
      openAbove[x] = open;
    }
  }
  return { walkable, islands: Math.max(0, islands) };
}

import type { Point } from "../../core/geometry.ts";
import type { Rng } from "../../core/random.ts";
import { CellBits } from "../../grid/cell-bits.ts";
import { Distances } from "../../grid/distances.ts";
import { Regions } from "../../grid/regions.ts";
import { DOOR, walkableByType } from "../../level/cells.ts";
import type { Level, Span } from "../../level/level.ts";
import { areaOf, middleOf } from "../../level/spans.ts";
import type { Draft } from "../draft.ts";
import { KEEP_CLEAR } from "../guards.ts";

/** A game does not begin in a closet. */
const LEAST_AREA = 9;

/**
 * The middle of a room at one end of the floor's largest part: the one farthest from the goal, or without one from a place drawn at random. That
 * leaves the longest walk to the goal, and the most to put behind locks. Null when no cell is walkable.
 */
export function pickStart({ level, guardsByFloor }: Draft, index: number, random: Rng, goal?: Point): Level["start"] {
  const [floor, guards] = [level.floors[index]!, guardsByFloor[index]];
  const { width, cells, rooms, legend, decorative = [] } = floor;
  const open = CellBits.ofTypes(floor, walkableByType(legend)).setSpans(decorative, false);
  const regions = new Regions(open);
  const main = goal ? regions.at(goal.x, goal.y) : regions.largest();
  const isInMain = (span: Span) => regions.at(span[1], span[0]) === main;
  const inRooms = rooms.map(({ spans }) => spans).filter((spans) => isInMain(spans[0]!));
  const places = inRooms.length > 0 ? inRooms : open.spans().flatMap((span) => (isInMain(span) ? [[span]] : []));
  if (places.length === 0) return null;
  const [y, x] = random.pick(places)[0]!;
  const distances = new Distances(open, [goal ?? { x, y }]);
  const roomy = places.filter((spans) => areaOf(spans) >= LEAST_AREA);
  const stepsTo = (spans: Span[]) => distances.at(spans[0]![1], spans[0]![0]);
  const isFree = (x: number, y: number) =>
    cells[y * width + x] !== DOOR && !((guards?.[y * width + x] ?? 0) & KEEP_CLEAR);
  for (const spans of [roomy, places].flatMap((some) => some.sort((one, other) => stepsTo(other) - stepsTo(one)))) {
    const middle = middleOf(spans, isFree);
    if (middle) return { floor: index, ...middle, facing: "south" };
  }
  // Every cell is a door or has something drawn on it.
  return { floor: index, x, y, facing: "south" };
}

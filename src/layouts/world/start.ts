// Where the player begins: on the largest land, and before a door if there is one near its middle.

import { grown, holds } from "../../core/boxes.ts";
import { DX_BY_SIDE, DY_BY_SIDE, type Point } from "../../core/geometry.ts";
import { CellBits } from "../../grid/cell-bits.ts";
import { Distances } from "../../grid/distances.ts";
import { flood } from "../../grid/flood.ts";
import { Regions } from "../../grid/regions.ts";
import { doorstepsOf } from "./roads/roads.ts";
import type { Settlement } from "./settle/settlement.ts";
import type { SiteJudge } from "./settle/site-judge.ts";
import type { Atlas } from "./terrain/atlas.ts";

const SEARCHED = 48;
/** A start from which this many cells can be walked to is not in a pocket. */
const ROOM_ENOUGH = 1500;

export function startOf(
  survey: SiteJudge,
  settlement: Settlement,
  isSpot: (x: number, y: number) => boolean,
): Point | undefined {
  const heart = heartOfLargestLand(survey.terrain.atlas);
  const around = grown({ ...heart, width: 1, height: 1 }, SEARCHED);
  const sites = settlement.sitesIn(around);
  const isOpen = (x: number, y: number) => survey.isWalkable(x, y) && !sites.some((site) => holds(site, x, y));
  const seen = new Uint8Array(around.width * around.height);
  const passes = (cell: number) => isOpen(around.x + (cell % around.width), around.y + Math.floor(cell / around.width));
  // From the cells beside it, since a doorstep may lie just outside the box that is searched.
  const roomAt = (start: Point) => {
    const beside = DX_BY_SIDE.flatMap((dx, side) => {
      const [x, y] = [start.x + dx, start.y + DY_BY_SIDE[side]!];
      return holds(around, x, y) ? [(y - around.y) * around.width + x - around.x] : [];
    });
    return 1 + flood(around, beside, passes, { seen, enough: ROOM_ENOUGH }).length;
  };
  const distance = ({ x, y }: Point) => Math.abs(x - heart.x) + Math.abs(y - heart.y);
  function* candidates(): Generator<Point> {
    yield* sites.flatMap((site) => doorstepsOf(site, survey)).sort((a, b) => distance(a) - distance(b));
    for (let ring = 0; ring <= SEARCHED; ring++)
      for (let y = heart.y - ring; y <= heart.y + ring; y++)
        for (let x = heart.x - ring; x <= heart.x + ring; x += Math.abs(y - heart.y) === ring ? 1 : 2 * ring)
          if (x >= 0 && y >= 0 && !isSpot(x, y)) yield { x, y };
  }
  let best: Point | undefined;
  let mostRoom = 0;
  for (const { x, y } of candidates()) {
    const room = isOpen(x, y) ? roomAt({ x, y }) : 0;
    if (room > mostRoom) [best, mostRoom] = [{ x, y }, room];
    if (room >= ROOM_ENOUGH) break;
  }
  return best;
}

/** The node of the largest land that is nearest its middle, or the driest node when all are under water. */
function heartOfLargestLand({ width, drained, dryness, step }: Atlas): Point {
  const land = new CellBits(drained.width, drained.height);
  let driest = 0;
  for (let y = 0; y < land.height; y++) {
    for (let x = 0, node = y * width; x < land.width; x++, node++) {
      if (dryness[node]! > 0) land.add(x, y);
      if (dryness[node]! > dryness[driest]!) driest = node;
    }
  }
  const lands = new Regions(land);
  const [first] = lands.spans()[lands.largest()] ?? [];
  const walk = new Distances(land);
  const largest = walk.spreadFrom(first ? [{ x: first[1], y: first[0] }] : []);
  if (largest.length <= 1) return { x: (driest % width) * step, y: Math.floor(driest / width) * step };
  // A few thousand nodes are enough to tell the middle by.
  const stride = Math.ceil(largest.length / 4096);
  const points = Array.from({ length: Math.ceil(largest.length / stride) }, (_, i) => {
    const node = largest[i * stride]!;
    return { x: walk.xOf(node) * step, y: walk.yOf(node) * step };
  });
  const middleX = points.reduce((sum, { x }) => sum + x, 0) / points.length;
  const middleY = points.reduce((sum, { y }) => sum + y, 0) / points.length;
  const distance = ({ x, y }: Point) => Math.abs(x - middleX) + Math.abs(y - middleY);
  return points.reduce((best, point) => (distance(point) < distance(best) ? point : best));
}

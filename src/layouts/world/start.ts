// Where the player begins: on the largest land, and before a door if there is one near its middle.

import { grown, holds } from "../../core/boxes.ts";
import { DX_BY_SIDE, DY_BY_SIDE, type Point } from "../../core/geometry.ts";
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
  const roomAt = (start: Point) => {
    const queue = [start];
    for (let head = 0; head < queue.length && queue.length < ROOM_ENOUGH; head++) {
      for (let side = 0; side < 4; side++) {
        const [x, y] = [queue[head]!.x + DX_BY_SIDE[side]!, queue[head]!.y + DY_BY_SIDE[side]!];
        const at = (y - around.y) * around.width + x - around.x;
        if (!holds(around, x, y) || seen[at] || !isOpen(x, y)) continue;
        seen[at] = 1;
        queue.push({ x, y });
      }
    }
    return queue.length;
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
  const isWaiting = new Uint8Array(dryness.length + width);
  let driest = 0;
  for (let y = 0; y < drained.height; y++) {
    for (let node = y * width; node < y * width + drained.width; node++) {
      isWaiting[node] = dryness[node]! > 0 ? 1 : 0;
      if (dryness[node]! > dryness[driest]!) driest = node;
    }
  }
  const queue = new Int32Array(dryness.length);
  const offsets = [-width, 1, width, -1];
  let largest = Int32Array.of(driest);
  for (let first = 0, tail = 0; first < dryness.length; first++) {
    if (!isWaiting[first]) continue;
    const start = tail;
    isWaiting[first] = 0;
    queue[tail++] = first;
    for (let head = start; head < tail; head++) {
      for (let side = 0; side < 4; side++) {
        const next = queue[head]! + offsets[side]!; // The grid's spare columns keep this from wrapping.
        if (next < 0 || !isWaiting[next]) continue;
        isWaiting[next] = 0;
        queue[tail++] = next;
      }
    }
    if (tail - start > largest.length) largest = queue.subarray(start, tail);
  }
  // A few thousand nodes are enough to tell the middle by.
  const stride = Math.ceil(largest.length / 4096);
  const points = Array.from({ length: Math.ceil(largest.length / stride) }, (_, i) => {
    const node = largest[i * stride]!;
    return { x: (node % width) * step, y: Math.floor(node / width) * step };
  });
  const middleX = points.reduce((sum, { x }) => sum + x, 0) / points.length;
  const middleY = points.reduce((sum, { y }) => sum + y, 0) / points.length;
  const distance = ({ x, y }: Point) => Math.abs(x - middleX) + Math.abs(y - middleY);
  return points.reduce((best, point) => (distance(point) < distance(best) ? point : best));
}

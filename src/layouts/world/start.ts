// Where the player begins: on the largest land, at a prefab's spawn point, or else before a door near its middle.

import { grown, holds } from "../../core/boxes.ts";
import { DX_BY_SIDE, DY_BY_SIDE, type Point } from "../../core/geometry.ts";
import { flood } from "../../grid/flood.ts";
import { VOID } from "../../level/cells.ts";
import type { Start } from "./plan.ts";
import { doorstepsOf } from "./roads/doorsteps.ts";
import type { Mainland } from "./settle/mainland.ts";
import type { Settlement } from "./settle/settlement.ts";
import type { SiteJudge } from "./settle/site-judge.ts";

const SEARCHED = 48;
const FARTHEST_SPAWN = 512;
/** A start from which this many cells can be walked to is not in a pocket. */
const ROOM_ENOUGH = 1500;

export function startOf(
  survey: SiteJudge,
  mainland: Mainland,
  settlement: Settlement,
  isSpot: (x: number, y: number) => boolean,
): Start | undefined {
  const heart = mainland.heart();
  const distance = ({ x, y }: Point) => Math.abs(x - heart.x) + Math.abs(y - heart.y);
  const [spawn] = spawnsNear(heart, survey, mainland, settlement).sort((a, b) => distance(a) - distance(b));
  if (spawn) return spawn;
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
    const room = isOpen(x, y) && mainland.mayStartAt({ x, y }) ? roomAt({ x, y }) : 0;
    if (room > mostRoom) [best, mostRoom] = [{ x, y }, room];
    if (room >= ROOM_ENOUGH) break;
  }
  return best && { ...best, facing: "south" };
}

/** Those on the mainland, of what is planned for the whole map and of what stands within an area's length of a point. */
function spawnsNear(point: Point, survey: SiteJudge, mainland: Mainland, settlement: Settlement): Start[] {
  const { prefabs, area } = survey.plan;
  if (!prefabs.some(({ shapes }) => shapes[0]?.spawn)) return [];
  const around = grown({ ...point, width: 1, height: 1 }, Math.min(FARTHEST_SPAWN, Math.max(area.width, area.height)));
  return [...settlement.planned.sites, ...settlement.sitesIn(around)].flatMap((site) => {
    const { spawn, cells } = site.shape;
    if (!spawn || site.prefab.access === "island") return [];
    const start = { ...spawn, x: site.x + spawn.x, y: site.y + spawn.y };
    const canStand = cells[spawn.y * site.width + spawn.x] !== VOID || survey.isWalkable(start.x, start.y);
    return canStand && (site.prefab.access === "walk" || mainland.leadsTo(site)) ? [start] : [];
  });
}

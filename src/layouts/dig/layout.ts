import type { Point } from "../../core/geometry.ts";
import { countFrequency, countRefusal, type Report } from "../../core/report.ts";
import { linksOf } from "../../drawing/stamp-prefab.ts";
import { DOOR } from "../../level/cells.ts";
import type { Level } from "../../level/level.ts";
import type { Run } from "../../pipeline/pass.ts";
import { clearChambers } from "./chambers.ts";
import { enlistBorderCrawlers, enlistDesignCrawler, enlistTunnelCrawlers } from "./crawler-sources.ts";
import { DigGrid, ROOM_REFUSALS, SIZE_CLASSES } from "./dig-grid.ts";
import { CELL_BITS, isWalkable, OCCUPIED, splitGround } from "./ground.ts";
import { findLabyrinthRooms, type Search } from "./labyrinth-rooms.ts";
import type { DigPlan } from "./plan.ts";
import { layStartingMap } from "./starting-map.ts";
import { enlistDesignTunneler } from "./tunneler.ts";
import { fillAbandoned } from "./tunnels.ts";

const layOutDig: Run<DigPlan> = (draft, plan, job) => {
  const site = new DigGrid(plan, job);
  const spawn = layStartingMap(site);
  for (const builder of plan.builders) {
    if (builder.type === "crawler") enlistDesignCrawler(site, builder);
    else enlistDesignTunneler(site, builder);
  }
  enlistBorderCrawlers(site);
  runGenerations(site);
  fillAbandoned(site);
  clearChambers(site, job.report);
  reportRooms(site, findLabyrinthRooms(site), job.report);

  const start = startNear(site, spawn ?? plan.start);
  draft.layFloor(0, site.floor, splitGround(site.ground));
  for (const { prefab, x, y } of plan.drawnRooms)
    for (const link of linksOf(prefab, { floor: 0, x, y })) draft.addLink(link);
  draft.setStart(start);
};
export default layOutDig;

function runGenerations(site: DigGrid): void {
  const { sites } = site.plan.crawlers;
  let sitesDue = sites.count > 0;
  for (; ; site.generation++) {
    runGeneration(site);
    const isLast = () => site.generation + 1 >= site.waitingByGeneration.length;
    if (sitesDue && (site.generation === sites.generation || isLast())) {
      sitesDue = false;
      enlistTunnelCrawlers(site);
    }
    if (isLast()) return;
  }
}

/** Its builders take a turn each, round after round, until the last is gone. Children with no delay join in. */
function runGeneration(site: DigGrid): void {
  const builders = site.waitingByGeneration[site.generation];
  if (!builders) return;
  for (let round = 0; builders.length > 0; round++) {
    let living = 0;
    for (let i = 0; i < builders.length; i++) {
      const builder = builders[i]!;
      site.actor = builder;
      if (builder.dormancy > round || builder.act(site)) builders[living++] = builder;
    }
    while (builders.length > living) builders.pop();
  }
}

function reportRooms(site: DigGrid, search: Search, report: Report): void {
  for (const [sizeClass, size] of SIZE_CLASSES.entries()) {
    const subject = `${size}-room`;
    for (const [index, rule] of ROOM_REFUSALS.entries())
      countRefusal(report, subject, rule, site.refusals[sizeClass * ROOM_REFUSALS.length + index]);
    const placed = site.roomsByClass[sizeClass]!;
    countFrequency(report, "dungeon rooms", size, { asked: site.roomiesByClass[sizeClass]!, placed });
    const asked = site.plan.rooms.labyrinthCaps[sizeClass]!;
    countFrequency(report, "labyrinth rooms", size, { asked, placed: search.foundByClass[sizeClass]! });
  }
  for (const [rule, times] of Object.entries(search.passedOver)) countRefusal(report, "labyrinth-room", rule, times);
}

/** The nearest free cell, in rings that grow from the wanted one. */
function startNear({ ground, plan, floor }: DigGrid, wanted: Point): Level["start"] {
  const { width, height, start } = plan;
  const sealed = floor.rooms.filter((room) => room.decorative).flatMap((room) => room.spans);
  for (let distance = 0; distance < width + height; distance++) {
    for (let y = Math.max(0, wanted.y - distance); y <= Math.min(height - 1, wanted.y + distance); y++) {
      const across = distance - Math.abs(y - wanted.y);
      for (let x = wanted.x - across; x <= wanted.x + across; x += 2 * across || 1) {
        const here = x >= 0 && x < width ? ground[y * width + x]! : 0;
        if (!isWalkable(here) || here & OCCUPIED || (here & CELL_BITS) === DOOR) continue;
        if (!sealed.some(([row, first, last]) => row === y && first <= x && x <= last))
          return { floor: 0, x, y, facing: start.facing };
      }
    }
  }
  return null;
}

// The crawlers that have no parent: the design's own, those of the border, and those set down in tunnels.
import { DX_BY_SIDE, DY_BY_SIDE } from "../../core/geometry.ts";
import { WALL } from "../../level/cells.ts";
import { Crawler } from "./crawler.ts";
import { BACK, type DigGrid } from "./dig-grid.ts";
import { BUILDABLE, TUNNEL } from "./ground.ts";
import type { CrawlerGenes, CrawlerPlan } from "./plan.ts";

const FROM_CORNER = 2;
/** The search for sites gives up after so many lines in a row without one. */
const MOST_EMPTY_LINES = 200;

export function enlistDesignCrawler(site: DigGrid, plan: CrawlerPlan): void {
  const { twin } = plan;
  const closed = twin ? site.roll(50) : plan.closed;
  for (const member of twin ? [plan, twin] : [plan]) {
    const { x, y } = member;
    const crawler = new Crawler(x, y, member.side, member.genes);
    crawler.heading = member.heading;
    crawler.dormancy = member.dormancy;
    crawler.maxAge = member.maxAge;
    crawler.step = member.step;
    crawler.corridor = member.corridor;
    crawler.closed = member === plan ? closed : !closed;
    site.enlist(crawler, member.generation);
    if (twin && site.traitsAt(member, 0, 0) & BUILDABLE) site.paint(x, y, x, y, WALL);
  }
}

export function enlistBorderCrawlers(site: DigGrid): void {
  const { rng, plan } = site;
  const { width, height } = plan;
  const { per1000, genes } = plan.crawlers.border;
  for (let generation = 0; generation < per1000.length; generation++) {
    for (let axis = 0; axis < 2; axis++) {
      const length = axis ? height : width;
      const expected = (length * per1000[generation]!) / 1000;
      const count = expected >= 1 ? Math.floor(expected) : Number(rng.chance(expected));
      for (let i = 0; i < 2 * count; i++) {
        const side = axis + (i & 1) * BACK;
        const along = rng.between(FROM_CORNER, length - 1 - FROM_CORNER);
        const x = axis ? (side === 1 ? 0 : width - 1) : along;
        const y = axis ? along : side === 2 ? 0 : height - 1;
        new Crawler(x, y, side, scattered(site, genes)).enlistIn(site, generation);
      }
    }
  }
}

/** Each gene from the widest range inside 0-100 that is centred on its mean. */
function scattered({ rng }: DigGrid, means: CrawlerGenes): CrawlerGenes {
  const around = (mean: number) => rng.between(Math.max(0, 2 * mean - 100), Math.min(100, 2 * mean));
  return {
    oneChildStraight: around(means.oneChildStraight),
    twoChildrenStraight: around(means.twoChildrenStraight),
    oneChildTurning: around(means.oneChildTurning),
    twoChildrenTurning: around(means.twoChildrenTurning),
    turn: around(means.turn),
  };
}

/** Each site becomes a pillar that sends out four crawlers in the next generation. */
export function enlistTunnelCrawlers(site: DigGrid): void {
  const { count, maxAge, step, closed, genes } = site.plan.crawlers.sites;
  const { width } = site.floor;
  site.actor = "tunnel-site";
  for (let placed = 0, emptyLines = 0; placed < count && emptyLines < MOST_EMPTY_LINES; ) {
    const direction = site.rng.below(4);
    const cell = firstSiteOnLine(site, direction);
    emptyLines = cell < 0 ? emptyLines + 1 : 0;
    if (cell < 0) continue;
    placed++;
    const x = cell % width;
    const y = (cell / width) | 0;
    site.paint(x, y, x, y, WALL);
    for (let turn = 0; turn < 4; turn++) {
      const crawler = new Crawler(x, y, (direction + turn) & 3, genes);
      crawler.heading = 1 << direction;
      crawler.maxAge = maxAge;
      crawler.step = step;
      crawler.corridor = 1;
      crawler.closed = turn === BACK && site.roll(closed);
      site.enlist(crawler, site.generation + 1);
    }
  }
}

/** The first cell with tunnel all round it on a line from a random point, or -1. */
function firstSiteOnLine({ ground, rng, floor: { width, height } }: DigGrid, side: number): number {
  const isTunnelRow = (cell: number) =>
    ground[cell] === TUNNEL && ground[cell - 1] === TUNNEL && ground[cell + 1] === TUNNEL;
  let x = rng.between(1, width - 2);
  let y = rng.between(1, height - 2);
  for (; x > 0 && y > 0 && x < width - 1 && y < height - 1; x += DX_BY_SIDE[side]!, y += DY_BY_SIDE[side]!) {
    const cell = y * width + x;
    if (isTunnelRow(cell) && isTunnelRow(cell - width) && isTunnelRow(cell + width)) return cell;
  }
  return -1;
}

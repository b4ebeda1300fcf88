// The land that the player starts on: the largest that can be walked over before anything is built.

import { grown, shared, spanning } from "../../../core/boxes.ts";
import { type Box, DX_BY_SIDE, DY_BY_SIDE, type Point } from "../../../core/geometry.ts";
import { MAX_CELLS } from "../../../core/limits.ts";
import { CellBits } from "../../../grid/cell-bits.ts";
import { NO_REGION, Regions } from "../../../grid/regions.ts";
import { doorstepsOf } from "../roads/doorsteps.ts";
import { HOLDS_CLIFF, HOLDS_WATER } from "../terrain/terrain.ts";
import { type Links, linksFrom } from "./links.ts";
import { cellOf, type PrefabSite } from "./site.ts";
import type { SiteJudge } from "./site-judge.ts";

/** On a world too large to make whole, the land is followed this far from a door. */
const FOLLOWED = 16;
/** A few thousand nodes are enough to tell the middle by. */
const NODES_FOR_MIDDLE = 4096;

/**
 * It is known cell by cell on a map that can be made whole, if any prefab minds. Otherwise it is the largest land of the
 * atlas, and a door is on it when the ground from the door leads out into that land.
 */
export class Mainland {
  private readonly survey: SiteJudge;
  private readonly isExact: boolean;
  /** Of cells when it is exact, and else of the nodes of the atlas. */
  private readonly lands: Regions;
  private readonly main: number;
  private links: Links | undefined;

  constructor(survey: SiteJudge) {
    const { map, plan } = survey;
    const { drained, dryness, width, detailHeight } = survey.terrain.atlas;
    const isMinded = plan.prefabs.some(({ access }) => access);
    this.survey = survey;
    this.isExact = isMinded && map.width * map.height <= MAX_CELLS;
    // Between two nodes this dry, the fine noise cannot put standing water.
    const dry = isMinded ? detailHeight : 0;
    this.lands = new Regions(
      this.isExact ? survey.walkableIn(map) : CellBits.where(drained, (_, x, y) => dryness[y * width + x]! > dry),
    );
    this.main = this.lands.largest();
  }

  leadsTo(site: PrefabSite): boolean {
    const ways = this.waysInto(site);
    return ways.length > 0 && ways.some((point) => this.holds(point));
  }

  mayStartAt(point: Point): boolean {
    return !this.isExact || this.holds(point);
  }

  /** The bridges and ramps that would join a site to it, if short ones can. */
  linksTo(site: PrefabSite): Box[] | undefined {
    if (!this.isExact || this.main === NO_REGION) return undefined;
    this.links ??= linksFrom(this.lands, this.main);
    const { links } = this;
    return this.waysInto(site)
      .map(({ x, y }) => links(this.lands.at(x, y)))
      .find(Boolean);
  }

  /** About how many of the cells of a box it has. */
  cellsIn({ x: west, y: north, width, height }: Box): number {
    const step = 2 * this.survey.terrain.atlas.step;
    let [all, ours] = [0, 0];
    for (let y = north; y < north + height; y += step)
      for (let x = west; x < west + width; x += step, all++) if (this.isNear(x, y)) ours++;
    return (width * height * ours) / all;
  }

  /** A point of it near its middle, or the driest node when all are under water. */
  heart(): Point {
    const { drained, dryness, width, step } = this.survey.terrain.atlas;
    const points: Point[] = [];
    const widest = step * Math.ceil(Math.sqrt((drained.width * drained.height) / NODES_FOR_MIDDLE));
    // Each look is closer than the last, so that a small land is found too.
    for (let stride = widest; points.length === 0 && stride >= 1; stride >>= 1)
      for (let y = 0; y < drained.height * step && this.main !== NO_REGION; y += stride)
        for (let x = 0; x < drained.width * step; x += stride) if (this.isNear(x, y)) points.push({ x, y });
    if (points.length === 0) {
      const driest = dryness.reduce((best, value, node) => (value > dryness[best]! ? node : best), 0);
      return { x: (driest % width) * step, y: Math.floor(driest / width) * step };
    }
    const middleX = points.reduce((sum, { x }) => sum + x, 0) / points.length;
    const middleY = points.reduce((sum, { y }) => sum + y, 0) / points.length;
    const distance = ({ x, y }: Point) => Math.abs(x - middleX) + Math.abs(y - middleY);
    return points.reduce((best, point) => (distance(point) < distance(best) ? point : best));
  }

  /** Its doorsteps or, for what has no way in, the cells round it. */
  private waysInto(site: PrefabSite): Point[] {
    const doorsteps = doorstepsOf(site, this.survey);
    if (site.shape.gates.length > 0) return doorsteps;
    const { x, y, width, height } = site;
    const around: Point[] = [];
    for (let column = x; column < x + width; column++)
      around.push({ x: column, y: y - 1 }, { x: column, y: y + height });
    for (let row = y; row < y + height; row++) around.push({ x: x - 1, y: row }, { x: x + width, y: row });
    return around.filter((point) => this.survey.isWalkable(point.x, point.y));
  }

  /** Whether it has a cell or, when it is not exact, the node before the cell. */
  private isNear(x: number, y: number): boolean {
    const step = this.isExact ? 1 : this.survey.terrain.atlas.step;
    return this.main !== NO_REGION && this.lands.at(Math.floor(x / step), Math.floor(y / step)) === this.main;
  }

  /** The usual case, which needs little terrain: a straight walk as far as the land is followed, ending deep in it. */
  private leadsStraightIn(point: Point, side: number): boolean {
    const { survey } = this;
    const { step } = survey.terrain.atlas;
    const end = { x: point.x + DX_BY_SIDE[side]! * FOLLOWED, y: point.y + DY_BY_SIDE[side]! * FOLLOWED };
    const walk = spanning(cellOf(point), cellOf(end));
    const isDeep = [0, step].every(
      (east) => this.isNear(end.x + east, end.y) && this.isNear(end.x + east, end.y + step),
    );
    return isDeep && survey.isInside(walk) && survey.terrain.flagsIn(walk, HOLDS_WATER | HOLDS_CLIFF) === 0;
  }

  private holds(point: Point): boolean {
    if (this.isExact) return this.isNear(point.x, point.y);
    if (DX_BY_SIDE.some((_, side) => this.leadsStraightIn(point, side))) return true;
    const { step } = this.survey.terrain.atlas;
    const frame = shared(grown(cellOf(point), FOLLOWED), this.survey.map);
    const near = new Regions(this.survey.walkableIn(frame));
    const own = near.at(point.x - frame.x, point.y - frame.y);
    if (own === NO_REGION || 3 * near.areas()[own]! < frame.width * frame.height) return false;
    for (let y = Math.ceil(frame.y / step) * step; y < frame.y + frame.height; y += step)
      for (let x = Math.ceil(frame.x / step) * step; x < frame.x + frame.width; x += step)
        if (near.at(x - frame.x, y - frame.y) === own && this.isNear(x, y)) return true;
    return false;
  }
}

// Judges a site by the terrain alone.

import { boxOf, grown, shared } from "../../../core/boxes.ts";
import { type Box, DX_BY_SIDE, DY_BY_SIDE, type Point } from "../../../core/geometry.ts";
import { inRange, type Range, UNLIMITED } from "../../../core/range.ts";
import { CellBits } from "../../../grid/cell-bits.ts";
import { DECK, VOID, walkableByType } from "../../../level/cells.ts";
import { isWater, type Shape, TOP, type WorldPlan } from "../plan.ts";
import { HOLDS_CLIFF, HOLDS_LAND, HOLDS_WATER, type Terrain } from "../terrain/terrain.ts";
import { type PrefabSite, type SiteRule, siteOf } from "./site.ts";

/** How far a crossing or a shore prefab looks for its water from the point that it was offered. */
export const SLIDE = 12;
const MOST_SAMPLES = 97;

export class SiteJudge {
  readonly terrain: Terrain;
  readonly plan: WorldPlan;
  readonly map: Box;
  private readonly walkable: Uint8Array;
  private readonly scratch: Uint8Array;

  constructor(plan: WorldPlan, terrain: Terrain) {
    this.plan = plan;
    this.terrain = terrain;
    this.map = boxOf(plan);
    this.walkable = walkableByType(plan.legend);
    const areas = plan.prefabs.map(({ shapes }) => shapes[0]?.cells.length ?? 0);
    this.scratch = new Uint8Array(Math.max(0, ...areas));
  }

  isWalkable(x: number, y: number): boolean {
    return this.isOnMap(x, y) && this.walkable[this.terrain.cellAt(x, y)] === 1;
  }

  /** The bare land of a box that can be walked on. */
  walkableIn(box: Box): CellBits {
    const cells = this.terrain.cellsOf(box, new Uint8Array(box.width * box.height));
    return CellBits.ofTypes({ width: box.width, height: box.height, cells }, this.walkable);
  }

  /** Where a prefab would stand when offered a point. `choice` is a random number. Undefined where it has no site. */
  siteAt(index: number, point: Point, choice: number): PrefabSite | undefined {
    const prefab = this.plan.prefabs[index]!;
    const { shapes } = prefab;
    const centred = (shape: Shape, { x, y }: Point) =>
      siteOf(index, prefab, shape, x - (shape.width >> 1), y - (shape.height >> 1));
    const shape = shapes[choice % shapes.length]!;
    if (prefab.span) return this.astride(centred(shape, point), point);
    if (prefab.ground !== "shore") return centred(shape, point);
    const shore = this.shoreNear(point);
    if (!shore) return centred(shape, point);
    const sites = shapes.map((_, i) => centred(shapes[(choice + i) % shapes.length]!, shore));
    const scores = sites.map((site) => this.shoreScore(site));
    return sites[scores.indexOf(Math.max(...scores))];
  }

  refusalOf(site: PrefabSite): SiteRule | undefined {
    const { prefab, x, y } = site;
    if (!this.isInside(site, prefab.edge)) return "edge";
    const flags = this.terrain.flagsIn(site, HOLDS_WATER | HOLDS_LAND);
    const ground = flags === HOLDS_WATER ? "water" : flags & HOLDS_WATER ? "shore" : "land";
    if (prefab.ground !== "any" && prefab.ground !== ground) return "ground";
    if (this.terrain.flagsIn(site, HOLDS_CLIFF)) return "cliff";
    if (prefab.span && !spansWater(site, this.terrain.cellsOf(site, this.scratch), prefab.span)) return "span";
    const band = this.bandRefusal(site);
    if (band) return band;
    if (this.biomeWeight(site) === 0) return "biome";
    if (prefab.water && !this.isInWaterBand(site, prefab.water)) return "water";
    const { gates, doors } = site.shape;
    if (prefab.ground !== "land" && !prefab.span) return undefined;
    const isOpen = (gate: Point) => this.isWalkable(x + gate.x, y + gate.y);
    return gates.length === 0 || (doors.length || prefab.span ? gates.every(isOpen) : gates.some(isOpen))
      ? undefined
      : "door";
  }

  /** What multiplies a prefab's weight at a point. Where its biomes rule it out it is drawn all the same, to be refused. */
  oddsAt(index: number, point: Point, choice: number): number {
    const site = this.plan.prefabs[index]!.weightByBiome && this.siteAt(index, point, choice);
    return (site && this.isInside(site) && this.biomeWeight(site)) || 1;
  }

  private biomeWeight({ prefab, x, y, width, height }: PrefabSite): number {
    return prefab.weightByBiome?.[this.terrain.biomeAt(x + (width >> 1), y + (height >> 1))] ?? 1;
  }

  isInside({ x, y, width, height }: Box, edge = 0): boolean {
    return Math.min(x, y, this.map.width - x - width, this.map.height - y - height) >= edge;
  }

  private bandRefusal(site: PrefabSite): SiteRule | undefined {
    const { slope, elevation } = site.prefab;
    if (slope.min + elevation.min === 0 && slope.max + elevation.max === 2 * TOP) return undefined;
    const heights = this.terrain.elevationOf(site, this.scratch);
    let lowest = TOP;
    let highest = 0;
    for (let at = 0; at < site.width * site.height; at++) {
      lowest = Math.min(lowest, heights[at]!);
      highest = Math.max(highest, heights[at]!);
    }
    if (!inRange(highest - lowest, slope)) return "slope";
    return lowest < elevation.min || highest > elevation.max ? "elevation" : undefined;
  }

  private isInWaterBand(site: PrefabSite, { min, max }: Range): boolean {
    const hasWaterWithin = (gap: number) =>
      this.terrain.flagsIn(shared(grown(site, gap + 1), this.map), HOLDS_WATER) !== 0;
    return (min === 0 || !hasWaterWithin(min - 1)) && (max === UNLIMITED || hasWaterWithin(max));
  }

  private isWet(x: number, y: number): boolean {
    return this.isOnMap(x, y) && this.terrain.isWet(x, y);
  }

  private isOnMap(x: number, y: number): boolean {
    return x >= 0 && y >= 0 && x < this.map.width && y < this.map.height;
  }

  /** Slides a crossing along its axis until it is centred on the nearest water. */
  private astride(site: PrefabSite, { x, y }: Point): PrefabSite | undefined {
    const { across } = site.shape;
    const length = across ? site.width : site.height;
    const isWet = (along: number) => (across ? this.isWet(x + along, y) : this.isWet(x, y + along));
    let first = 0;
    while (!isWet(first) && first >= -SLIDE) first = first > 0 ? -first : 1 - first;
    if (first > SLIDE || !isWet(first)) return undefined;
    let last = first;
    while (last - first < length && isWet(last + 1)) last++;
    while (last - first < length && isWet(first - 1)) first--;
    const start = (first + last + 1 - length) >> 1;
    if (across) site.x = x + start;
    else site.y = y + start;
    return site;
  }

  /** The first cell of water at the nearest shore to the north, east, south or west. */
  private shoreNear({ x, y }: Point): Point | undefined {
    const startsWet = this.isWet(x, y);
    for (let distance = 1; distance <= SLIDE; distance++) {
      for (let side = 0; side < 4; side++) {
        const [dx, dy] = [DX_BY_SIDE[side]!, DY_BY_SIDE[side]!];
        if (this.isWet(x + dx * distance, y + dy * distance) === startsWet) continue;
        const steps = startsWet ? distance - 1 : distance;
        return { x: x + dx * steps, y: y + dy * steps };
      }
    }
    return undefined;
  }

  /** Higher the more of its deck is over water, the rest of it on land, and its ways in on the bank. */
  private shoreScore(site: PrefabSite): number {
    if (!this.isInside(site)) return 0;
    const drawn = site.shape.cells;
    const stride = Math.ceil(drawn.length / MOST_SAMPLES);
    let score = 0;
    for (let at = 0; at < drawn.length; at += stride) {
      if (drawn[at] === VOID) continue;
      const row = (at / site.width) | 0;
      if ((drawn[at] === DECK) === this.terrain.isWet(site.x + at - row * site.width, site.y + row)) score++;
    }
    const canEnter = site.shape.gates.some((gate) => this.isWalkable(site.x + gate.x, site.y + gate.y));
    return canEnter ? score + drawn.length : score;
  }
}

/** Every lane has a bank at each end, and between them one stretch of water of a width in the span. */
function spansWater({ width, height, shape }: PrefabSite, cells: Uint8Array, span: Range): boolean {
  const [lanes, length, laneStep, step] = shape.across ? [height, width, width, 1] : [width, height, 1, width];
  for (let lane = 0; lane < lanes; lane++) {
    let wet = 0;
    let last = -1;
    for (let along = 0; along < length; along++) {
      if (!isWater(cells[lane * laneStep + along * step]!)) continue;
      if (along === 0 || along === length - 1 || (wet > 0 && last !== along - 1)) return false;
      wet++;
      last = along;
    }
    if (wet === 0 || !inRange(wet, span)) return false;
  }
  return true;
}

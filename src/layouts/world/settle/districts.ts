// Cuts the map into squares so large that a structure can only object to those in the eight around its own.

import { boxOf, shared } from "../../../core/boxes.ts";
import type { Box } from "../../../core/geometry.ts";
import { UNLIMITED } from "../../../core/range.ts";
import type { PrefabPlan, WorldPlan } from "../plan.ts";
import type { Atlas } from "../terrain/atlas.ts";
import { DETOUR_ROUND } from "./cutoff.ts";
import { SLIDE } from "./site-judge.ts";

const SMALLEST = 64;
/** How much of a site open water is worth when nothing can stand in it. Not 0, so that a map of water has a log. */
const WATER_SHARE = 0.01;

/** A prefab with a ceiling is planned for the whole map; the others go into the lottery of each district. */
export const isCapped = ({ most }: PrefabPlan): boolean => most !== UNLIMITED;
export const isCappedByArea = ({ mostPerArea }: PrefabPlan): boolean => mostPerArea !== UNLIMITED;
export const standsAlone = ({ idle, isTownOnly }: PrefabPlan): boolean => !idle && !isTownOnly;
export const isInLottery = (prefab: PrefabPlan): boolean =>
  standsAlone(prefab) && !isCapped(prefab) && !isCappedByArea(prefab);

export class Districts {
  readonly side: number;
  readonly columns: number;
  readonly rows: number;
  /** How far a footprint from the lottery can reach out of its district. */
  readonly overhang: number;
  /** How far from its footprint one can mind what stands. */
  readonly reach: number;
  /** How many sites the lottery aims at in each. */
  readonly aims: Int32Array;
  private readonly map: Box;

  constructor(plan: WorldPlan, atlas: Atlas) {
    const entrants = plan.prefabs.filter(isInLottery);
    this.map = boxOf(plan);
    this.overhang = Math.max(0, ...entrants.map(overhangOf));
    const members = entrants.some(({ town }) => town) ? plan.prefabs : entrants;
    this.reach = Math.max(DETOUR_ROUND, ...members.map((prefab) => prefab.reach));
    this.side = Math.max(SMALLEST, Math.ceil((2 * this.overhang + this.reach + 1) / 16) * 16);
    this.columns = Math.ceil(plan.width / this.side);
    this.rows = Math.ceil(plan.height / this.side);
    this.aims = this.shareOut(plan, atlas);
  }

  boxOf(district: number): Box {
    const { side, columns } = this;
    const square = {
      x: (district % columns) * side,
      y: Math.floor(district / columns) * side,
      width: side,
      height: side,
    };
    return shared(square, this.map);
  }

  at(x: number, y: number): number {
    return Math.floor(y / this.side) * this.columns + Math.floor(x / this.side);
  }

  under(box: Box): number[] {
    const { x, y, width, height } = shared(box, this.map);
    const districts: number[] = [];
    for (let row = Math.floor(y / this.side); row * this.side < y + height; row++)
      for (let column = Math.floor(x / this.side); column * this.side < x + width; column++)
        districts.push(row * this.columns + column);
    return districts;
  }

  /** Districts are settled in four turns, and no two of one turn touch. So none depends on one more than three away. */
  turnOf(district: number): number {
    return ((district % this.columns) & 1) + 2 * (Math.floor(district / this.columns) & 1);
  }

  /** Shares the map's sites among the districts by how much ground each has to build on. */
  private shareOut({ prefabs, density, width, height }: WorldPlan, atlas: Atlas): Int32Array {
    const floats = prefabs.some(({ idle, ground, span }) => !idle && !span && (ground === "water" || ground === "any"));
    const { drained, step, dryness } = atlas;
    const room = new Float64Array(this.columns * this.rows);
    let total = 0;
    for (let y = 0; y < drained.height; y++) {
      for (let x = 0; x < drained.width; x++) {
        const share = floats || dryness[y * atlas.width + x]! > 0 ? 1 : WATER_SHARE;
        room[this.at(Math.min(width - 1, x * step), Math.min(height - 1, y * step))]! += share;
        total += share;
      }
    }
    const perRoom = Math.round((density * width * height) / 1000) / total;
    let running = 0;
    return Int32Array.from(room, (share) => {
      const before = Math.round(running);
      running += share * perRoom;
      return Math.round(running) - before;
    });
  }
}

/** How far a footprint can reach from the point that it was offered. */
export function overhangOf({ shapes, span, ground, town }: PrefabPlan): number {
  const { width, height } = shapes[0]!;
  const side = Math.max(width, height);
  return (town?.radius ?? 0) + (span ? SLIDE + side + 2 : (side >> 1) + 1 + (ground === "shore" ? SLIDE : 0));
}

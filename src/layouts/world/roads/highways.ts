// The roads between towns.

import { grown, holds, shared } from "../../../core/boxes.ts";
import type { Box, Point } from "../../../core/geometry.ts";
import type { Finding } from "../../../core/report.ts";
import { UnionFind } from "../../../grid/union-find.ts";
import { Cache } from "../cache.ts";
import type { Settlement } from "../settle/settlement.ts";
import { cellOf, distanceSquared, overlaps, type PrefabSite } from "../settle/site.ts";
import type { SiteJudge } from "../settle/site-judge.ts";
import {
  corridorOf,
  DETOUR,
  isAnyBetween,
  keyOf,
  LONG_PATIENCE,
  lensOf,
  packed,
  ROADS_KEPT,
  withWays,
} from "./pairs.ts";
import type { Router } from "./route.ts";

/** How far one may stray to get round a bay or a lake. */
const ROUND_WATER = 96;

type Visit = (from: PrefabSite, to: PrefabSite, road: Uint16Array) => void;

export class Highways {
  private readonly survey: SiteJudge;
  private readonly settlement: Settlement;
  private readonly router: Router;
  private readonly reach: number;
  /** Empty where no way was found, and null where a third town lies between the two. */
  private readonly roadByTowns = new Cache<Uint16Array | null>(ROADS_KEPT);

  constructor(survey: SiteJudge, settlement: Settlement, router: Router) {
    this.survey = survey;
    this.settlement = settlement;
    this.router = router;
    this.reach = survey.plan.highwayReach;
  }

  /** Those that may stray into a box, as pairs of x and y. */
  over(box: Box): Uint16Array[] {
    const roads: Uint16Array[] = [];
    if (this.reach > 0) this.forEachOver(box, (_from, _to, road) => roads.push(road));
    return roads;
  }

  /** Names the neighbours that no road joins, and the towns that have no neighbour. It needs the whole map. */
  notes(): Finding[] {
    const { map } = this.survey;
    const towns = this.reach > 0 ? this.settlement.townsIn(map) : [];
    if (towns.length < 2) return [];
    const numbers = new Map(towns.map(({ town }, index) => [town!.id, index]));
    const numberOf = ({ town }: PrefabSite) => numbers.get(town!.id)!;
    const joined = new UnionFind(towns.length);
    const lone = new Set(numbers.values());
    const parted: [PrefabSite, PrefabSite][] = [];
    this.forEachOver(map, (from, to, road) => {
      for (const each of [from, to]) lone.delete(numberOf(each));
      if (road.length > 0) joined.join(numberOf(from), numberOf(to));
      else parted.push([from, to]);
    });
    const nameOf = ({ town }: PrefabSite) => `${town!.name} (${town!.id})`;
    const noteOn = ({ town }: PrefabSite, message: string): Finding => {
      const { id: subject, x, y } = town!;
      return { severity: "note", rule: "highway", subject, message, at: { floor: 0, x, y } };
    };
    const [blocked, far] = ["water or cliffs lie between them", `there is none within ${this.reach} cells`];
    return [
      ...parted
        .filter(([from, to]) => joined.rootOf(numberOf(from)) !== joined.rootOf(numberOf(to)))
        .map(([from, to]) => noteOn(from, `No highway joins ${nameOf(from)} and ${nameOf(to)}: ${blocked}.`)),
      ...[...lone].map((i) => noteOn(towns[i]!, `No highway joins ${nameOf(towns[i]!)} to another town: ${far}.`)),
    ];
  }

  private forEachOver(box: Box, visit: Visit): void {
    const { reach, roadByTowns } = this;
    const { map } = this.survey;
    // They come from north to south.
    const towns = this.settlement.townsIn(grown(box, reach + DETOUR + 1));
    for (let first = 0; first < towns.length; first++) {
      const from = towns[first]!;
      for (let next = first + 1; next < towns.length && towns[next]!.y - from.y <= reach; next++) {
        const to = towns[next]!;
        if (distanceSquared(from, to) > reach * reach || !overlaps(corridorOf(from, to, map, ROUND_WATER), box))
          continue;
        if (isAnyBetween(towns, from, to)) continue;
        const widest = this.wideCorridorOf(from, to);
        if (!overlaps(widest ?? corridorOf(from, to, map), box)) continue;
        const key = keyOf(from, to, map);
        let road = roadByTowns.get(key);
        if (road === undefined) road = roadByTowns.set(key, this.lay(from, to, widest));
        if (road) visit(from, to, road);
      }
    }
  }

  /** For towns with standing water between them. All of it is so near both that whoever asks about it finds them. */
  private wideCorridorOf(from: Point, to: Point): Box | undefined {
    const { dryness, width, step } = this.survey.terrain.atlas;
    const samples = Math.ceil(Math.sqrt(distanceSquared(from, to)) / step);
    for (let i = 1; i < samples; i++) {
      const x = Math.round((from.x + ((to.x - from.x) * i) / samples) / step);
      const y = Math.round((from.y + ((to.y - from.y) * i) / samples) / step);
      if (dryness[y * width + x]! > 0) continue;
      const nearBoth = shared(grown(cellOf(from), this.reach + DETOUR), grown(cellOf(to), this.reach + DETOUR));
      return shared(corridorOf(from, to, this.survey.map, ROUND_WATER), nearBoth);
    }
    return undefined;
  }

  private lay(from: PrefabSite, to: PrefabSite, wide: Box | undefined): Uint16Array | null {
    // A town between the two may lie beyond those that were looked at so far.
    if (isAnyBetween(this.settlement.townsIn(lensOf(from, to)), from, to)) return null;
    const way = this.route(from, to, corridorOf(from, to, this.survey.map));
    return packed(way.length === 0 && wide ? this.route(from, to, wide) : way);
  }

  /** From the end of a street of one town to the nearest of the other. */
  private route(from: PrefabSite, to: PrefabSite, corridor: Box): Point[] {
    const exitTo = ({ exits, x, y }: PrefabSite, other: Point) =>
      exits!
        .filter((exit) => holds(corridor, exit.x, exit.y))
        .sort((a, b) => distanceSquared(a, other) - distanceSquared(b, other))[0] ?? { x: x - 1, y: y - 1 };
    const sites = this.settlement.sitesIn(corridor, withWays);
    return this.router.route(exitTo(from, to), exitTo(to, from), corridor, sites, { patience: LONG_PATIENCE });
  }
}

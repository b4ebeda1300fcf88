import { gapBetween, grown } from "../../../core/boxes.ts";
import type { Box } from "../../../core/geometry.ts";
import { streamFor } from "../../../core/random.ts";
import { Cache } from "../cache.ts";
import type { WorldPlan } from "../plan.ts";
import { Builder, type Grounds } from "./builder.ts";
import { planCounts } from "./counts.ts";
import { Districts, isSwept } from "./districts.ts";
import { byPlace, type PrefabSite, SiteIndex } from "./site.ts";

const DISTRICTS_KEPT = 8192;

/** Where the structures stand: those planned for the whole map, and the sweep of each district as it is asked for. */
export class Settlement {
  readonly planned: SiteIndex;
  readonly districts: Districts;
  private readonly seed: string;
  private readonly grounds: Grounds;
  private readonly aims: Int32Array;
  private readonly sitesByDistrict = new Cache<PrefabSite[]>(DISTRICTS_KEPT);

  constructor(plan: WorldPlan, seed: string, grounds: Grounds) {
    this.seed = seed;
    this.grounds = grounds;
    this.districts = new Districts(plan, grounds.survey.terrain.atlas);
    this.planned = planCounts(plan, seed, grounds, this.districts);
    this.aims = plan.prefabs.some(isSwept) ? this.districts.aims.slice() : this.districts.aims.map(() => 0);
    for (const { x, y, width, height } of this.planned.sites)
      this.aims[this.districts.at(x + (width >> 1), y + (height >> 1))]!--;
  }

  /** Every site that overlaps a box, from north to south. */
  sitesIn(box: Box): PrefabSite[] {
    const sites = this.planned.overlapping(box);
    for (const district of this.districts.under(grown(box, this.districts.overhang)))
      for (const site of this.sweptIn(district)) if (gapBetween(site, box) < 0) sites.push(site);
    return sites.sort(byPlace);
  }

  private sweptIn(district: number): PrefabSite[] {
    if (this.aims[district]! <= 0) return [];
    return this.sitesByDistrict.get(district) ?? this.sitesByDistrict.set(district, this.sweep(district));
  }

  private sweep(district: number): PrefabSite[] {
    const { districts } = this;
    const box = districts.boxOf(district);
    const earlier = new SiteIndex();
    for (const other of districts.under(grown(box, 1)))
      if (districts.turnOf(other) < districts.turnOf(district))
        for (const site of this.sweptIn(other)) earlier.add(site);
    const builder = new Builder(this.grounds, [earlier, this.planned], isSwept);
    builder.sweep(box, this.aims[district]!, streamFor(this.seed, "world", "sweep", box.x, box.y), isSwept);
    return builder.placed.sites;
  }
}

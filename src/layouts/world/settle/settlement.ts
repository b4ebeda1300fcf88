import { gapBetween, grown } from "../../../core/boxes.ts";
import type { Box } from "../../../core/geometry.ts";
import { streamFor } from "../../../core/random.ts";
import { Cache } from "../cache.ts";
import type { WorldPlan } from "../plan.ts";
import { Builder, type Grounds } from "./builder.ts";
import { planCounts } from "./counts.ts";
import { Districts, isInLottery } from "./districts.ts";
import { byPlace, type PrefabSite, SiteIndex } from "./site.ts";

const DISTRICTS_KEPT = 8192;
/** Only a salt for the random numbers: another word here would move the structures of every seed. */
const LOTTERY_STREAM = "sweep";

/** Where the structures stand: those planned for the whole map, and the lottery of each district as it is asked for. */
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
    this.aims = plan.prefabs.some(isInLottery) ? this.districts.aims.slice() : this.districts.aims.map(() => 0);
    for (const { x, y, width, height } of this.planned.sites)
      this.aims[this.districts.at(x + (width >> 1), y + (height >> 1))]!--;
  }

  /** Every site that overlaps a box, from north to south. */
  sitesIn(box: Box): PrefabSite[] {
    const sites = this.planned.overlapping(box);
    for (const district of this.districts.under(grown(box, this.districts.overhang)))
      for (const site of this.wonIn(district)) if (gapBetween(site, box) < 0) sites.push(site);
    return sites.sort(byPlace);
  }

  private wonIn(district: number): PrefabSite[] {
    if (this.aims[district]! <= 0) return [];
    return this.sitesByDistrict.get(district) ?? this.sitesByDistrict.set(district, this.holdLottery(district));
  }

  private holdLottery(district: number): PrefabSite[] {
    const { districts } = this;
    const box = districts.boxOf(district);
    const earlier = new SiteIndex();
    for (const other of districts.under(grown(box, 1)))
      if (districts.turnOf(other) < districts.turnOf(district)) for (const site of this.wonIn(other)) earlier.add(site);
    const builder = new Builder(this.grounds, [earlier, this.planned], isInLottery);
    builder.drawLots(
      box,
      this.aims[district]!,
      streamFor(this.seed, "world", LOTTERY_STREAM, box.x, box.y),
      isInLottery,
    );
    return builder.placed.sites;
  }
}

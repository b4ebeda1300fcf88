import { grown, holds } from "../../../core/boxes.ts";
import type { Box } from "../../../core/geometry.ts";
import { streamFor } from "../../../core/random.ts";
import { Cache } from "../cache.ts";
import type { WorldPlan } from "../plan.ts";
import { Areas } from "./areas.ts";
import { Builder } from "./builder.ts";
import { planCounts } from "./counts.ts";
import { Districts, isInLottery } from "./districts.ts";
import type { Grounds } from "./grounds.ts";
import { byPlace, footprintOf, middleOf, overlaps, type PartOf, type PrefabSite, SiteIndex } from "./site.ts";

const DISTRICTS_KEPT = 8192;
/** Only a salt for the random numbers: another word here would move the structures of every seed. */
const LOTTERY_STREAM = "sweep";

/** Where the structures stand: those planned for the whole map and, as they are asked for, for each area and district. */
export class Settlement {
  readonly planned: SiteIndex;
  readonly districts: Districts;
  readonly areas: Areas;
  private readonly grounds: Grounds;
  private readonly plannedTowns = new SiteIndex();
  private readonly hasTownsInLottery: boolean;
  private readonly aims: Int32Array;
  private readonly sitesByDistrict = new Cache<PrefabSite[]>(DISTRICTS_KEPT);

  constructor(plan: WorldPlan, grounds: Grounds) {
    this.grounds = grounds;
    this.districts = new Districts(plan, grounds.survey.terrain.atlas);
    this.areas = new Areas(plan, grounds, () => this.planned);
    this.planned = planCounts(plan, grounds, this.districts, this.areas);
    for (const site of this.planned.sites) if (site.exits) this.plannedTowns.add(site);
    this.hasTownsInLottery = plan.prefabs.some((prefab) => prefab.town && isInLottery(prefab));
    this.aims = plan.prefabs.some(isInLottery) ? this.districts.aims.slice() : this.districts.aims.map(() => 0);
    for (const { x, y, width, height } of this.planned.sites)
      this.aims[this.districts.at(x + (width >> 1), y + (height >> 1))]!--;
  }

  /** Every site that overlaps a box, or whose part does, from north to south. */
  sitesIn(box: Box, partOf: PartOf = footprintOf): PrefabSite[] {
    const sites = this.planned.overlapping(box, partOf);
    for (const area of this.areas.under(box))
      for (const site of area.placed.sites) if (overlaps(partOf(site), box)) sites.push(site);
    for (const district of this.districts.under(grown(box, this.districts.overhang)))
      for (const site of this.wonIn(district)) if (overlaps(partOf(site), box)) sites.push(site);
    return sites.sort(byPlace);
  }

  /** The centres of the towns in a box. */
  townsIn(box: Box): PrefabSite[] {
    const towns = this.plannedTowns.overlapping(box);
    for (const site of this.areas.townsUnder(box)) if (overlaps(site, box)) towns.push(site);
    if (this.hasTownsInLottery)
      for (const district of this.districts.under(grown(box, this.districts.overhang)))
        for (const site of this.wonIn(district)) if (site.exits && overlaps(site, box)) towns.push(site);
    return towns.sort(byPlace);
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
    const byArea = this.areas.under(grown(box, districts.overhang + districts.reach + 1)).map(({ placed }) => placed);
    const taken = byArea.flatMap(({ sites }) => sites.map(middleOf)).filter(({ x, y }) => holds(box, x, y)).length;
    const builder = new Builder(this.grounds, { standing: [earlier, this.planned, ...byArea], isInDraw: isInLottery });
    const rng = streamFor(this.grounds.seed, "world", LOTTERY_STREAM, box.x, box.y);
    builder.drawLots(box, this.aims[district]! - taken, rng, isInLottery);
    return builder.placed.sites;
  }
}

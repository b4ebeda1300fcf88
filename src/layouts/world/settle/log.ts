import { countFrequency, countRefusal, type Finding, type Report } from "../../../core/report.ts";
import type { Floor } from "../../../level/level.ts";
import type { PrefabPlan, WorldPlan } from "../plan.ts";
import type { Witness } from "./grounds.ts";
import type { PrefabSite, SiteRule } from "./site.ts";

/** A rule is one that refused the site. */
export interface Happening {
  site: PrefabSite;
  what: SiteRule | "built" | "taken back";
}

/** Counts what was tried, and words a line for every prefab. */
export class Log implements Witness {
  /** In their order. Kept only for a trace. */
  readonly happenings: Happening[] | undefined;
  private readonly plan: WorldPlan;
  private readonly refusalsByPrefab: Map<SiteRule, number>[];
  private readonly askedByPrefab: Float64Array;

  constructor(plan: WorldPlan, happenings?: Happening[]) {
    this.plan = plan;
    this.happenings = happenings;
    this.refusalsByPrefab = plan.prefabs.map(() => new Map());
    this.askedByPrefab = new Float64Array(plan.prefabs.length);
  }

  refused(site: PrefabSite, rule: SiteRule): void {
    const refusals = this.refusalsByPrefab[site.index]!;
    refusals.set(rule, (refusals.get(rule) ?? 0) + 1);
    this.happenings?.push({ site, what: rule });
  }

  changed(site: PrefabSite, what: "built" | "taken back"): void {
    this.happenings?.push({ site, what });
  }

  asked(index: number, share: number): void {
    this.askedByPrefab[index]! += share;
  }

  /** The floor holds the whole map. */
  write(report: Report, { structures, towns = [] }: Floor): void {
    const placedById = new Map<string, number>();
    for (const id of [...structures.map(({ prefab }) => prefab), ...towns.map(({ kind }) => kind)])
      placedById.set(id, (placedById.get(id) ?? 0) + 1);
    const areas =
      Math.ceil(this.plan.width / this.plan.area.width) * Math.ceil(this.plan.height / this.plan.area.height);
    for (const [index, prefab] of this.plan.prefabs.entries()) {
      const placed = placedById.get(prefab.id) ?? 0;
      const refusals = [...this.refusalsByPrefab[index]!].sort((a, b) => b[1] - a[1]);
      for (const [rule, count] of refusals) countRefusal(report, prefab.id, rule, count);
      const most = Math.min(prefab.most, prefab.mostPerArea * areas);
      const asked = prefab.idle ? 0 : Math.min(most, prefab.fewest + this.askedByPrefab[index]!);
      countFrequency(report, prefab.town ? "towns" : "prefabs", prefab.id, { asked, placed });
      const counts = refusals.map(([rule, count]) => `${rule}=${count}`).join(" ");
      const why = prefab.idle ?? (counts ? `refused by ${counts}` : placed ? "" : this.whyNoSite(index));
      const message = `${prefab.id}: ${placed} placed${why && `; ${why}`}`;
      report.findings.push(
        { severity: "note", rule: "placed", subject: prefab.id, message },
        ...shortfallOf(prefab, placed),
      );
    }
  }

  private whyNoSite(index: number): string {
    const { span, fewest, isTownOnly } = this.plan.prefabs[index]!;
    if (isTownOnly) return "it stands only in towns, and none has one";
    if (this.askedByPrefab[index]! > 0) return "its sites went to other prefabs, by weight";
    if (fewest === 0 && this.plan.density * this.plan.width * this.plan.height < 500)
      return "no site was found: the density is too low for any to be tried";
    return span ? "no site was found: none that was tried had water to cross" : "no site was found";
  }
}

export function shortfallOf({ id, entry, idle, fewest, town }: PrefabPlan, placed: number): Finding[] {
  if (idle || placed >= fewest) return [];
  const message = `${id}: ${placed} of at least ${fewest} placed`;
  return [
    {
      severity: "shortfall",
      rule: "fewest",
      subject: id,
      message,
      setting: [town ? "towns" : "prefabs", entry, "fewest"],
    },
  ];
}

import type { Box } from "../../../core/geometry.ts";
import type { PrefabPlan } from "../plan.ts";
import type { Router } from "../roads/route.ts";
import type { Mainland } from "./mainland.ts";
import type { PrefabSite, SiteIndex, SiteRule } from "./site.ts";
import type { SiteJudge } from "./site-judge.ts";

/** Hears of what is tried, for the log. It decides nothing. */
export interface Witness {
  refused(site: PrefabSite, rule: SiteRule): void;
  changed(site: PrefabSite, what: "built" | "taken back"): void;
  /** One structure was drawn, in which this prefab had this share of the weights. */
  asked(index: number, share: number): void;
}

/** What every builder of one world works from. */
export interface Grounds {
  prefabs: PrefabPlan[];
  seed: string;
  survey: SiteJudge;
  mainland: Mainland;
  router: Router;
  witness?: Witness;
  /** True where a person has already drawn. */
  isDrawn?: (box: Box) => boolean;
}

/** What a builder sees round a site. */
export interface Surroundings {
  readonly grounds: Grounds;
  /** The part of the map that nobody else changes meanwhile. */
  readonly ownGround: Box;
  readonly indexes: SiteIndex[];
  /** The sites that overlap a box. */
  sitesIn(box: Box): PrefabSite[];
}

/** What a growing town asks of its builder. */
export interface TownBuilder extends Surroundings {
  /** Sites judged so far. */
  steps: number;
  /** How many more of a prefab its ceiling allows. */
  roomFor(index: number): number;
  /** Builds one structure of a town, unless it breaks a rule. */
  buildInTown(site: PrefabSite): boolean;
}

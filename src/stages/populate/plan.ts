import type { Range } from "../../core/range.ts";
import type { Mount, Properties } from "../../level/level.ts";
import type { Rerolls } from "../../level/room-salts.ts";
import type { CountsPlan } from "./counts-options.ts";

export interface Entry {
  variant: string;
  name?: string;
  /** 0 for an entry that is as likely everywhere. */
  tier: number;
  mount: Mount;
  solid: boolean;
  /** As `claimOf` gives it. */
  claim: number;
  byWall: boolean;
  light: number;
  contents?: string[];
  properties?: Properties;
}

/** What one kind of room draws from one table. */
export interface Allowance {
  /** Things for each cell of floor. */
  rate: number;
  weightByEntry: number[];
  /** Where in the table's tiers its draws fall, from 0 to 1, unless distance decides; -1 when tiers do not matter. */
  grade: number;
}

export interface Table {
  type: string;
  entries: Entry[];
  /** The tiers that this level spans. */
  tiers: Range;
  tierByDistance: boolean;
  hostile: boolean;
  steady: boolean;
  prize: boolean;
  /** In the order of the plan's kinds, then for rooms of no kind, then for corridors. */
  allowances: Allowance[];
  /** In a world, for the open country of each biome where it places anything. */
  wilds?: [biome: string, Allowance][];
}

export interface SharesPlan {
  kinds: string[];
  /** In the order in which they are placed. */
  tables: Table[];
  safeSteps: number;
  growth: number;
  ebb: number;
  peaks: number;
  /** Progress goes by locks, and not by steps alone. */
  chained: boolean;
  /** A table of one entry, for the goal's room. */
  boss?: Table;
  rerolls: Rerolls;
}

export type PopulatePlan = { counts: CountsPlan; tierOffset: number } | { shares: SharesPlan };

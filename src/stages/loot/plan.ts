import type { Range } from "../../core/range.ts";
import type { Rerolls } from "../../level/room-salts.ts";

export interface Item {
  name: string;
  /** 0 for an item that is as likely everywhere. */
  tier: number;
  count: Range;
  /** A level holds at most one. */
  unique: boolean;
}

/** What one kind of room draws from one table. */
export interface Pool {
  /** Indices into the table's items. */
  items: number[];
  weights: number[];
}

export interface LootTable {
  /** The variant or the type of the containers that it fills, or `body`. */
  name: string;
  chance: number;
  rolls: Range;
  always: string[];
  items: Item[];
  /** The tiers that this level spans. Absent when no item has one. */
  tiers?: Range;
  pools: Pool[];
  /** Indices into the pools: in the order of the plan's kinds, and then for anywhere else. */
  poolByKind: number[];
}

export interface LootPlan {
  kinds: string[];
  tables: LootTable[];
  /** The share of dead ends that must hold something. */
  deadEnds: number;
  /** The variants of the things that are put in bare ones. */
  caches: string[];
  /** Effort goes by locks, and not by steps alone. */
  chained: boolean;
  rerolls: Rerolls;
}

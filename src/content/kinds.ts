import type { Range } from "../core/range.ts";

export const OUTLINES = ["straight", "long", "rough"] as const;

export interface Kind {
  id: string;
  /** Cells a side. */
  size: Range;
  outline: (typeof OUTLINES)[number];
  /** A floorplan leads no way through it to another room, where it has the choice. */
  deadEnd: boolean;
  /** How much locks favour it. It stands apart from its shares, so that a change of loot moves no lock. */
  worthLocking: number;
  names: string[];
  /** -1 sunk, 1 raised. */
  step: number;
  /** The name of a furniture rule. */
  furniture: string | null;
  /** What a body found here is called. */
  bodies: string[];
  /** The variants that such a body is drawn as. */
  bodyLooks: string[];
  /** Multipliers around 1: `monsters`, `chests`, `traps`, `light`, `meat`, and any of a game's own. */
  shares: Record<string, number>;
}

/** Stands for a kind that is not chosen yet. Everywhere else a kind is an index into the plan's kinds. */
export const NO_KIND = -1;

/** One room that a floor must have. */
export interface RequiredRoom {
  /** `NO_KIND` when its note names none: it takes one from the mix. */
  kind: number;
  note?: string;
  name?: string;
}

/** What one floor is made from. */
export interface Mix {
  weightByKind: number[];
  /** The fewest and the most rooms of each kind, required rooms included. */
  countByKind: Range[];
  rooms: RequiredRoom[];
}

export const BANNED = 1;
export const LIKED = 2;

export interface KindPlan {
  /** Only the kinds that a level of this recipe can hold, sorted by id. */
  kinds: Kind[];
  /** `BANNED`, `LIKED` or 0 for two kinds side by side, at `one * kinds.length + other`. Holds both ways. */
  feelingByPair: Uint8Array;
  /** One for each floor. */
  mixes: Mix[];
  /** The kind that each note of the layout's own rooms names. */
  notes: [note: string, kind: number][];
  /** The kind that the goal is to be in. Where a count calls for it, it goes to a room that is a long walk away. */
  goalKind?: number;
}

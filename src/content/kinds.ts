import type { Range } from "../core/range.ts";

export interface Kind {
  id: string;
  /** A note with one of these words marks a room as this kind. */
  words: string[];
  /** Cells a side. */
  size: Range;
  names: string[];
  /** Holds both ways. */
  notBeside: string[];
  /** -1 sunk, 1 raised. */
  step: number;
  /** The name of a furniture rule. */
  furniture: string | null;
  /** What a body found here is called. */
  bodies: string[];
  /** Multipliers around 1: `monsters`, `chests`, `traps`, `light`, `meat`, and any of a game's own. */
  shares: Record<string, number>;
}

export interface KindPlan {
  /** Only the kinds that a level of this recipe can hold, sorted by id. */
  kinds: Kind[];
}

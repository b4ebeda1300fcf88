import type { Point } from "../../core/geometry.ts";
import type { Range } from "../../core/range.ts";
import type { Prefab } from "../../drawing/prefab.ts";
import type { Span } from "../../level/level.ts";

/** A cell just outside a way in, and the side of the vault that it lies on. */
export interface Approach extends Point {
  side: number;
}

/** A vault as it may stand. Everything is measured from its top left. */
export interface VaultShape extends Prefab {
  /** Each outer door or gap in the wall, as the cells outside it. */
  ways: Approach[][];
  /** The cells that touch it from outside, corners included. */
  ring: Point[];
  /** Its floor, parted by its doors, largest first. */
  rooms: Span[][];
}

export interface Vault {
  id: string;
  name: string;
  note?: string;
  weight: number;
  /** On each floor that it may be on. */
  count: Range;
  floors: Range;
  /** Later stages may add things to it. */
  furnish: boolean;
  /** It is set far from the start. */
  holdsGoal: boolean;
  shapes: VaultShape[];
}

export interface VaultsPlan {
  /** On each floor. */
  count: Range;
  /** The number, from 1, of the draft's first floor. */
  firstFloor: number;
  vaults: Vault[];
  /** Rooms of these kinds are required, so no vault takes their place. */
  keptKinds: string[];
  /** Items that the locks stage hides, so a vault's gate needs no key of its own for them. */
  supplied: string[];
}

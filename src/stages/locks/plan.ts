import type { Kind } from "../../content/kinds.ts";
import type { RoomPick } from "../../content/room-pick.ts";
import type { Range } from "../../core/range.ts";

export const LOCK_ORDERS = ["open", "chained"] as const;
export const BODY_FIGURES = ["body_1", "body_2", "body_3"] as const;
export const KEY_CRATE = "key_crate";
export { SMALL_KEY } from "../../level/gate-kinds.ts";

/** The settings that say how many gates of a kind each floor has. */
export const COUNTED = ["count", "smallKeys", "levers", "switches", "shortcuts", "oneWays", "secrets"] as const;
export type Counted = (typeof COUNTED)[number];

export type KindTraits = Pick<Kind, "id" | "bodies" | "bodyLooks" | "worthLocking">;

export interface NamedLock {
  key: string;
  guards?: RoomPick;
  in?: RoomPick;
}

export interface LocksPlan {
  /** On each floor. */
  counts: Record<Counted, Range>;
  /** Of each floor. Without it the stage aims at a usual share, and promises none. */
  share?: Range;
  order: (typeof LOCK_ORDERS)[number];
  bodyShare: number;
  items: string[];
  collect: [item: string, count: Range][];
  named: NamedLock[];
  kinds: KindTraits[];
  /** Among blocks, where the goal is no place but a room. */
  goalTemplate?: string;
}

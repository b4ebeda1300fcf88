import type { Kind } from "../../content/kinds.ts";

export const LOCK_ORDERS = ["open", "chained"] as const;
export const BODY_FIGURES = ["body_1", "body_2", "body_3"] as const;
export const KEY_CRATE = "key_crate";

export type KindTraits = Pick<Kind, "id" | "bodies" | "worthLocking">;

export interface LocksPlan {
  /** On each floor. */
  count: number;
  order: (typeof LOCK_ORDERS)[number];
  bodyShare: number;
  kinds: KindTraits[];
}

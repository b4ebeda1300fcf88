import type { RoomPick } from "../../content/room-pick.ts";

export interface GoalPlan {
  /** Which rooms may hold the goal. Without it, any. */
  match?: RoomPick;
  /** Nobody asked for a goal, but locks need one: the layout's own stands, if it has one. */
  implied: boolean;
  /** A boss waits by the goal, so a room with space for a fight is preferred. */
  hasBoss: boolean;
}

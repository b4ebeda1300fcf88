// Where the doors lie between bodies that stand. The search asks only when that may refuse a place.
import { DX_BY_SIDE, DY_BY_SIDE, type Point } from "../../../../core/geometry.ts";
import type { Kit } from "../kit.ts";
import type { Pose } from "./board.ts";

export type Stance = Omit<Pose, "body">;

/** x and y are the door's first cell in the first body, which it leaves by `side`. */
export interface Meeting extends Point {
  side: number;
  width: number;
  /** Its place among the first body's gaps on that side, and among the second's on the opposite side. */
  gaps: [number, number];
}

/** The best place for a door: at a required connector, or else in the middle of the longest wall that they share. */
export function meetingOf(kit: Kit, a: Stance, b: Stance): Meeting | undefined {
  let best: Meeting | undefined;
  let most = -1;
  for (let side = 0; side < 4; side++) {
    const [ours, theirs] = [a.shape.gapsBySide[side]!, b.shape.gapsBySide[side ^ 2]!];
    for (let i = 0; i < ours.length; i++) {
      for (let j = 0; j < theirs.length; j++) {
        const [from, to] = [ours[i]!, theirs[j]!];
        const [x, y] = [a.x + from.x, a.y + from.y];
        const [dx, dy] = [b.x + to.x - x - DX_BY_SIDE[side]!, b.y + to.y - y - DY_BY_SIDE[side]!];
        if ((side & 1 ? dx : dy) !== 0 || !kit.joins[from.plug * kit.plugCount + to.plug]) continue;
        const first = Math.max(0, dx + dy);
        const last = Math.min(from.slack, dx + dy + to.slack);
        const worth = first > last ? -1 : last - first + (from.required || to.required ? 1e6 : 0);
        if (worth <= most) continue;
        most = worth;
        const along = (first + last) >> 1;
        best = { x: side & 1 ? x : x + along, y: side & 1 ? y + along : y, side, width: from.width, gaps: [i, j] };
      }
    }
  }
  return best;
}

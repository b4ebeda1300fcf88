import type { Facing, Point } from "../core/geometry.ts";
import type { TraceEvent } from "../core/trace.ts";
import type { Thing } from "./level.ts";

/** A thing that lies on one cell of the floor, and blocks no way. */
export function looseThing(id: string, type: string, { x, y }: Point, facing: Facing, room: string | null): Thing {
  return { id, type, x, y, width: 1, height: 1, facing, mount: "floor", solid: false, room };
}

export function placingOf(
  { id, x, y, width, height }: Thing,
  floor: number,
  label: string,
  builder?: string,
): TraceEvent {
  return { kind: "place", id, label, floor, x, y, width, height, builder };
}

import type { Mesh } from "undercroft/mesh";
import type { Listener, Steering } from "./controls.ts";
import type { Pose } from "./pose.ts";
import type { Changes } from "./scenery.ts";

/** Whoever the viewport looks through: a walker on a floor, or a flyer among blocks. */
export interface Visitor extends Listener {
  readonly pose: Pose;
  readonly mesh: Mesh;
  readonly changes?: Changes;
  advance(steering: Steering, seconds: number): void;
}

import type { Facing, Place } from "undercroft";
import type { Vector } from "undercroft/mesh";
import type { Steering } from "./controls.ts";

/** A yaw of 0 looks north, and it grows to the left. Both angles are radians. */
export interface Pose {
  eye: Vector;
  yaw: number;
  pitch: number;
}

export const EYE_HEIGHT = 1.55;
const STEEPEST = 1.45;
const FACINGS_BY_YAW: Facing[] = ["north", "west", "south", "east"];

export const yawOf = (facing: Facing): number => (FACINGS_BY_YAW.indexOf(facing) * Math.PI) / 2;
export const facingOf = (yaw: number): Facing => FACINGS_BY_YAW[Math.round(yaw / (Math.PI / 2)) & 3]!;
export const yawTowards = (eye: Vector, x: number, z: number): number => Math.atan2(eye[0] - x, eye[2] - z);

/** The shorter way round from one yaw to another. */
export const turnBetween = (from: number, to: number): number => Math.atan2(Math.sin(to - from), Math.cos(to - from));

/** Turns the head, and gives the step that is asked for, east and south, if a full one is `metres` long. */
export function steer(pose: Pose, { ahead, right, turn, tilt, hurry }: Steering, metres: number): [number, number] {
  pose.yaw += turn;
  pose.pitch = Math.max(-STEEPEST, Math.min(STEEPEST, pose.pitch + tilt));
  const stride = (metres * (hurry ? 2 : 1)) / (Math.hypot(ahead, right) || 1);
  const [sin, cos] = [Math.sin(pose.yaw), Math.cos(pose.yaw)];
  return [(right * cos - ahead * sin) * stride, (-right * sin - ahead * cos) * stride];
}

/** Along the longest clear line from a cell, unless the way that is `wanted` has room for a step. */
export function openestYaw(from: Place, isClear: (place: Place) => boolean, wanted?: Facing): number {
  const yaws = FACINGS_BY_YAW.map(yawOf);
  const runs = yaws.map((yaw) => {
    const [dx, dy] = [-Math.round(Math.sin(yaw)), -Math.round(Math.cos(yaw))];
    let run = 1;
    while (isClear({ floor: from.floor, x: from.x + dx * run, y: from.y + dy * run })) run++;
    return run;
  });
  if (wanted && runs[FACINGS_BY_YAW.indexOf(wanted)]! > 1) return yawOf(wanted);
  return yaws[runs.indexOf(Math.max(...runs))]!;
}

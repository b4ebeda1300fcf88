import type { Level } from "undercroft";
import { buildBlockMesh, type Vector } from "undercroft/mesh";
import { composeBlocks } from "undercroft/project";
import type { Art } from "undercroft/render";
import { EYE_HEIGHT, steer, yawOf } from "./pose.ts";
import type { Visitor } from "./visitor.ts";

const METRES_A_SECOND = 7;

/** Flies through a dungeon of blocks from its spawn point, or else from the middle of its first piece. */
export function flyerIn(level: Level, art: Art): Visitor {
  const mesh = buildBlockMesh(composeBlocks(level, art));
  const { min, size, spawn } = level.pieces[0]!;
  const [x, south, up] = spawn?.at ?? [min[0] + (size[0] >> 1), min[1] + (size[1] >> 1), min[2] + (size[2] >> 1) - 1];
  const pose = {
    eye: [x + 0.5, up + EYE_HEIGHT, south + 0.5] as Vector,
    yaw: yawOf(spawn?.facing ?? "north"),
    pitch: 0,
  };
  return {
    mesh,
    pose,
    advance(steering, seconds) {
      const metres = METRES_A_SECOND * seconds;
      const [east, south] = steer(pose, steering, metres);
      const climb = (steering.up + steering.ahead * Math.sin(pose.pitch)) * metres;
      pose.eye = [pose.eye[0] + east, pose.eye[1] + climb, pose.eye[2] + south];
    },
  };
}

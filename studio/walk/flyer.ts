import type { Level } from "undercroft";
import { buildBlockMesh } from "undercroft/mesh";
import { composeBlocks } from "undercroft/project";
import type { Art } from "undercroft/render";
import { EYE_HEIGHT, type Pose, steer, yawOf } from "./pose.ts";
import type { Visitor } from "./visitor.ts";

const METRES_A_SECOND = 10;

/** Flies through a dungeon of blocks from its spawn point, or else from above its south-east corner. */
export function flyerIn(level: Level, art: Art): Visitor {
  const blocks = composeBlocks(level, art);
  const mesh = buildBlockMesh(blocks);
  const { spawn } = level.pieces[0]!;
  const [width, height, length] = blocks.size;
  const pose: Pose = spawn
    ? { eye: [spawn.at[0] + 0.5, spawn.at[2] + EYE_HEIGHT, spawn.at[1] + 0.5], yaw: yawOf(spawn.facing), pitch: 0 }
    : {
        eye: [width, (height + Math.hypot(width, length) * 0.8) / 2, length],
        yaw: Math.atan2(width, length),
        pitch: -0.7,
      };
  return {
    mesh,
    pose,
    advance(steering, seconds) {
      const metres = METRES_A_SECOND * seconds;
      const [east, south] = steer(pose, steering, metres * Math.cos(pose.pitch));
      const climb = (steering.up + steering.ahead * Math.sin(pose.pitch)) * metres * (steering.hurry ? 2 : 1);
      pose.eye = [pose.eye[0] + east, pose.eye[1] + climb, pose.eye[2] + south];
    },
  };
}

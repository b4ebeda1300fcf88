import type { CellType } from "../../level/cells.ts";

export const SHAPES = ["lake", "stream", "rift"] as const;

/** One sort of terrain, and how much of it to lay. */
export interface Cover {
  /** Its setting, below `terrain`. */
  setting: string[];
  cell: CellType;
  shape: (typeof SHAPES)[number];
  share: number;
  /** What can be waded at its edge, and where a way must be kept through it. */
  shore?: CellType;
}

export interface TerrainPlan {
  /** In the order in which they are laid. */
  covers: Cover[];
  /** A bridge that is not needed is built if it saves at least this many steps. */
  bridgeSaves: number;
}

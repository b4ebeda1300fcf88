import type { Drawing } from "../drawing/drawing.ts";
import type { Blocks } from "../level/blocks.ts";
import type { Theme } from "./theme.ts";

/** What a level's assets hold, read and ready to draw. `{}` is the default art alone. */
export interface Art {
  theme?: Theme;
  /** By asset index. */
  drawings?: (Drawing | undefined)[];
  blocks?: (Blocks | undefined)[];
}

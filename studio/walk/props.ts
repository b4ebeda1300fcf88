import type { Level, Result } from "undercroft";
import type { Art } from "undercroft/render";

export interface WalkProps {
  level: Level;
  art: Art;
  /** Another level of the same recipe. */
  generateLevel(seed: string): Promise<Result>;
}

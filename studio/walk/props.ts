import type { Level, Result, Structure } from "undercroft";
import type { Art } from "undercroft/render";

/** The ways between a world and its dungeons. */
export interface Travel {
  enter(entrance: NonNullable<Structure["entrance"]>): void;
  /** The recipe of the world whose entrance led here, which `leave` goes back to. */
  above?: string;
  leave(): void;
}

export interface WalkProps {
  level: Level;
  art: Art;
  /** Another level of the same recipe. */
  generateLevel(seed: string): Promise<Result>;
}

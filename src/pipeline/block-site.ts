// What the stages are given of a dungeon of blocks, which has no cells. Positions are the level's.
import type { Xyz } from "../level/blocks.ts";
import type { Piece, PlacedBlock } from "../level/level.ts";
import type { Tour } from "../level/walk/tour.ts";

/** Where a room says that each may stand. */
export type Spots = Record<"chest" | "spawner", Xyz[]>;

/** A doorway that has been walled up round an iron door. */
export interface BlockDoor {
  piece: Piece;
  /** The place before it, where its lever goes. */
  front: number;
  setOpen(open: boolean): void;
  /** Takes it out again. */
  remove(): void;
  /** Writes its blocks into the level. `index` gives it a colour of its own. */
  keep(key: string, index: number): void;
}

export interface BlockSite {
  /** The walk from the spawn point through the blocks as they are. */
  tour(): Tour;
  /** The spots of a piece that are still empty and that the walk comes to. */
  freeSpots(piece: Piece, kind: keyof Spots, tour: Tour): Xyz[];
  /** Open floor in a piece, where a block would stand in nobody's way. */
  clearFloor(piece: Piece, tour: Tour): Xyz[];
  /** Puts down a chest, facing the way from which it is reached, or a spawner. */
  put(piece: Piece, kind: keyof Spots, at: Xyz, tour: Tour, holding: Partial<PlacedBlock>): void;
  /** A shut door in the way by which a piece is attached, or the rule that refuses one. */
  fitDoor(piece: Piece): BlockDoor | "doorway";
}

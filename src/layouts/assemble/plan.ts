import type { Box, Facing, Point } from "../../core/geometry.ts";
import type { DrawnThing } from "../../drawing/drawn-things.ts";
import type { Piece, Properties, Span } from "../../level/level.ts";
import type { Sketch } from "../../level/sketch.ts";
import type { Blueprint, Cuboid } from "./blueprint.ts";
import type { Model } from "./model.ts";

export interface Doorway extends Box {
  /** Whether the drawing already shows it as it is when used, and when sealed. If not, the theme draws it. */
  drawnUsed: boolean;
  drawnSealed: boolean;
}

/** The cells of one variant, measured from its own top left. */
export interface RoomLook {
  /** With every connector sealed. */
  sketch: Sketch;
  spans: Span[];
  /** Floor that was sealed on purpose. */
  decorative: Span[];
  /** One for each connector; that of stairs is their cell. */
  doorways: Doorway[];
  /** Doors drawn inside the room. */
  innerDoors: [x: number, y: number][][];
  things: DrawnThing[];
  middle: Point;
  spawn: Point & { facing: Facing };
  /** The drawing that shows it, and whether that leaves part of its box empty. */
  asset?: number;
  ragged: boolean;
  note?: string;
  properties?: Properties;
}

/** What the piece of one variant of a room of blocks must record, measured from its own least corner. */
export interface Fittings extends Pick<Piece, "spawn" | "legacy"> {
  /** For each connector, the blocks that are cleared when it is used. */
  doors: Cuboid[][];
}

export interface AssemblePlan {
  model: Model;
  /** One for each of the model's variants. Without them a level has pieces and joins, but no floors. */
  looks?: RoomLook[];
  /** For rooms of blocks, in place of `looks`. */
  fittings?: Fittings[];
}

/** What a front end makes of its rooms. `finish` adds what it needs for each of the compiled variants. */
export interface Drafted {
  blueprint: Blueprint;
  finish(model: Model): Omit<AssemblePlan, "model">;
}

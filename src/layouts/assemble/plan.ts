import type { Modifier } from "../../content/piece-condition.ts";
import type { Box, Facing, Point } from "../../core/geometry.ts";
import type { Prefab } from "../../drawing/prefab.ts";
import type { Gate, Piece, Properties, Span } from "../../level/level.ts";
import type { Processed } from "./blocks/changes.ts";
import type { Ways } from "./blocks/ways.ts";
import type { Blueprint, Cuboid, Triple, WhyApart } from "./blueprint.ts";
import type { Model } from "./model.ts";

export interface Doorway extends Box {
  /** Whether the drawing already shows it as it is when used, and when sealed. If not, the theme draws it. */
  drawnUsed: boolean;
  drawnSealed: boolean;
  /** What the door that it becomes asks of a player. */
  gate?: Gate;
  /** A way down that is taken only downwards. */
  pit?: boolean;
}

/** One variant, with every connector sealed. */
export interface RoomLook extends Prefab {
  spans: Span[];
  /** One for each connector; that of stairs is their cell. */
  doorways: Doorway[];
  /** It is two connectors back to back. Those that are used are its floor, and its neighbours hold the doors. */
  short: boolean;
  middle: Point;
  spawn: Point & { facing: Facing };
  /** It leaves part of its box empty. */
  ragged: boolean;
  note?: string;
  properties?: Properties;
}

/** What the piece of one variant of a room of blocks must record, measured from its own least corner. */
export interface Fittings extends Pick<Piece, "spawn"> {
  /** For each connector, the blocks that are cleared when it is used. */
  doors: Cuboid[][];
}

export interface PackElement {
  weight: number;
  layers: { asset: number; size: Triple; legacy?: boolean }[];
  modifiers: Modifier<{ asset: number; size: Triple }>[];
}

/** A data pack's elements, each table by template. */
export interface PackElements {
  start: Record<number, PackElement[]>;
  /** One for each of the model's pools. */
  byPool: Record<number, PackElement[]>[];
  /** The size of the space that a template claims, where it has several layers or claims more than its blocks. */
  claims: Record<number, Triple>;
}

export interface WalkPlan {
  /** By template, as are the spawn points. */
  rooms: Ways[];
  spawns: (Triple | null)[];
  ofPack: boolean;
  /** For a pack, by asset. */
  processed: Record<number, Processed>;
  /** Some connector has a `door` of its own, which may bar a way inside its room while it is unused. */
  hasInnerDoors: boolean;
}

export interface AssemblePlan {
  model: Model;
  /** One for each of the model's variants. Without them a level has pieces and joins, but no floors. */
  looks?: RoomLook[];
  /** For rooms of blocks, in place of `looks`. */
  fittings?: Fittings[];
  elements?: PackElements;
  walk?: WalkPlan;
}

/** What a front end makes of its rooms. `finish` adds what it needs for each of the compiled variants. */
export interface Drafted {
  blueprint: Blueprint;
  whyApart: WhyApart;
  finish(model: Model): Omit<AssemblePlan, "model">;
}
